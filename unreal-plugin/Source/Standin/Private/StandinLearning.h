// What recordings, policies and training share.
#pragma once

#include "Misc/FileHelper.h"
#include "StandinAssets.h"
#include "StandinModule.h"
#include "StandinNative.h"
#include "StandinPolicyTypes.h"

namespace StandinGlue
{
inline FString WhyDisabled()
{
	return TEXT("Standin is disabled; see the log.");
}

/** Returns why it could not; empty on success. */
inline FString LoadBytes(const FString& Path, TArray<uint8>& Bytes)
{
	return FFileHelper::LoadFileToArray(Bytes, *Path) && Bytes.Num() > 0 ? FString()
	                                                                     : Path + TEXT(" could not be read.");
}

/** Returns why it could not load them all; empty on success. */
inline FString LoadRecordings(const TArray<FString>& Paths, TArray<standin::Recording>& Recordings)
{
	for (const FString& Path : Paths)
	{
		standin::Result<standin::Recording> Loaded = standin::Recording::load(TCHAR_TO_UTF8(*Path));
		if (!Loaded)
		{
			return ToString(Loaded.message());
		}
		Recordings.Add(MoveTemp(*Loaded));
	}
	return FString();
}

/** Null after a failure, which it logs. */
inline UStandinSchema* ToAsset(const standin::Result<standin::Schema>& Schema)
{
	UStandinSchema* Asset = Logged(Schema) ? NewObject<UStandinSchema>() : nullptr;
	if (Asset)
	{
		Asset->Toml = ToString(*Schema->text());
	}
	return Asset;
}

inline FStandinScore ToScore(const StandinScore& Found)
{
	FStandinScore Score;
	Score.Steps = static_cast<int64>(Found.steps);
	Score.Nll = Found.nll;
	Score.MarginalNll = Found.marginal_nll;
	Score.RepeatNll = Found.repeat_nll;
	return Score;
}
} // namespace StandinGlue
