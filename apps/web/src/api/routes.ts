import type { ROUTES } from '@signalbox/contracts/routes/index';
import type { Method } from '@signalbox/contracts/routes/route';
import type { z } from 'zod';

type Routes = typeof ROUTES;
export type RouteName = keyof Routes;

export type PathOf<M extends Method, Name = RouteName> = Name extends `${M} ${infer Path}` ? Path : never;

type ParamNames<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamNames<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

type Params<Name> = [ParamNames<Name>] extends [never]
  ? unknown
  : { params: Record<ParamNames<Name>, string | number> };

/** A query is typed as the server has it once it is read, so a number is given as a number. */
type Query<Route> = Route extends { query: infer Schema } ? { query?: Partial<z.output<Schema>> } : unknown;

export type BodyOf<Name extends RouteName> = Routes[Name] extends { body: infer Schema } ? z.input<Schema> : never;
type Body<Name extends RouteName> = [BodyOf<Name>] extends [never] ? unknown : { body: BodyOf<Name> };

/** What fills in a route's address. */
export type AddressOf<Name extends RouteName> = Params<Name> & Query<Routes[Name]>;
export type RequestOf<Name extends RouteName> = AddressOf<Name> & Body<Name>;
export type ResponseOf<Name extends RouteName> = Routes[Name] extends { response: infer Schema }
  ? z.output<Schema>
  : unknown;

/** An argument that may be left out where nothing in it is required. */
export type Argument<Value> = Partial<Value> extends Value ? [value?: Value] : [value: Value];
