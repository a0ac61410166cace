import { z } from 'zod';

/** A public file that a reply cites. A PDF is a source for each page. */
export const sourceSchema = z.object({
  file: z.string().describe("The file's name, or the web page's title."),
  page: z.number().optional(),
  url: z.string().optional(),
  passages: z.array(z.string()),
});
export type Source = z.infer<typeof sourceSchema>;
