@tool
class_name StandinSchema
extends Resource
## What characters sense and do. Import a .standinschema file, or type it in the inspector.

## As on the manual's page about schemas.
@export_multiline var toml := "":
	set(value):
		toml = value
		emit_changed()


## One of the built-in schemas, such as "deathmatch".
static func from_preset(preset: String) -> StandinSchema:
	var native := StandinNativeSchema.preset(preset)
	return from_toml(native.text()) if native else null


static func from_toml(text: String) -> StandinSchema:
	var schema := StandinSchema.new()
	schema.toml = text
	return schema


## Null if the text is no schema.
func open() -> StandinNativeSchema:
	return StandinNativeSchema.from_memory(toml.to_utf8_buffer())
