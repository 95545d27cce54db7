// What Emscripten makes of bindings.cpp.
import type { Game, Id } from "./orbsmith.d.ts";

export default function createEngine(options: { readStreamedFile(path: string): string | undefined }): Promise<{
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
  };
  gameOrError(): (Game & { queryOrError(xpath: string): Id[] | Error }) | Error;
}>;
