//! Names the shared library, so that a game finds it wherever it is installed.

fn main() {
    let arguments: &[&str] = match std::env::var("CARGO_CFG_TARGET_OS").unwrap_or_default().as_str()
    {
        "linux" => &["-Wl,-soname,libstandin.so"],
        "android" => &["-Wl,-soname,libstandin.so", "-Wl,-z,max-page-size=16384"],
        "macos" => &["-Wl,-install_name,@rpath/libstandin.dylib"],
        _ => &[],
    };
    arguments.iter().for_each(|argument| println!("cargo::rustc-cdylib-link-arg={argument}"));
    println!("cargo::rerun-if-changed=build.rs");
}
