/** Defined by the script that wasm-bindgen writes. It loads the WebAssembly, runs its `main`, and gives its exports. */
declare function wasm_bindgen(options: { module_or_path: string | Response | BufferSource | undefined }): Promise<WebAssembly.Exports>;
