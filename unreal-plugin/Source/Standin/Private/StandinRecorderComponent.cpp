#include "StandinRecorderComponent.h"

#include "Async/Async.h"
#include "HAL/FileManager.h"
#include "Misc/DateTime.h"
#include "Misc/Guid.h"
#include "Misc/Paths.h"
#include "StandinAgent.h"
#include "StandinAgentComponent.h"
#include "StandinSubsystem.h"

FStandinRecorderStats UStandinRecorderComponent::GetStats() const
{
	FStandinRecorderStats Stats;
	for (const FOpenFile& File : OpenFiles)
	{
		const StandinRecorderStats Found = *File.Recorder->stats();
		Stats.Steps += static_cast<int64>(Found.steps);
		Stats.Episodes += static_cast<int64>(Found.episodes);
		Stats.DroppedSteps += static_cast<int64>(Found.dropped_steps);
		Stats.DroppedEvents += static_cast<int64>(Found.dropped_events);
	}
	return Stats;
}

FString UStandinRecorderComponent::GetRecordingsFolder()
{
	// The library opens files itself, so it needs the path that the system knows.
	return IFileManager::Get().ConvertToAbsolutePathForExternalAppForWrite(
	    *(FPaths::ProjectSavedDir() / TEXT("Standin")));
}

TArray<FString> UStandinRecorderComponent::FindRecordings()
{
	TArray<FString> Files;
	IFileManager::Get().FindFiles(Files, *GetRecordingsFolder(), TEXT(".rec"));
	Files.Sort();
	for (FString& File : Files)
	{
		File = GetRecordingsFolder() / File;
	}
	return Files;
}

void UStandinRecorderComponent::BeginPlay()
{
	Super::BeginPlay();
	if (UStandinSubsystem* Subsystem = UStandinSubsystem::Find(this))
	{
		Subsystem->Recorders.Add(this);
	}
}

void UStandinRecorderComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	if (UStandinSubsystem* Subsystem = UStandinSubsystem::Find(this))
	{
		Close(*Subsystem);
		Subsystem->Recorders.Remove(this);
	}
	Super::EndPlay(EndPlayReason);
}

void UStandinRecorderComponent::Update(UStandinSubsystem& Subsystem, float DeltaTime)
{
	if (!bRecord)
	{
		return Close(Subsystem);
	}
	const UStandinAgentComponent* Own = GetOwner()->FindComponentByClass<UStandinAgentComponent>();
	for (const TWeakObjectPtr<UStandinAgentComponent>& Component : Subsystem.Agents)
	{
		FStandinAgent* Agent = Component.IsValid() ? Component->Native.Get() : nullptr;
		const bool bWanted = Agent && (Own ? Component.Get() == Own : Agent->Source == STANDIN_SOURCE_HUMAN);
		const standin::Recorder* File = bWanted && !Agent->RecordedBy ? Open(*Agent->World) : nullptr;
		if (File && StandinGlue::Logged(Agent->Get().set_recorder(*File)))
		{
			Agent->RecordedBy = this;
		}
		else if (!bWanted && Agent)
		{
			Agent->StopRecordingFor(this);
		}
	}
	SecondsSinceFlush += DeltaTime;
	if (OpenFiles.Num() > 0 && SecondsSinceFlush >= 1 && (!Flush.IsValid() || Flush.IsReady()))
	{
		SecondsSinceFlush = 0;
		Flush = Async(EAsyncExecution::ThreadPool, [Files = OpenFiles] {
			for (const FOpenFile& File : Files)
			{
				StandinGlue::Logged(File.Recorder->flush());
			}
		});
	}
}

standin::Recorder* UStandinRecorderComponent::Open(FStandinWorld& World)
{
	for (const FOpenFile& File : OpenFiles)
	{
		if (File.World == &World)
		{
			return File.Recorder.Get();
		}
	}
	if (bRecord)
	{
		// Several worlds may record at once in the editor.
		IFileManager::Get().MakeDirectory(*GetRecordingsFolder(), true);
		FilePath = GetRecordingsFolder() / FString::Printf(TEXT("%s-%s-%08x.rec"), *FPaths::MakeValidFileName(Label),
		                                                   *FDateTime::Now().ToString(), FGuid::NewGuid().D);
		auto Def = standin::defaults<StandinRecorderDef>();
		Def.buffer_bytes *= GetOwner()->FindComponentByClass<UStandinAgentComponent>() ? 1 : 4;
		Def.keep_world = bKeepWorld;
		standin::Result<standin::Recorder> Created = World.GetContext().create_recorder(TCHAR_TO_UTF8(*FilePath), Def);
		bRecord = StandinGlue::Logged(Created);
		if (bRecord)
		{
			OpenFiles.Add(FOpenFile{&World, MakeShared<standin::Recorder>(MoveTemp(*Created))});
		}
	}
	return bRecord ? OpenFiles.Last().Recorder.Get() : nullptr;
}

void UStandinRecorderComponent::Close(UStandinSubsystem& Subsystem)
{
	if (OpenFiles.Num() == 0)
	{
		return;
	}
	for (const TWeakObjectPtr<UStandinAgentComponent>& Component : Subsystem.Agents)
	{
		if (Component.IsValid())
		{
			Component->Native->StopRecordingFor(this);
		}
	}
	if (Flush.IsValid())
	{
		Flush.Wait();
	}
	for (const FOpenFile& File : OpenFiles)
	{
		StandinGlue::Logged(File.Recorder->close());
	}
	OpenFiles.Reset();
}
