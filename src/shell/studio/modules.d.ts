// What `cargo xtask web` bundles under these names.

/** What wasm-bindgen makes of `src/shell/browser/studio`. */
declare module "fronde-studio" {
  export class Studio {
    put(path: string, bytes?: Uint8Array | null): void;
    talk(message?: string | null): string;
    has_work(): boolean;
    play(request: string, stored: string, language: string): string;
    run(task: string, given: Uint8Array, language: string): string;
  }
  export default function startEngine(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

declare module "fronde-site" {
  /** A hash of all the files. */
  export const edition: string;
  export const files: string[];
}

declare module "*.ftl" {
  const text: string;
  export default text;
}

declare module "*.pest" {
  const text: string;
  export default text;
}
