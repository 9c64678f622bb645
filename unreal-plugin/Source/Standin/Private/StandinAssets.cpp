#include "StandinAssets.h"

#include "Misc/Paths.h"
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

FString UStandinPolicy::SetFromOnnx(const TArray<uint8>& Model, const FString& Mapping, UStandinSchema* Schema)
{
	if (!FStandinModule::IsAvailable())
	{
		return TEXT("Standin is disabled; see the log.");
	}
	if (const FString Problem = Schema ? Schema->FindProblem() : FString(); !Problem.IsEmpty())
	{
		return Problem;
	}
	const standin::Schema Given = Schema ? *standin::Schema::parse(TCHAR_TO_UTF8(*Schema->Toml)) : standin::Schema();
	const standin::Result<standin::Buffer> Made =
	    standin::import_onnx(StandinGlue::ToSpan(Model), TCHAR_TO_UTF8(*Mapping), Given);
	return Made ? SetFile(StandinGlue::ToArray(*Made)) : StandinGlue::ToString(Made.message());
}

FString UStandinPolicy::LoadOnnxRuntime(const FString& Path)
{
	if (!FStandinModule::IsAvailable())
	{
		return TEXT("Standin is disabled; see the log.");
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
