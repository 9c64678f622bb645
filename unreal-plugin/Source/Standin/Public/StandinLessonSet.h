#pragma once

#include "CoreMinimal.h"
#include "Engine/DataAsset.h"
#include "StandinTypes.h"
#include "StandinLessonSet.generated.h"

class UStandinRecording;

namespace standin
{
class Lessons;
class Schema;
} // namespace standin

/** Take-overs that bots repeat at once. Create it as a data asset; what is taught during play stays in it. */
UCLASS(BlueprintType)
class STANDIN_API UStandinLessonSet : public UDataAsset
{
	GENERATED_BODY()

public:
	/** The cues and their bins, in TOML, read when play begins. Empty keeps those of the lessons. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Standin", meta = (MultiLine = true))
	FString Settings;

	/** The bytes of a .lessons file. */
	UPROPERTY()
	TArray<uint8> File;

	/** Oldest first. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Lessons")
	TArray<FStandinLessonInfo> ListLessons();

	/** Makes a lesson of each unbroken run of a person's or a script's steps. An empty set takes their schema. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Lessons")
	bool AddRecording(UStandinRecording* Recording);

	UFUNCTION(BlueprintCallable, Category = "Standin|Lessons")
	bool RenameLesson(int64 Id, const FString& NewName);

	UFUNCTION(BlueprintCallable, Category = "Standin|Lessons")
	bool MuteLesson(int64 Id, bool bMuted);

	UFUNCTION(BlueprintCallable, Category = "Standin|Lessons")
	bool RemoveLesson(int64 Id);

	/** Takes back the latest change. False if there was none. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Lessons")
	bool UndoChange();

	UFUNCTION(BlueprintCallable, Category = "Standin|Lessons")
	bool SaveToFile(const FString& Path);

	/** Replaces every lesson. */
	UFUNCTION(BlueprintCallable, Category = "Standin|Lessons")
	bool LoadFromFile(const FString& Path);

private:
	friend class UStandinAgentComponent;

	/** Null if there is nothing to open. Without a schema, the lessons keep their own. */
	TSharedPtr<standin::Lessons> Open(const standin::Schema* Schema = nullptr);
	/** Copies any change into File. */
	void Store();
	void Keep(const TArray<uint8>& Bytes);

	TSharedPtr<standin::Lessons> Native;
	/** The schema and the settings that it was opened with. */
	FString OpenedFor;
	uint64 StoredRevision = 0;
};
