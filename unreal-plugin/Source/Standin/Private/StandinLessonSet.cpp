#include "StandinLessonSet.h"

#include "StandinModule.h"
#include "StandinNative.h"
#include "StandinRecording.h"
#include "UObject/Package.h"

TSharedPtr<standin::Lessons> UStandinLessonSet::Open(const standin::Schema* Schema)
{
	const FString Wanted = Schema ? StandinGlue::ToString(*Schema->text()) + Settings : FString();
	const bool bCurrent = Native.IsValid() && (!Schema || Wanted.Equals(OpenedFor));
	if (bCurrent || !FStandinModule::IsAvailable() || (!Schema && File.Num() == 0))
	{
		return Native;
	}
	Store();
	const standin::Schema Own;
	const auto Make = [&](const char* Toml) {
		return File.Num() == 0 ? standin::Lessons::create(*Schema, Toml)
		                       : standin::Lessons::from_memory(StandinGlue::ToSpan(File), Schema ? *Schema : Own, Toml);
	};
	standin::Result<standin::Lessons> Opened =
	    Settings.IsEmpty() || !Schema ? Make(nullptr) : Make(TCHAR_TO_UTF8(*Settings));
	Native.Reset();
	if (StandinGlue::Logged(Opened))
	{
		Native = MakeShared<standin::Lessons>(MoveTemp(*Opened));
		OpenedFor = Wanted;
		StoredRevision = 0;
	}
	return Native;
}

void UStandinLessonSet::Store()
{
	if (Native.IsValid() && Native->info()->revision != StoredRevision)
	{
		StoredRevision = Native->info()->revision;
		Keep(StandinGlue::ToArray(Native->save()));
	}
}

void UStandinLessonSet::Keep(const TArray<uint8>& Bytes)
{
	File = Bytes;
#if WITH_EDITOR
	// MarkPackageDirty does nothing while playing in the editor.
	GetPackage()->SetDirtyFlag(true);
#endif
}

TArray<FStandinLessonInfo> UStandinLessonSet::ListLessons()
{
	TArray<FStandinLessonInfo> All;
	for (uint64 Index = 0; Open().IsValid() && Index < Native->info()->count; ++Index)
	{
		const StandinLesson Lesson = *Native->at(Index);
		FStandinLessonInfo Info;
		Info.Id = static_cast<int64>(Lesson.id);
		Info.Name = StandinGlue::ToString(Lesson.name);
		Info.Decisions = static_cast<int64>(Lesson.steps);
		Info.bMuted = Lesson.muted != 0;
		All.Add(Info);
	}
	return All;
}

bool UStandinLessonSet::AddRecording(UStandinRecording* Recording)
{
	if (!Recording)
	{
		StandinGlue::LogOnce(TEXT("Add Recording was given no recording."));
	}
	if (!Recording || !Recording->IsLoaded())
	{
		return false;
	}
	const standin::Schema Recorded = *Recording->Native->schema();
	const bool bDone =
	    (Open().IsValid() || Open(&Recorded).IsValid()) && StandinGlue::Logged(Native->add(*Recording->Native));
	Store();
	return bDone;
}

bool UStandinLessonSet::RenameLesson(int64 Id, const FString& NewName)
{
	const bool bDone =
	    Open().IsValid() && StandinGlue::Logged(Native->set_name(static_cast<uint64>(Id), TCHAR_TO_UTF8(*NewName)));
	Store();
	return bDone;
}

bool UStandinLessonSet::MuteLesson(int64 Id, bool bMuted)
{
	const bool bDone = Open().IsValid() && StandinGlue::Logged(Native->set_muted(static_cast<uint64>(Id), bMuted));
	Store();
	return bDone;
}

bool UStandinLessonSet::RemoveLesson(int64 Id)
{
	const bool bDone = Open().IsValid() && StandinGlue::Logged(Native->remove(static_cast<uint64>(Id)));
	Store();
	return bDone;
}

bool UStandinLessonSet::UndoChange()
{
	const bool bDone = Open().IsValid() && *Native->undo() != 0;
	Store();
	return bDone;
}

bool UStandinLessonSet::SaveToFile(const FString& Path)
{
	return Open().IsValid() && StandinGlue::Logged(standin::write_file(TCHAR_TO_UTF8(*Path), *Native->save()));
}

bool UStandinLessonSet::LoadFromFile(const FString& Path)
{
	if (!FStandinModule::IsAvailable())
	{
		return false;
	}
	const standin::Result<standin::Lessons> Loaded = standin::Lessons::load(TCHAR_TO_UTF8(*Path));
	if (StandinGlue::Logged(Loaded))
	{
		Native.Reset();
		Keep(StandinGlue::ToArray(Loaded->save()));
	}
	return static_cast<bool>(Loaded);
}
