#include "StandinFactories.h"

#include "Misc/FeedbackContext.h"
#include "Misc/FileHelper.h"
#include "StandinAssets.h"

// Each file is checked on a scratch object first, so that a bad one leaves an existing asset as it was.

namespace
{
template <class T>
T* ImportStandinFile(UClass* InClass, UObject* InParent, FName InName, EObjectFlags Flags, const uint8* Buffer,
                     const uint8* BufferEnd, FFeedbackContext* Warn)
{
	T* Scratch = NewObject<T>();
	const FString Problem = Scratch->SetFile(TArray<uint8>(Buffer, static_cast<int32>(BufferEnd - Buffer)));
	if (!Problem.IsEmpty())
	{
		Warn->Logf(ELogVerbosity::Error, TEXT("%s: %s"), *InName.ToString(), *Problem);
		return nullptr;
	}
	T* Asset = NewObject<T>(InParent, InClass, InName, Flags);
	Asset->File = MoveTemp(Scratch->File);
	return Asset;
}
} // namespace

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
	return ImportStandinFile<UStandinPolicy>(InClass, InParent, InName, Flags, Buffer, BufferEnd, Warn);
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

UStandinNavMapFactory::UStandinNavMapFactory()
{
	SupportedClass = UStandinNavMap::StaticClass();
	bEditorImport = true;
	Formats.Add(TEXT("navmap;Standin map"));
}

UObject* UStandinNavMapFactory::FactoryCreateBinary(UClass* InClass, UObject* InParent, FName InName,
                                                    EObjectFlags Flags, UObject*, const TCHAR*, const uint8*& Buffer,
                                                    const uint8* BufferEnd, FFeedbackContext* Warn)
{
	return ImportStandinFile<UStandinNavMap>(InClass, InParent, InName, Flags, Buffer, BufferEnd, Warn);
}
