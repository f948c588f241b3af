/** Defined by the script that wasm-bindgen writes. It loads the WebAssembly and runs its `main`. */
declare function wasm_bindgen(options: { module_or_path: string | Response | BufferSource | undefined }): Promise<unknown>;
