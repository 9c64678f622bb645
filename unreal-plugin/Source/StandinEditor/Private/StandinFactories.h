#pragma once

#include "CoreMinimal.h"
#include "Factories/Factory.h"
#include "StandinFactories.generated.h"

/** Imports .standin files. */
UCLASS()
class UStandinPolicyFactory : public UFactory
{
	GENERATED_BODY()

public:
	UStandinPolicyFactory();
	virtual UObject* FactoryCreateBinary(UClass* InClass, UObject* InParent, FName InName, EObjectFlags Flags,
	                                     UObject* Context, const TCHAR* Type, const uint8*& Buffer,
	                                     const uint8* BufferEnd, FFeedbackContext* Warn) override;
};

/** Imports .standinschema files. */
UCLASS()
class UStandinSchemaFactory : public UFactory
{
	GENERATED_BODY()

public:
	UStandinSchemaFactory();
	virtual UObject* FactoryCreateBinary(UClass* InClass, UObject* InParent, FName InName, EObjectFlags Flags,
	                                     UObject* Context, const TCHAR* Type, const uint8*& Buffer,
	                                     const uint8* BufferEnd, FFeedbackContext* Warn) override;
};

/** Imports .navmap files. */
UCLASS()
class UStandinNavMapFactory : public UFactory
{
	GENERATED_BODY()

public:
	UStandinNavMapFactory();
	virtual UObject* FactoryCreateBinary(UClass* InClass, UObject* InParent, FName InName, EObjectFlags Flags,
	                                     UObject* Context, const TCHAR* Type, const uint8*& Buffer,
	                                     const uint8* BufferEnd, FFeedbackContext* Warn) override;
};
