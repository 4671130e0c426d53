//! Has the browser compile a module, and joins it to the engine.

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use super::{Callbacks, Loan};

#[wasm_bindgen]
extern "C" {
    type Module;

    #[wasm_bindgen(js_namespace = WebAssembly, constructor, catch)]
    fn new(bytes: &[u8]) -> Result<Module, JsValue>;

    #[wasm_bindgen(js_name = Instance)]
    type Linked;

    #[wasm_bindgen(js_namespace = WebAssembly, js_class = Instance, constructor, catch)]
    fn new(module: &Module, imports: &Record) -> Result<Linked, JsValue>;

    #[wasm_bindgen(method, getter)]
    fn exports(this: &Linked) -> Instance;

    /// The exports of a module. The browser frees its code once this is dropped.
    #[derive(Debug)]
    pub type Instance;

    #[wasm_bindgen(method, js_name = run)]
    fn run_at(this: &Instance, loan: usize) -> u32;

    #[wasm_bindgen(js_name = Object)]
    type Record;

    #[wasm_bindgen(js_class = Object, constructor)]
    fn new() -> Record;

    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Record, key: &str, value: &JsValue);

    type Table;

    #[wasm_bindgen(method)]
    fn get(this: &Table, place: usize) -> JsValue;

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str, cause: &JsValue);
}

impl Instance {
    /// If the browser refuses the module, it says so in the console, and the interpreter goes on alone.
    pub(super) fn of(bytes: &[u8], callbacks: Callbacks) -> Option<Self> {
        let (imports, engine, table) = (Record::new(), Record::new(), Table::from(wasm_bindgen::function_table()));
        engine.set("memory", &wasm_bindgen::memory());
        engine.set("run_op", &table.get(callbacks.run_op));
        engine.set("note_frame", &table.get(callbacks.note_frame));
        imports.set("engine", &engine);
        let linked = Module::new(bytes).and_then(|module| Linked::new(&module, &imports));
        linked.map(|linked| linked.exports()).inspect_err(|cause| log_error("The rules run uncompiled:", cause)).ok()
    }

    /// Gives whether the function has reached its end.
    #[inline]
    pub fn run(&self, loan: &Loan) -> bool {
        self.run_at(std::ptr::from_ref(loan).expose_provenance()) != 0
    }
}
