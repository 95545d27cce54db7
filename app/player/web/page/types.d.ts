/** What the export tells the page. engine/pack/web_exporter.cpp writes it. */
interface Manifest {
  /** How many scripts in the folder "data" hold the engine, and how many after those hold the game's files. */
  engineParts: number;
  gameParts: number;
  /** The path and the size of each file, in the order in which their bytes are joined. */
  files: [string, number][];
  /** How many Areas go along each side of a block. */
  blockSide: number;
  /** The number of the script in the folder "areas" that holds each block, by its folder and its place. */
  blocks: Record<string, number>;
  /** The keys that the game reads, each with the label for its button. */
  keys: Record<string, string>;
}

/** The text of each Area in a block, by its path. */
type Block = Record<string, string>;

interface Engine {
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
  };
  ccall(name: string, result: null, types: string[], values: (string | number)[]): void;
}

interface EngineOptions {
  canvas: HTMLElement;
  wasmBinary: Uint8Array;
  print(line: string): void;
  printErr(line: string): void;
  readStreamedFile(path: string): string | undefined;
  onGameStarted(): void;
  onGameEnded(): void;
}

/** Emscripten defines it in engine.js. */
declare function createOrbsmithEngine(options: EngineOptions): Promise<Engine>;

interface Window {
  /** The scripts in "data" and "areas" call these. */
  orbsmithPart(index: number, base64: string): void;
  orbsmithBlock(index: number, block: Block): void;
}
