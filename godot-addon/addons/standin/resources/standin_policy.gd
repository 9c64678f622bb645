@tool
class_name StandinPolicy
extends Resource
## A trained network, imported from a .standin file. Agents that share one run as one batch.

## The file's bytes.
@export_storage var file := PackedByteArray():
	set(value):
		file = value
		_native = null
		emit_changed()

var _native: StandinNativePolicy


## From a file that was not imported, as in user://. Null after a failure, which it prints.
static func load_file(path: String) -> StandinPolicy:
	var bytes := Standin.read_file(path)
	return from_bytes(bytes) if bytes else null


## Null after a failure, which it prints.
static func from_bytes(bytes: PackedByteArray) -> StandinPolicy:
	var policy := StandinPolicy.new()
	policy.file = bytes
	return policy if policy.open() else null


## Null if the file is no policy.
func open() -> StandinNativePolicy:
	if _native == null:
		_native = StandinNativePolicy.from_memory(file)
	return _native


## The file that it was imported from, which has not been stripped, where that is at hand. Otherwise its own.
func read_whole_file() -> PackedByteArray:
	var has_source := resource_path.get_extension() == "standin" and FileAccess.file_exists(resource_path)
	return Standin.read_file(resource_path) if has_source else file
