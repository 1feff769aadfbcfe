// Types that all modules share. tools/lint writes openapi.d.ts from openapi.yaml.
import type {components, paths} from './openapi.d.ts';

type Answering<Body> = {responses: {200: {content: {'application/json': Body}}}};

declare global {
  /** Chart.js, which a plain script loads before the modules. */
  const Chart: typeof import('chart.js').Chart;

  type Route = keyof paths;
  type Schemas = components['schemas'];
  type Reply<Path extends Route> = paths[Path] extends {post: Answering<infer Body>} ? Body
    : paths[Path] extends {get: Answering<infer Body>} ? Body : never;

  /** What a person typed or a link holds. Only the service judges whether it is valid. */
  type Typed = any;
  type Cursor = import('./state.js').Cursor;
  type Manner = import('./store.js').Manner;
  /** What applied in place of keys that were left empty, by their pointers. */
  type Defaults = Record<string, string | number | boolean | null | undefined>;
  type Child = Node | string | number | false | null | undefined | Child[];
  type Call = {route: string, request?: object};
  type Fault = {pointer: string, detail: string, code?: string, suggestions?: string[],
    line?: number};

  /** What a calculation puts on the page. */
  interface Outcome {
    summary: string;
    view: Child;
    /** What "Copy as curl" sends. */
    call: Call;
    /** Errors that spoiled only a part of it. */
    faults?: Fault[];
    /** What to show in the form's slots, by their names. */
    slots?: Record<string, Child>;
    defaults?: Defaults;
  }

  /** One calculator: a form over a state, and the calculation that follows each change. */
  interface Panel<Reference = any> {
    id: string;
    title: string;
    purpose: string;
    /** Which column gets more room; by default they share it. */
    emphasis?: 'form' | 'result';
    example: object;
    /** Fetches, once, all the reference data that any shape of the form needs. */
    load?(): Promise<Reference>;
    form(state: Cursor, reference: Reference): Child;
    calculate(state: Cursor, signal: AbortSignal, reference: Reference): Promise<Outcome>;
    /** Joins what another panel's link brings to the state. */
    add?(state: Cursor, addition: Typed): void;
    /** Returns the state that repeats a call, if this panel can. */
    adopt?(route: string, request: Typed): object | false;
  }
}
