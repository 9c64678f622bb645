@tool
extends EditorImportPlugin
## Imports one kind of Standin's files. A file that is at fault fails with the reason.

const KINDS := {"standinschema": "Schema", "standin": "Policy", "lessons": "Lessons", "style": "Style"}

var _extension: String


func _init(extension := "standin") -> void:
	_extension = extension


func _get_importer_name() -> String:
	return "standin." + _extension


func _get_visible_name() -> String:
	return "Standin " + KINDS[_extension]


func _get_recognized_extensions() -> PackedStringArray:
	return [_extension]


func _get_save_extension() -> String:
	return "res"


func _get_resource_type() -> String:
	return "Resource"


func _get_import_options(_path: String, _preset: int) -> Array[Dictionary]:
	var options: Array[Dictionary] = []
	if _extension == "standin":
		options.append({name = "strip", default_value = true})
	return options


func _import(
	source: String, saved: String, options: Dictionary, _variants: Array[String], _made: Array[String]
) -> Error:
	var bytes := FileAccess.get_file_as_bytes(source)
	var resource: Resource
	var check: Callable
	match _extension:
		"standinschema":
			resource = StandinSchema.new()
			check = func() -> void:
				var parsed := StandinNativeSchema.from_memory(bytes)
				resource.toml = parsed.text() if parsed else ""
		"standin":
			resource = StandinPolicy.new()
			check = func() -> void:
				var stripped := StandinNativePolicy.strip(bytes)
				resource.file = stripped if options.strip else bytes
		"lessons":
			resource = StandinLessons.new()
			resource.file = bytes
			resource.label = source.get_file().get_basename()
			check = func() -> void: StandinNativeLessons.from_memory(bytes)
		"style":
			resource = StandinStyle.new()
			resource.file = bytes
			check = resource.open
	var problem := Standin.attempt(check)
	if problem:
		push_error("Standin: %s: %s" % [source, problem])
		return ERR_PARSE_ERROR
	return ResourceSaver.save(resource, saved + ".res")
