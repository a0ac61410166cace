import type { JsonObject } from '@signalbox/conditions';

/** How a list or an object is written, in OpenAPI's words. `json` is for a parameter that has `content`. */
export interface Style {
  style: string;
  explode: boolean;
  allowReserved?: boolean;
}

export interface Parameter extends Style {
  name: string;
  in: 'path' | 'query' | 'header' | 'cookie';
  /** Its name among the tool's arguments, which differs where two would share one. */
  argument: string;
}

export interface RequestBody {
  /** Absent where a file goes out as its own type. */
  type?: string;
  as: 'json' | 'form' | 'parts' | 'text' | 'file';
  /** Of a form's fields, where the document gives one. */
  styles?: Record<string, Style>;
}

/** All that it takes to call one operation. It is stored, so its fields keep their names. */
export interface Operation {
  name: string;
  title: string;
  description: string;
  method: string;
  path: string;
  /** Where the operation has a server of its own. */
  server?: string;
  parameters: Parameter[];
  body?: RequestBody;
  accept?: string;
  givesFile?: boolean;
  /** The reply's headers that the document names, in lower case. */
  replyHeaders: string[];
  inputSchema: JsonObject;
  outputSchema: JsonObject;
}
