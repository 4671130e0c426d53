// What wasm-bindgen makes of `src/shell/browser`. `cargo xtask web` bundles that under this name.
declare module "fronde-engine" {
  export class Engine {
    constructor(parcel: string, stored: string);
    ask(request: string): string;
  }
  export default function startEngine(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
}
