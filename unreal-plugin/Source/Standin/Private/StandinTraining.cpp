#include "StandinTraining.h"

#include "Async/Async.h"
#include "Misc/FileHelper.h"
#include "StandinAssets.h"
#include "StandinLessonSet.h"
#include "StandinModule.h"
#include "StandinNative.h"

#include <atomic>

/** The worker writes Outcome and File, and nobody reads them until it is done. */
struct FStandinTrainingState
{
	std::atomic<float> Fraction{0};
	std::atomic<bool> bStopping{false};
	FString Outcome;
	TArray<uint8> File;
	/** The policy to train further, if any. */
	TArray<uint8> Origin;

	bool Passes(const standin::Status& Status)
	{
		Outcome = StandinGlue::ToString(Status.message());
		return static_cast<bool>(Status);
	}

	standin::Trainer Cloning(const FString& Toml, const TArray<standin::Recording>& Recordings,
	                         const StandinTrainDef& Def)
	{
		if (Origin.Num() > 0)
		{
			standin::Result<standin::Trainer> Made =
			    standin::Trainer::from_policy(StandinGlue::ToSpan(Origin), Def, StandinGlue::ToSpan(Recordings));
			return Passes(Made) ? MoveTemp(*Made) : standin::Trainer();
		}
		const standin::Result<standin::Schema> Schema =
		    Toml.IsEmpty() ? Recordings.Last().schema() : standin::Schema::parse(TCHAR_TO_UTF8(*Toml));
		standin::Result<standin::Trainer> Made =
		    standin::Trainer::create(*Schema, Def, StandinGlue::ToSpan(Recordings));
		return Passes(Schema) && Passes(Made) ? MoveTemp(*Made) : standin::Trainer();
	}

	standin::Trainer Distilling(const TArray<uint8>& Bytes, const TArray<standin::Recording>& Recordings,
	                            const StandinTrainDef& Def)
	{
		const standin::Result<standin::Lessons> Lessons = standin::Lessons::from_memory(StandinGlue::ToSpan(Bytes));
		standin::Result<standin::Trainer> Made =
		    standin::Trainer::distil(*Lessons, Def, StandinGlue::ToSpan(Recordings), StandinGlue::ToSpan(Origin));
		return Passes(Lessons) && Passes(Made) ? MoveTemp(*Made) : standin::Trainer();
	}

	void Run(const TArray<FString>& Paths, const FString& Toml, const TArray<uint8>& Lessons,
	         const StandinTrainDef& Def)
	{
		TArray<standin::Recording> Recordings;
		for (const FString& Path : Paths)
		{
			standin::Result<standin::Recording> Loaded = standin::Recording::load(TCHAR_TO_UTF8(*Path));
			if (!Passes(Loaded))
			{
				return;
			}
			Recordings.Add(MoveTemp(*Loaded));
		}
		standin::Trainer Trainer =
		    Lessons.Num() > 0 ? Distilling(Lessons, Recordings, Def) : Cloning(Toml, Recordings, Def);
		if (!Trainer)
		{
			return;
		}
		for (bool bFinished = false; !bFinished;)
		{
			const standin::Result<StandinProgress> Progress = Trainer.advance(1000);
			if (!Passes(Progress))
			{
				return;
			}
			Fraction = Progress->fraction;
			bFinished = Progress->finished || bStopping;
		}
		const StandinScore Score = *Trainer.score();
		File = StandinGlue::ToArray(*Trainer.policy());
		Outcome = FString::Printf(TEXT("It scores %.2f, against %.2f for sensing nothing. Lower is better."), Score.nll,
		                          Score.marginal_nll);
		TArray<uint8> Advice = StandinGlue::ToArray(*Trainer.advice());
		if (Advice.Num() > 0)
		{
			Advice.Add(0);
			Outcome = Outcome + TEXT("\n") + StandinGlue::ToString(reinterpret_cast<const char*>(Advice.GetData()));
		}
	}
};

UStandinTraining* UStandinTraining::StartTraining(const TArray<FString>& Recordings, UStandinSchema* Schema,
                                                  const FStandinTrainingSettings& Settings)
{
	return Start(Recordings, Schema ? Schema->Toml : FString(), TArray<uint8>(), Settings);
}

UStandinTraining* UStandinTraining::StartDistilling(UStandinLessonSet* Lessons, const TArray<FString>& Recordings,
                                                    const FStandinTrainingSettings& Settings)
{
	const TArray<uint8> File = Lessons ? Lessons->File : TArray<uint8>();
	return Start(File.Num() > 0 ? Recordings : TArray<FString>(), FString(), File, Settings);
}

UStandinTraining* UStandinTraining::Start(const TArray<FString>& Recordings, const FString& Toml,
                                          const TArray<uint8>& Lessons, const FStandinTrainingSettings& Settings)
{
	UStandinTraining* Training = NewObject<UStandinTraining>();
	const TSharedPtr<FStandinTrainingState> Shared = Training->State = MakeShared<FStandinTrainingState>();
	if (!FStandinModule::IsAvailable() || Recordings.Num() + Lessons.Num() == 0)
	{
		Shared->Outcome = FStandinModule::IsAvailable() ? TEXT("There is nothing to train on.")
		                                                : TEXT("Standin is disabled; see the log.");
		return Training;
	}
	const FString& Origin = Settings.StartFromFile;
	if (!Origin.IsEmpty() && (!FFileHelper::LoadFileToArray(Shared->Origin, *Origin) || Shared->Origin.Num() == 0))
	{
		Shared->Outcome = Origin + TEXT(" could not be read.");
		return Training;
	}
	auto Def = standin::defaults<StandinTrainDef>();
	Def.epochs = static_cast<uint32>(Settings.Epochs);
	Def.threads = static_cast<uint32>(Settings.Threads);
	Def.seed = static_cast<uint64>(Settings.Seed);
	Def.guidance = Settings.Guidance;
	Def.prune = Settings.Prune;
	Def.blind = Settings.bBlind;
	const FString& Size = Settings.Size;
	if (Shared->Passes(standin::set_network(Def, Size.Len() == 1 ? static_cast<char>(Size[0]) : '?')))
	{
		Training->Work = Async(EAsyncExecution::Thread, [Shared, Recordings, Toml, Lessons, Def] {
			Shared->Run(Recordings, Toml, Lessons, Def);
		});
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

void UStandinTraining::BeginDestroy()
{
	StopEarly();
	if (Work.IsValid())
	{
		Work.Wait();
	}
	Super::BeginDestroy();
}
