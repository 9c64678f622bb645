#include "StandinAssets.h"

#include "StandinModule.h"
#include "StandinNative.h"

FString UStandinSchema::FindProblem() const
{
	return FStandinModule::IsAvailable() ? StandinGlue::ToString(standin::Schema::parse(TCHAR_TO_UTF8(*Toml)).message())
	                                     : FString();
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
		File = StandinGlue::ToArray(*Stripped);
	}
	return StandinGlue::ToString(Stripped.message());
}
