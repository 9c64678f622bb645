#include "StandinTraining.h"

#include "Async/Async.h"
#include "StandinLessonSet.h"
#include "StandinTrainingState.h"

UStandinTraining* UStandinTraining::StartTraining(const TArray<FString>& Recordings, UStandinSchema* Schema,
                                                  const FStandinTrainingSettings& Settings)
{
	const TSharedPtr<FStandinTrainingState> Job = MakeShared<FStandinTrainingState>();
	Job->SchemaToml = Schema ? Schema->Toml : FString();
	return Start(Job, Recordings, Settings);
}

UStandinTraining* UStandinTraining::StartDistilling(UStandinLessonSet* Lessons, const TArray<FString>& Recordings,
                                                    const FStandinTrainingSettings& Settings)
{
	const TSharedPtr<FStandinTrainingState> Job = MakeShared<FStandinTrainingState>();
	Job->Lessons = Lessons ? Lessons->File : TArray<uint8>();
	return Start(Job, Job->Lessons.Num() > 0 ? Recordings : TArray<FString>(), Settings);
}

UStandinTraining* UStandinTraining::ResumeTraining(const FString& Checkpoint, const TArray<FString>& Recordings,
                                                   const TArray<FString>& ValidationRecordings, int32 Threads)
{
	const TSharedPtr<FStandinTrainingState> Job = MakeShared<FStandinTrainingState>();
	Job->Outcome = StandinGlue::LoadBytes(Checkpoint, Job->Checkpoint);
	FStandinTrainingSettings Settings;
	Settings.ValidationRecordings = ValidationRecordings;
	Settings.Threads = Threads;
	return Start(Job, Recordings, Settings);
}

UStandinTraining* UStandinTraining::Start(const TSharedPtr<FStandinTrainingState>& Job,
                                          const TArray<FString>& Recordings, const FStandinTrainingSettings& Settings)
{
	UStandinTraining* Training = NewObject<UStandinTraining>();
	Training->State = Job;
	if (Job->Outcome.IsEmpty() && Job->Prepare(Recordings, Settings))
	{
		Training->Work = Async(EAsyncExecution::Thread, [Job] { Job->Run(); });
	}
	return Training;
}

float UStandinTraining::GetFraction() const
{
	return State.IsValid() ? State->Fraction.load() : 0.f;
}

bool UStandinTraining::IsDone() const
{
	return State.IsValid() && (!Work.IsValid() || Work.IsReady());
}

void UStandinTraining::StopEarly()
{
	if (State.IsValid())
	{
		State->bStopping = true;
	}
}

FString UStandinTraining::GetOutcome() const
{
	return IsDone() ? State->Outcome : FString();
}

FStandinScore UStandinTraining::GetScore() const
{
	return IsDone() ? State->Score : FStandinScore();
}

UStandinPolicy* UStandinTraining::CreatePolicy() const
{
	UStandinPolicy* Policy = IsDone() && State->File.Num() > 0 ? NewObject<UStandinPolicy>() : nullptr;
	return Policy && Policy->SetFile(State->File).IsEmpty() ? Policy : nullptr;
}

bool UStandinTraining::SavePolicy(const FString& Path) const
{
	return IsDone() && State->File.Num() > 0 &&
	       StandinGlue::Logged(standin::write_file(TCHAR_TO_UTF8(*Path), StandinGlue::ToSpan(State->File)));
}

bool UStandinTraining::SaveCheckpoint(const FString& Path) const
{
	if (!IsDone() || !State->Unfinished)
	{
		StandinGlue::LogOnce(TEXT("Only training that has stopped early has a checkpoint, and distilling has none."));
		return false;
	}
	const standin::Result<standin::Buffer> Saved = State->Unfinished.checkpoint();
	return StandinGlue::Logged(Saved) && StandinGlue::Logged(standin::write_file(TCHAR_TO_UTF8(*Path), *Saved));
}

void UStandinTraining::BeginDestroy()
{
	StopEarly();
	if (Work.IsValid())
	{
		Work.Wait();
	}
	Super::BeginDestroy();
}
