#include "StandinAssets.h"

#include "Misc/Paths.h"
#include "StandinLearning.h"
#include "StandinLines.h"

namespace
{
/** Empty after a failure, which it logs. */
standin::Policy OpenStandinPolicy(const TArray<uint8>& File)
{
	if (!FStandinModule::IsAvailable())
	{
		return standin::Policy();
	}
	standin::Result<standin::Policy> Opened = standin::Policy::from_memory(StandinGlue::ToSpan(File));
	StandinGlue::Logged(Opened);
	return MoveTemp(*Opened);
}
} // namespace

FString UStandinSchema::FindProblem() const
{
	return FStandinModule::IsAvailable() ? StandinGlue::ToString(standin::Schema::parse(TCHAR_TO_UTF8(*Toml)).message())
	                                     : FString();
}

bool UStandinSchema::SeesPreviousAction() const
{
	return FStandinModule::IsAvailable() && standin::Schema::parse(TCHAR_TO_UTF8(*Toml))->info()->previous_action != 0;
}

FString UStandinPolicy::SetFile(const TArray<uint8>& Bytes)
{
	if (!FStandinModule::IsAvailable())
	{
		File = Bytes;
		return FString();
	}
	const standin::Result<standin::Buffer> Stripped = standin::Policy::strip(StandinGlue::ToSpan(Bytes));
	if (Stripped)
	{
		File = StandinGlue::ToArray(Stripped);
		++Revision;
	}
	return StandinGlue::ToString(Stripped.message());
}

FString UStandinPolicy::LoadFromFile(const FString& Path)
{
	TArray<uint8> Bytes;
	const FString Problem = StandinGlue::LoadBytes(Path, Bytes);
	return Problem.IsEmpty() ? SetFile(Bytes) : Problem;
}

FString UStandinPolicy::SetFromOnnx(const TArray<uint8>& Model, const FString& Mapping, UStandinSchema* Schema)
{
	if (!FStandinModule::IsAvailable())
	{
		return StandinGlue::WhyDisabled();
	}
	if (const FString Problem = Schema ? Schema->FindProblem() : FString(); !Problem.IsEmpty())
	{
		return Problem;
	}
	const standin::Schema Given = Schema ? *standin::Schema::parse(TCHAR_TO_UTF8(*Schema->Toml)) : standin::Schema();
	standin::Lines Notes;
	const standin::Result<standin::Buffer> Made =
	    standin::import_onnx(StandinGlue::ToSpan(Model), TCHAR_TO_UTF8(*Mapping), Given, &Notes);
	for (const FString& Note : StandinGlue::ToList<FString>(Notes))
	{
		UE_LOG(LogStandin, Warning, TEXT("%s"), *Note);
	}
	return Made ? SetFile(StandinGlue::ToArray(Made)) : StandinGlue::ToString(Made.message());
}

FString UStandinPolicy::SetTemperature(float Temperature)
{
	if (!FStandinModule::IsAvailable())
	{
		return StandinGlue::WhyDisabled();
	}
	const standin::Result<standin::Buffer> Made =
	    standin::Policy::with_temperature(StandinGlue::ToSpan(File), Temperature);
	return Made ? SetFile(StandinGlue::ToArray(Made)) : StandinGlue::ToString(Made.message());
}

FStandinPolicyInfo UStandinPolicy::GetInfo() const
{
	const standin::Policy Opened = OpenStandinPolicy(File);
	const StandinPolicyInfo Found = Opened ? *Opened.info() : StandinPolicyInfo{};
	FStandinPolicyInfo Info;
	Info.Parameters = static_cast<int64>(Found.parameters);
	Info.Fingerprint = static_cast<int64>(Found.fingerprint);
	Info.MemoryBytes = static_cast<int64>(Found.memory_bytes);
	Info.SensingDelaySeconds = static_cast<float>(StandinGlue::ToSeconds(Found.sensing_delay_us));
	Info.Temperature = Opened ? *Opened.temperature() : 0.f;
	Info.bIsOnnx = Found.is_onnx != 0;
	Info.bHasHand = Found.has_hand != 0;
	return Info;
}

UStandinSchema* UStandinPolicy::CreateSchema() const
{
	const standin::Policy Opened = OpenStandinPolicy(File);
	return Opened ? StandinGlue::ToAsset(Opened.schema()) : nullptr;
}

bool UStandinPolicy::TakesOrders() const
{
	const standin::Policy Opened = OpenStandinPolicy(File);
	return Opened && static_cast<bool>(Opened.schema()->index(STANDIN_FIELD_BEARING, "goal"));
}

TArray<FString> UStandinPolicy::ListStyles() const
{
	// As strings, since a name would lose its case.
	const standin::Policy Opened = OpenStandinPolicy(File);
	return Opened ? StandinGlue::ListNames<FString>(*Opened.schema(), STANDIN_FIELD_STYLE) : TArray<FString>();
}

FStandinScore UStandinPolicy::Score(const TArray<FString>& Recordings) const
{
	const standin::Policy Opened = OpenStandinPolicy(File);
	if (!Opened)
	{
		return FStandinScore();
	}
	TArray<standin::Recording> Loaded;
	if (const FString Problem = StandinGlue::LoadRecordings(Recordings, Loaded); !Problem.IsEmpty())
	{
		StandinGlue::LogOnce(Problem);
		return FStandinScore();
	}
	for (const FString& Mismatch : StandinGlue::ToList<FString>(Opened.mismatches(StandinGlue::ToSpan(Loaded))))
	{
		UE_LOG(LogStandin, Warning, TEXT("%s"), *Mismatch);
	}
	const standin::Result<StandinScore> Found = Opened.score(StandinGlue::ToSpan(Loaded));
	StandinGlue::Logged(Found);
	return StandinGlue::ToScore(*Found);
}

FString UStandinPolicy::Diagnose(const TArray<FString>& Shown, const TArray<FString>& Played, FString& Json) const
{
	Json = FString();
	if (!FStandinModule::IsAvailable())
	{
		return StandinGlue::WhyDisabled();
	}
	const standin::Result<standin::Policy> Opened = standin::Policy::from_memory(StandinGlue::ToSpan(File));
	TArray<standin::Recording> Taught, Own;
	for (const FString& Problem : {StandinGlue::ToString(Opened.message()), StandinGlue::LoadRecordings(Shown, Taught),
	                               StandinGlue::LoadRecordings(Played, Own)})
	{
		if (!Problem.IsEmpty())
		{
			return Problem;
		}
	}
	standin::Lines Figures;
	const standin::Result<standin::Lines> Report =
	    Opened->diagnose(StandinGlue::ToSpan(Taught), StandinGlue::ToSpan(Own), &Figures);
	Json = StandinGlue::ToText(Figures);
	return Report ? StandinGlue::ToText(*Report) : StandinGlue::ToString(Report.message());
}

FString UStandinPolicy::LoadOnnxRuntime(const FString& Path)
{
	if (!FStandinModule::IsAvailable())
	{
		return StandinGlue::WhyDisabled();
	}
	const FString Full =
	    FPaths::ConvertRelativePathToFull(FPaths::IsRelative(Path) ? FPaths::ProjectDir() / Path : Path);
	return StandinGlue::ToString(standin::load_onnx_runtime(TCHAR_TO_UTF8(*Full)).message());
}

FString UStandinNavMap::SetFile(const TArray<uint8>& Bytes)
{
	if (FStandinModule::IsAvailable())
	{
		if (const standin::Status Read = standin::Nav::create()->add_saved(StandinGlue::ToSpan(Bytes)); !Read)
		{
			return StandinGlue::ToString(Read.message());
		}
	}
	File = Bytes;
	return FString();
}
