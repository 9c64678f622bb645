"""header_tool.py PLUGIN OUT: checks the rules of Unreal's header tool and the descriptor, and writes what
the test double needs in that tool's place. It follows the rules as documented, and is not the tool."""

import json
import re
import sys
from pathlib import Path

# The engine headers that the plugin may include, by the module that holds them.
ENGINE_HEADERS = {
    "Core": """CoreMinimal.h Async/Async.h Async/Future.h HAL/FileManager.h HAL/PlatformMisc.h HAL/PlatformProcess.h
        Misc/AutomationTest.h Misc/DateTime.h Misc/FeedbackContext.h Misc/FileHelper.h Misc/Guid.h Misc/MessageDialog.h
        Misc/EngineVersionComparison.h Misc/Paths.h
        Misc/ScopeLock.h Misc/ScopedSlowTask.h Modules/ModuleManager.h Stats/Stats.h""",
    "CoreUObject": "Templates/SubclassOf.h UObject/Object.h UObject/Package.h",
    "Engine": """Components/ActorComponent.h Components/SceneComponent.h
        DrawDebugHelpers.h Engine/DataAsset.h Engine/Engine.h
        Engine/EngineBaseTypes.h Engine/EngineTypes.h Engine/World.h GameFramework/Actor.h GameFramework/Character.h
        GameFramework/CharacterMovementComponent.h GameFramework/Controller.h GameFramework/Pawn.h
        GameFramework/PlayerController.h
        GameFramework/WorldSettings.h Subsystems/WorldSubsystem.h WorldCollision.h""",
    "AIModule": """AIController.h Perception/AIPerceptionComponent.h Perception/AIPerceptionTypes.h
        Perception/AISenseConfig_Hearing.h Perception/AISense_Hearing.h""",
    "NavigationSystem": "NavAreas/NavArea.h NavMesh/RecastNavMesh.h NavigationSystem.h",
    "EnhancedInput": "EnhancedInputComponent.h InputAction.h",
    "Projects": "Interfaces/IPluginManager.h",
    "UnrealEd": "Factories/Factory.h",
    "AssetTools": "AssetToolsModule.h IAssetTools.h",
    "ToolMenus": "ToolMenus.h",
}
MODULE_OF = {header: module for module, headers in ENGINE_HEADERS.items() for header in headers.split()}
SPECIFIERS = r"\(((?:[^()]|\([^()]*\))*)\)\s*"
REFLECTED = re.compile(
    rf"U(CLASS|STRUCT){SPECIFIERS}(?:class|struct) (\w+_API )?(\w+)(?: : public (\w+))?(.*?)\n}};", re.S
)
NOT_FOR_BLUEPRINTS = re.compile(r"\b(u?int16|int8|uint32|uint64|size_t|TSharedPtr|TWeakObjectPtr|standin::)")


def without_comments(text):
    return re.sub(r"/\*.*?\*/|//[^\n]*", lambda found: "\n" * found[0].count("\n"), text, flags=re.S)


def member_faults(kind, body):
    functions = []
    for found in re.finditer(rf"U(PROPERTY|FUNCTION){SPECIFIERS}([^;{{]*)", body):
        macro, specifiers, declared = found.groups()
        access = ["public" if kind == "STRUCT" else "private", *re.findall(r"(\w+):\n", body[: found.start()])][-1]
        exposed = "Blueprint" in specifiers or "Edit" in specifiers
        if exposed and "Category" not in specifiers:
            yield f"`{declared}` has no Category"
        if exposed and NOT_FOR_BLUEPRINTS.search(declared):
            yield f"`{declared}` has a type that Blueprints lack"
        if "BlueprintRead" in specifiers and access == "private" and "AllowPrivateAccess" not in specifiers:
            yield f"`{declared}` is private"
        if macro == "PROPERTY" and re.search(r"\b[UA]\w+\s*\*", declared):
            yield f"`{declared}` needs a TObjectPtr"
        if (
            macro == "PROPERTY"
            and kind == "STRUCT"
            and "=" not in declared
            and not re.match("T|FString|FName", declared)
        ):
            yield f"`{declared}` needs an initialiser"
        if "Event " in declared and macro == "PROPERTY" and "BlueprintAssignable" not in specifiers:
            yield f"`{declared}` needs BlueprintAssignable"
        if "BlueprintCallable" in specifiers and "BlueprintPure" not in specifiers and re.search(r"\) const", declared):
            yield f"`{declared}` is const, so it needs BlueprintPure = false to get an execution pin"
        if macro == "FUNCTION":
            functions.append(re.search(r"(\w+)\(", declared)[1])
    yield from (f"{name} is overloaded" for name in set(functions) if functions.count(name) > 1)


def header_faults(path, text):
    includes = re.findall(r'#include "([^"]+)"', text)
    if re.search(r"\bU(CLASS|STRUCT|ENUM)\(", text) and includes[-1] != f"{path.stem}.generated.h":
        yield "its generated header must be the last include"
    for found in re.finditer(r"\bU(CLASS|STRUCT|ENUM)\(", text):
        before = text[: found.start()]
        if before.count("{") != before.count("}") or before.count("#if") != before.count("#endif"):
            yield "a reflected type lies inside a namespace or a condition"
    for declared in re.findall(rf"UENUM{SPECIFIERS}([^{{]*)", text):
        if not re.fullmatch(r"enum class E\w+ : uint8\s*", declared[1]):
            yield f"`{declared[1]}` must be an enum class of uint8"
    types = REFLECTED.findall(text)
    if len(types) != len(re.findall(r"\bU(?:CLASS|STRUCT)\(", text)):
        yield "a reflected type cannot be read"
    for kind, specifiers, exported, name, base, body in types:
        if not re.match(r"\s*\{\s*GENERATED_BODY\(\)", body):
            yield f"{name} must start with GENERATED_BODY()"
        if path.parent.name == "Public" and exported.strip() != f"{path.parent.parent.name.upper()}_API":
            yield f"{name} lacks its module's API macro"
        if name[0] != ("F" if kind == "STRUCT" else base[0]):
            yield f"{name} has the wrong prefix"
        if base.endswith("Component") and not re.search("BlueprintSpawnableComponent|Abstract", specifiers):
            yield f"{name} cannot be added in the editor"
        yield from member_faults(kind, body)


def source_faults(text, rules):
    for header in re.findall(r'#include "([^"]+)"', text):
        if not header.lower().startswith("standin") and f'"{MODULE_OF.get(header)}"' not in rules:
            yield f"{header} is not from a module that it depends on"
    if found := re.search(r"\bGWorld\b|\bb?Double\w*|\b(try|throw|dynamic_cast|typeid)\b", text):
        yield f"it must not use {found[0]}"


def descriptor_faults(plugin):
    descriptor = json.loads((plugin / "Standin.uplugin").read_text())
    if descriptor["FileVersion"] != 3 or {"Name": "EnhancedInput", "Enabled": True} not in descriptor["Plugins"]:
        yield "the descriptor needs FileVersion 3 and the EnhancedInput plugin"
    listed = {module["Name"]: module for module in descriptor["Modules"]}
    if set(listed) != {rules.parent.name for rules in plugin.glob("Source/*/*.Build.cs")}:
        yield "the descriptor must list every module but the external one"
    for name, module in listed.items():
        rules = (plugin / f"Source/{name}/{name}.Build.cs").read_text()
        if module["Type"] not in ("Runtime", "Editor") or not {"LoadingPhase", "PlatformAllowList"} <= set(module):
            yield f"module {name} needs a Type, a LoadingPhase and a PlatformAllowList"
        if ('"UnrealEd"' in rules) != (module["Type"] == "Editor") or "UseExplicitOrSharedPCHs" not in rules:
            yield f"module {name} needs explicit PCHs, and UnrealEd only in the editor"


def generated_header(path, text):
    lines = ["#undef CURRENT_FILE_ID", f"#define CURRENT_FILE_ID {path.stem}"]
    for found in REFLECTED.finditer(text):
        name, base = found[4], found[5]
        line = text[: text.index("GENERATED_BODY", found.start())].count("\n") + 1
        static_class = "static UClass* StaticClass() { static UClass Class; return &Class; }"
        body = f"public: using Super = {base}; {static_class} private:"
        lines.append(f"#define {path.stem}_{line}_BODY {body if name[0] != 'F' else ''}")
    return "\n".join(lines) + "\n"


def check_the_checks():
    """Each rule must notice its own breach."""
    sound = """#include "A.generated.h"\nUCLASS(meta = (BlueprintSpawnableComponent))
        class M_API UA : public UActorComponent { GENERATED_BODY()\npublic:
        UPROPERTY(BlueprintReadOnly, Category = "A") int32 Count; UFUNCTION() void F(); UFUNCTION() void G();\n};"""
    breaches = {', Category = "A"': "", "int32": "uint32", "public:": "private:", "G()": "F(int32 X)", "M_API ": ""}
    breaches |= {"GENERATED_BODY()": "", "A.generated": "B", "int32 Count": "UObject* O", "UCLASS": "#if X\nUCLASS"}
    breaches |= {"UFUNCTION() void G()": 'UFUNCTION(BlueprintCallable, Category = "A") bool G() const'}
    assert not list(header_faults(Path("M/Public/A.h"), sound))
    for old, new in breaches.items():
        assert list(header_faults(Path("M/Public/A.h"), sound.replace(old, new))), old


def main(plugin, out):
    check_the_checks()
    faults = list(descriptor_faults(plugin))
    for header in MODULE_OF:
        (out / header).parent.mkdir(parents=True, exist_ok=True)
        (out / header).write_text('#include "UnrealDouble.h"\n')
    # Outside the precompiled double, so that each compilation can name its own version.
    older = "#define UE_VERSION_OLDER_THAN(Major, Minor, Patch) (ENGINE_MINOR_VERSION < Minor)\n"
    (out / "Misc/EngineVersionComparison.h").write_text(older)
    for rules in plugin.glob("Source/*/*.Build.cs"):
        for path in [*rules.parent.rglob("*.h"), *rules.parent.rglob("*.cpp")]:
            text = without_comments(path.read_text())
            faults += [
                f"{path}: {fault}" for fault in [*source_faults(text, rules.read_text()), *header_faults(path, text)]
            ]
            if path.suffix == ".h":
                (out / f"{path.stem}.generated.h").write_text(generated_header(path, text))
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
