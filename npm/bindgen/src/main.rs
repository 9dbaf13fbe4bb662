//! Does the work of the command `wasm-bindgen`, which takes several times as long to install.
//!
//! The arguments are the module that Cargo built, and the folder to write to.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [module, folder]: [_; 2] =
        std::env::args_os().skip(1).collect::<Vec<_>>().try_into().map_err(|_| "give a module and a folder")?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true).omit_default_module_path(true);
    Ok(bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}
