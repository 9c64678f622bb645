@tool
@static_unload class_name StandinLessons
extends Resource
## What take-overs have taught, imported from a .lessons file. A new one is empty.

## Names the file that new lessons are kept in, unless the game runs from the editor and this was imported.
@export var label := "lessons"
## The bytes that it starts from.
@export_storage var file := PackedByteArray()

# By path. Resources that are kept in one file share their lessons, or each would save over the other.
static var _open: Dictionary[String, WeakRef] = {}

var _native: StandinNativeLessons


## Where new lessons are kept. What is there takes the place of [member file].
func get_file_path() -> String:
	if OS.has_feature("editor") and resource_path.get_extension() == "lessons":
		return resource_path
	return Standin.FOLDER.path_join(label.validate_filename() + ".lessons")


## The lessons, carried over to the schema of the first call. Null if they do not fit that.
func open(schema: StandinNativeSchema) -> StandinNativeLessons:
	if _native == null and _open.has(get_file_path()):
		_native = _open[get_file_path()].get_ref()
	if _native == null:
		if FileAccess.file_exists(get_file_path()):
			_native = StandinNativeLessons.load(ProjectSettings.globalize_path(get_file_path()), schema)
		else:
			_native = StandinNativeLessons.from_memory(file, schema) if file else StandinNativeLessons.create(schema)
		_open[get_file_path()] = weakref(_native)
	return _native


## An agent calls it after each take-over.
func save() -> bool:
	return _native != null and Standin.write_file(get_file_path(), _native.save())
