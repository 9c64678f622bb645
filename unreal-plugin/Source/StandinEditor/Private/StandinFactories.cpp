#include "StandinFactories.h"

#include "Misc/FeedbackContext.h"
#include "Misc/FileHelper.h"
#include "StandinAssets.h"

// Each file is checked on a scratch object first, so that a bad one leaves an existing asset as it was.

UStandinPolicyFactory::UStandinPolicyFactory()
{
	SupportedClass = UStandinPolicy::StaticClass();
	bEditorImport = true;
	Formats.Add(TEXT("standin;Standin policy"));
}

UObject* UStandinPolicyFactory::FactoryCreateBinary(UClass* InClass, UObject* InParent, FName InName,
                                                    EObjectFlags Flags, UObject*, const TCHAR*, const uint8*& Buffer,
                                                    const uint8* BufferEnd, FFeedbackContext* Warn)
{
	UStandinPolicy* Scratch = NewObject<UStandinPolicy>();
	const FString Problem = Scratch->SetFile(TArray<uint8>(Buffer, static_cast<int32>(BufferEnd - Buffer)));
	if (!Problem.IsEmpty())
	{
		Warn->Logf(ELogVerbosity::Error, TEXT("%s: %s"), *InName.ToString(), *Problem);
		return nullptr;
	}
	UStandinPolicy* Policy = NewObject<UStandinPolicy>(InParent, InClass, InName, Flags);
	Policy->File = MoveTemp(Scratch->File);
	return Policy;
}

UStandinSchemaFactory::UStandinSchemaFactory()
{
	SupportedClass = UStandinSchema::StaticClass();
	bEditorImport = true;
	Formats.Add(TEXT("standinschema;Standin schema"));
}

UObject* UStandinSchemaFactory::FactoryCreateBinary(UClass* InClass, UObject* InParent, FName InName,
                                                    EObjectFlags Flags, UObject*, const TCHAR*, const uint8*& Buffer,
                                                    const uint8* BufferEnd, FFeedbackContext* Warn)
{
	UStandinSchema* Scratch = NewObject<UStandinSchema>();
	FFileHelper::BufferToString(Scratch->Toml, Buffer, static_cast<int32>(BufferEnd - Buffer));
	const FString Problem = Scratch->FindProblem();
	if (!Problem.IsEmpty())
	{
		Warn->Logf(ELogVerbosity::Error, TEXT("%s: %s"), *InName.ToString(), *Problem);
		return nullptr;
	}
	UStandinSchema* Schema = NewObject<UStandinSchema>(InParent, InClass, InName, Flags);
	Schema->Toml = Scratch->Toml;
	return Schema;
}
