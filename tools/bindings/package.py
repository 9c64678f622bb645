"""Builds dist/: a C SDK and the command for each platform, and Unity, Unreal and Godot packages with theirs.

Without arguments it builds for this machine. Libraries for other platforms that are already under
dist/native go into the packages too.
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
import tomllib
from dataclasses import dataclass
from pathlib import Path

import unity_meta
from header import ROOT
from notices import notices

VERSION: str = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]["package"]["version"]
HEADERS = [ROOT / "include/standin.h", *sorted((ROOT / "bindings/cpp/include").glob("*.hpp"))]
LICENCES = [ROOT / "LICENSE-MIT", ROOT / "LICENSE-APACHE"]


@dataclass
class Platform:
    triples: list[str]
    # The first is the one that engines load.
    files: list[str]
    system_libraries: list[str]
    unreal: str
    # Unity's target, processor, and the editor's system if it runs there.
    unity: tuple[str, str, str | None]
    # On desktops.
    command: str | None = None


PLATFORMS = {
    "linux-x64": Platform(
        ["x86_64-unknown-linux-gnu"],
        ["libstandin.so", "libstandin.a"],
        ["pthread", "dl", "m"],
        "Linux",
        ("Standalone: Linux64", "AnyCPU", "Linux"),
        "standin",
    ),
    "windows-x64": Platform(
        ["x86_64-pc-windows-msvc"],
        ["standin.dll", "standin.dll.lib", "standin.lib"],
        ["ntdll", "userenv", "ws2_32", "dbghelp"],
        "Win64",
        ("Standalone: Win64", "x86_64", "Windows"),
        "standin.exe",
    ),
    "macos": Platform(
        ["aarch64-apple-darwin", "x86_64-apple-darwin"],
        ["libstandin.dylib", "libstandin.a"],
        [],
        "Mac",
        ("Standalone: OSXUniversal", "AnyCPU", "OSX"),
        "standin",
    ),
    "android-arm64": Platform(
        ["aarch64-linux-android"],
        ["libstandin.so", "libstandin.a"],
        ["dl", "m", "log"],
        "Android",
        ("Android: Android", "ARM64", None),
    ),
    "ios-arm64": Platform(["aarch64-apple-ios"], ["libstandin.a"], [], "IOS", ("iPhone: iOS", "ARM64", None)),
}


def this_platform() -> str:
    name = {"linux": "linux-x64", "win32": "windows-x64", "darwin": "macos"}.get(sys.platform)
    if name is None or (name != "macos" and platform.machine() not in ("x86_64", "AMD64")):
        sys.exit(f"there is no package for {sys.platform} on {platform.machine()}; use `cargo build --release`")
    return name


def copy(files: list[Path], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        shutil.copy2(file, folder)


def build(target: Platform, into: Path) -> None:
    def make(files: list[str], options: list[str], shipped: bool = True) -> None:
        for triple in target.triples:
            line = ["cargo", "rustc", "--locked", "--profile", "dist", "--target", triple, *options]
            # Players may lack Visual C++'s runtime. A static library keeps it, as C++ hosts expect.
            flags = " -Ctarget-feature=+crt-static" if shipped and triple.endswith("msvc") else ""
            environment = os.environ | {"RUSTFLAGS": os.environ.get("RUSTFLAGS", "") + flags} if flags else None
            subprocess.run(line, cwd=ROOT, env=environment, check=True)
        for file in files:
            parts = [ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / t / "dist" / file for t in target.triples]
            copy(parts[:1], into)
            if len(parts) > 1:
                subprocess.run(["lipo", "-create", *parts, "-output", into / file], check=True)

    library = ["--package", "standin", "--features", "host-allocator", "--crate-type"]
    make(target.files[-1:], [*library, "staticlib"], shipped=False)
    if len(target.files) > 1:
        make(target.files[:-1], [*library, "cdylib"])
    if target.command:
        make([target.command], ["--package", "standin-cli", "--bin", "standin"])


def commands(natives: dict[str, Path]) -> dict[str, Path]:
    found = {name: native / command for name, native in natives.items() if (command := PLATFORMS[name].command)}
    found = {name: path for name, path in found.items() if path.exists()}
    # A workflow's artifacts lose their modes.
    for path in found.values():
        path.chmod(0o755)
    return found


def write_licences(folder: Path, package: str, targets: list[Platform]) -> None:
    copy(LICENCES, folder)
    text = notices(package, [triple for target in targets for triple in target.triples])
    (folder / "THIRD-PARTY-NOTICES.md").write_text(text, encoding="utf-8")


def write_sdk(target: Platform, native: Path, sdk: Path) -> None:
    copy(HEADERS, sdk / "include")
    copy([native / file for file in target.files], sdk / "lib")
    write_licences(sdk, "standin", [target])
    values = {
        "@VERSION@": VERSION,
        "@SHARED@": target.files[0] if len(target.files) > 1 else "",
        "@STATIC@": target.files[-1],
        "@SYSTEM_LIBRARIES@": ";".join(target.system_libraries),
        "@SYSTEM_FLAGS@": " ".join(f"-l{name}" for name in target.system_libraries),
    }
    for template in (ROOT / "bindings/cpp/package").iterdir():
        text, folder = (
            template.read_text(),
            sdk / ("lib/cmake/Standin" if ".cmake" in template.name else "lib/pkgconfig"),
        )
        for key, value in values.items():
            text = text.replace(key, value)
        folder.mkdir(parents=True, exist_ok=True)
        (folder / template.stem).write_text(text)


def write_unity(natives: dict[str, Path], tarball: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        package = Path(shutil.copytree(ROOT / "unity-package", Path(folder) / "package"))
        write_licences(package, "standin-cli", [PLATFORMS[name] for name in natives])
        if "ios-arm64" not in natives:
            # Xcode would otherwise look for functions that nothing supplies.
            (package / "Runtime/Core/csc.rsp").write_text("-define:STANDIN_NO_IOS\n")
        for name, command in commands(natives).items():
            copy([command], package / "Tools~" / name)
        for name, native in natives.items():
            target, plugins = PLATFORMS[name], package / "Plugins" / name
            plugin = plugins / target.files[0].replace("standin", unity_meta.LIBRARY)
            plugins.mkdir(parents=True)
            shutil.copy2(native / target.files[0], plugin)
            unity_meta.write(package, plugin, unity_meta.plugin_importer(*target.unity))
        unity_meta.add_missing(package)
        with tarfile.open(tarball, "w:gz") as archive:
            archive.add(package, "package")


def write_unreal(natives: dict[str, Path], plugin: Path) -> None:
    shutil.copytree(ROOT / "unreal-plugin", plugin)
    library = plugin / "Source/ThirdParty/StandinLibrary"
    write_licences(plugin, "standin", [PLATFORMS[name] for name in natives])
    copy(HEADERS, library / "include")
    for name, native in natives.items():
        copy([native / PLATFORMS[name].files[0]], library / "lib" / PLATFORMS[name].unreal)


def build_extension(sdk: Path, headers: Path, into: Path) -> None:
    """Godot's, for this machine."""
    with tempfile.TemporaryDirectory() as folder:
        settings = {"CMAKE_PREFIX_PATH": sdk.resolve(), "GODOT_HEADERS": headers.resolve()}
        flags = [f"-D{key}={value}" for key, value in settings.items()]
        flags += ["-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_OSX_ARCHITECTURES=arm64;x86_64", "--no-warn-unused-cli"]
        for line in (
            ["-S", str(ROOT / "godot-addon"), "-B", folder, *flags],
            ["--build", folder, "--config", "Release", "--parallel", "2"],
            ["--install", folder, "--config", "Release", "--prefix", str(into.resolve())],
        ):
            subprocess.run(["cmake", *line], check=True)


def write_godot(natives: dict[str, Path], addon: Path) -> None:
    built = {name: files for name, native in natives.items() if (files := [*native.glob("*standin_godot.*")])}
    if built:
        shutil.copytree(ROOT / "godot-addon/addons/standin", addon)
        write_licences(addon, "standin", [PLATFORMS[name] for name in built])
    for name, files in built.items():
        copy(files, addon / "bin" / name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", nargs="*", choices=PLATFORMS, help="the platforms to build; may be empty")
    parser.add_argument("--reuse", type=Path, help="take this machine's libraries from a folder, and build none")
    parser.add_argument("--godot", type=Path, metavar="DIR", help="with gdextension_interface.h, to build the addon")
    parser.add_argument("--out", type=Path, default=ROOT / "dist")
    arguments = parser.parse_args()
    out: Path = arguments.out
    if arguments.reuse:
        own = PLATFORMS[this_platform()]
        files = [*own.files, *([own.command] if (arguments.reuse / str(own.command)).exists() else [])]
        copy([arguments.reuse / str(file) for file in files], out / "native" / this_platform())
    else:
        for name in [this_platform()] if arguments.build is None else arguments.build:
            build(PLATFORMS[name], out / "native" / name)

    natives = {name: out / "native" / name for name in PLATFORMS if (out / "native" / name).is_dir()}
    if not natives:
        sys.exit(f"there are no libraries under {out / 'native'}")
    for made in [*(out / "sdk" / name for name in natives), out / "unreal/Standin", out / "godot"]:
        shutil.rmtree(made, ignore_errors=True)
    for name, native in natives.items():
        write_sdk(PLATFORMS[name], native, out / "sdk" / name)
    if arguments.godot:
        build_extension(out / "sdk" / this_platform(), arguments.godot, natives[this_platform()])
    write_godot(natives, out / "godot/addons/standin")
    for name, command in commands(natives).items():
        copy([command], out / "command" / name)
        write_licences(out / "command" / name, "standin-cli", [PLATFORMS[name]])
    write_unity(natives, out / f"com.standin.bots-{VERSION}.tgz")
    write_unreal(natives, out / "unreal/Standin")
    print(f"Packaged {', '.join(natives)} in {out}")


if __name__ == "__main__":
    main()
