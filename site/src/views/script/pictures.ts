import type { RankOutput } from "../../state/attempt";

export interface ScriptPictures {
  source: string;
  ranks: RankOutput[];
}

/** What a trace calls the program, whatever its file's name. */
export const programFile = "program.py";
