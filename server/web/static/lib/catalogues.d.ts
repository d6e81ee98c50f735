// There is no catalogues.js on disk: server/web/pages/words.py makes it from the .po files.

export type Message = string | { counted: string; forms: string[] };

export type Catalogue = {
  name: string;
  locale: string;
  /** The plural form that each count from 0 to 199 takes. */
  formByCount: number[];
  messages: Record<string, Message>;
};

export const CATALOGUES: Record<string, Catalogue>;
