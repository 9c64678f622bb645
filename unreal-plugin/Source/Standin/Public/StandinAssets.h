#pragma once

#include "CoreMinimal.h"
#include "Engine/DataAsset.h"
#include "StandinPolicyTypes.h"
#include "StandinAssets.generated.h"

class UAssetImportData;

/** What characters sense and do. Import a .standinschema file, or create it as a data asset. */
UCLASS(BlueprintType)
class STANDIN_API UStandinSchema : public UDataAsset
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Standin", meta = (MultiLine = true))
	FString Toml;

#if WITH_EDITORONLY_DATA
	/** The file that it was imported from, or null. */
	UPROPERTY(VisibleAnywhere, Instanced, Category = "Import Settings")
	TObjectPtr<UAssetImportData> AssetImportData;
#endif

	/** Why the text is no schema; empty if it is one. */
	UFUNCTION(BlueprintCallable, BlueprintPure = false, Category = "Standin")
	FString FindProblem() const;

	/** Whether a policy senses its own previous action. */
	UFUNCTION(BlueprintCallable, BlueprintPure = false, Category = "Standin")
	bool SeesPreviousAction() const;
};

/** A trained network, imported from a .standin file. */
UCLASS(BlueprintType)
class STANDIN_API UStandinPolicy : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TArray<uint8> File;

#if WITH_EDITORONLY_DATA
	/** The file that it was imported from, or null. */
	UPROPERTY(VisibleAnywhere, Instanced, Category = "Import Settings")
	TObjectPtr<UAssetImportData> AssetImportData;
#endif

	/** Counts the changes to File, so that agents which are playing it take them up. */
	int32 Revision = 0;

	/** Its agents then take those up without losing their memories. */
	bool bIsPractising = false;

	/** Takes the bytes of a .standin file, stripped for shipping. Returns why it could not; empty on success. */
	UFUNCTION(BlueprintCallable, Category = "Standin")
	FString SetFile(const TArray<uint8>& Bytes);

	/** Like Set File, for a file such as Save Policy writes. */
	UFUNCTION(BlueprintCallable, Category = "Standin")
	FString LoadFromFile(const FString& Path);

	/** Like Set File, for the bytes of an ONNX model. The mapping and the schema may be empty. It logs its notes. */
	UFUNCTION(BlueprintCallable, Category = "Standin")
	FString SetFromOnnx(const TArray<uint8>& Model, const FString& Mapping, UStandinSchema* Schema);

	/** Below 1 a bot keeps more to its likeliest actions. Returns why it could not; empty on success. */
	UFUNCTION(BlueprintCallable, Category = "Standin")
	FString SetTemperature(float Temperature);

	/** It unpacks the network, so keep it out of Tick. All zero after a failure, which it logs. */
	UFUNCTION(BlueprintCallable, BlueprintPure = false, Category = "Standin")
	FStandinPolicyInfo GetInfo() const;

	/** The one that it was trained with, or null. */
	UFUNCTION(BlueprintCallable, BlueprintPure = false, Category = "Standin")
	UStandinSchema* CreateSchema() const;

	/** Whether it was trained with Goals, and so can be sent somewhere. It unpacks the network. */
	UFUNCTION(BlueprintCallable, BlueprintPure = false, Category = "Standin")
	bool TakesOrders() const;

	/** The names of the styles that it learned. It unpacks the network. */
	UFUNCTION(BlueprintCallable, BlueprintPure = false, Category = "Standin")
	TArray<FString> ListStyles() const;

	/** Plays every step of these .rec files before it returns. */
	UFUNCTION(BlueprintCallable, BlueprintPure = false, Category = "Standin")
	FStandinScore Score(const TArray<FString>& Recordings) const;

	/**
	 * A report on what drives it, where it strays and where it sticks, with advice; or why there is none. It takes
	 * seconds. Shown are the .rec files that it learned from, and Played those of its own play. With no Played, the
	 * steps that a policy took in Shown serve. Json gets the report's figures, and is empty after a failure.
	 */
	UFUNCTION(BlueprintCallable, BlueprintPure = false, Category = "Standin", meta = (AutoCreateRefTerm = "Played"))
	FString Diagnose(const TArray<FString>& Shown, const TArray<FString>& Played, FString& Json) const;

	/** Opens ONNX Runtime's shared library, by its path from the project's folder. Returns why it could not. */
	UFUNCTION(BlueprintCallable, Category = "Standin")
	static FString LoadOnnxRuntime(const FString& Path);
};

/** A baked map for paths, imported from a .navmap file. */
UCLASS(BlueprintType)
class STANDIN_API UStandinNavMap : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TArray<uint8> File;

#if WITH_EDITORONLY_DATA
	/** The file that it was imported from, or null. */
	UPROPERTY(VisibleAnywhere, Instanced, Category = "Import Settings")
	TObjectPtr<UAssetImportData> AssetImportData;
#endif

	/** Takes the bytes of a .navmap file. Returns why it could not; empty on success. */
	UFUNCTION(BlueprintCallable, Category = "Standin")
	FString SetFile(const TArray<uint8>& Bytes);
};
