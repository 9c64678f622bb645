@tool
class_name Standin
## What Standin's nodes share.

## Where recordings and practice go, in the editor and in an exported game.
const FOLDER := "user://standin"


## The paths of the recordings in [constant FOLDER], oldest first.
static func find_recordings() -> PackedStringArray:
	var paths: Array[String] = []
	if DirAccess.dir_exists_absolute(FOLDER):
		for file: String in DirAccess.get_files_at(FOLDER):
			if file.get_extension() == "rec":
				paths.append(FOLDER.path_join(file))
	paths.sort_custom(
		func(a: String, b: String) -> bool: return FileAccess.get_modified_time(a) < FileAccess.get_modified_time(b)
	)
	return paths


## Makes a call into the native classes, and returns why it failed instead of printing that. Empty on success.
static func attempt(work: Callable) -> String:
	StandinNative.set_quiet(true)
	work.call()
	var problem := StandinNative.last_error()
	StandinNative.set_quiet(false)
	return problem


## Like [method attempt], but it prints a failure with the node's path. Returns whether it succeeded.
static func attempt_for(node: Node, work: Callable) -> bool:
	var problem := attempt(work)
	if problem:
		complain(node, problem)
	return problem.is_empty()


static func complain(node: Node, problem: String) -> void:
	push_error("Standin: %s: %s" % [node.get_path() if node.is_inside_tree() else node.name, problem])


## Replaces a file whole, and makes its folder.
static func write_file(path: String, bytes: PackedByteArray) -> bool:
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	return StandinNative.write_file(ProjectSettings.globalize_path(path), bytes)


## Empty after a failure, which it prints.
static func read_file(path: String) -> PackedByteArray:
	var bytes := FileAccess.get_file_as_bytes(path)
	if bytes.is_empty():
		var why := FileAccess.get_open_error()
		push_error("Standin: cannot read %s: %s" % [path, error_string(why) if why else "it is empty"])
	return bytes
