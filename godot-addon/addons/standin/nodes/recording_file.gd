extends RefCounted
## A recording that is being written, and flushed on a worker thread.

# By steps as well as by time, since a game may run far faster than the clock.
const FLUSH_STEPS := 200
const FLUSH_MILLISECONDS := 1000

## Null if the file could not be made.
var native: StandinNativeRecorder
var path: String

var _task := -1
var _flushed_steps := 0
var _flushed_at := Time.get_ticks_msec()


func _init(context: StandinNativeContext, file: String, settings: Dictionary) -> void:
	path = file
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	native = context.create_recorder(ProjectSettings.globalize_path(path), settings)


func get_steps() -> int:
	return native.stats().steps if native else 0


## Call it in every tick.
func flush_if_due() -> void:
	var waiting := get_steps() - _flushed_steps
	var is_due := waiting >= FLUSH_STEPS or waiting > 0 and Time.get_ticks_msec() - _flushed_at >= FLUSH_MILLISECONDS
	if is_due and (_task < 0 or WorkerThreadPool.is_task_completed(_task)):
		_wait()
		_flushed_steps += waiting
		_flushed_at = Time.get_ticks_msec()
		_task = WorkerThreadPool.add_task(native.flush)


func close() -> void:
	_wait()
	if native:
		native.close()


func _wait() -> void:
	if _task >= 0:
		WorkerThreadPool.wait_for_task_completion(_task)
		_task = -1
