@tool
extends EditorPlugin
## Adds the importers and the training dock.

const Importer := preload("importer.gd")
const TrainingDock := preload("training_dock.gd")

var _importers: Array[Importer] = []
var _dock: EditorDock


func _enter_tree() -> void:
	for extension: String in Importer.KINDS:
		_importers.append(Importer.new(extension))
		add_import_plugin(_importers.back())
	var panel := TrainingDock.new()
	panel.saved.connect(EditorInterface.get_resource_filesystem().scan)
	_dock = EditorDock.new()
	_dock.title = "Standin"
	_dock.default_slot = EditorDock.DOCK_SLOT_RIGHT_UL
	_dock.add_child(panel)
	add_dock(_dock)


func _exit_tree() -> void:
	for importer: Importer in _importers:
		remove_import_plugin(importer)
	_importers.clear()
	remove_dock(_dock)
	_dock.queue_free()
