@tool
class_name StandinStyle
extends Resource
## A person's way of playing, imported from a .style file or fitted to their play.

## The file's bytes.
@export_storage var file := PackedByteArray()


## Fits one to recordings, for this policy. It may take seconds, and may run on any thread. Null after a failure.
static func fit(policy: StandinPolicy, paths: PackedStringArray) -> StandinStyle:
	var fitted := StandinNativeStyle.fit(policy.open(), StandinTraining.load_recordings(paths))
	if fitted == null:
		return null
	var style := StandinStyle.new()
	style.file = fitted.save()
	return style


## Null if the file is no style.
func open() -> StandinNativeStyle:
	return StandinNativeStyle.from_memory(file)
