// The library's lists of names and rules, as the engine's.
#pragma once

#include "Misc/FileHelper.h"
#include "StandinNative.h"

namespace StandinGlue
{
/** T is FString or FName. Empty after a failure, which it logs. */
template <class T> TArray<T> ToList(const standin::Result<standin::Lines>& Lines)
{
	TArray<T> List;
	if (Logged(Lines) && Lines->size() > 0)
	{
		FString Text;
		TArray<FString> Parts;
		FFileHelper::BufferToString(Text, Lines->data(), static_cast<int32>(Lines->size()));
		Text.ParseIntoArrayLines(Parts);
		for (const FString& Part : Parts)
		{
			List.Add(T(*Part));
		}
	}
	return List;
}
} // namespace StandinGlue
