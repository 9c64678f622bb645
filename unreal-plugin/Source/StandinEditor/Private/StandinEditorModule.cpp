#include "AssetToolsModule.h"
#include "HAL/PlatformMisc.h"
#include "HAL/PlatformProcess.h"
#include "IAssetTools.h"
#include "Misc/MessageDialog.h"
#include "Misc/ScopedSlowTask.h"
#include "Modules/ModuleManager.h"
#include "StandinRecorderComponent.h"
#include "StandinTraining.h"
#include "ToolMenus.h"

#define LOCTEXT_NAMESPACE "StandinEditor"

class FStandinEditorModule : public IModuleInterface
{
public:
	virtual void StartupModule() override
	{
		UToolMenus::RegisterStartupCallback(
		    FSimpleMulticastDelegate::FDelegate::CreateRaw(this, &FStandinEditorModule::AddMenu));
	}

	virtual void ShutdownModule() override
	{
		UToolMenus::UnRegisterStartupCallback(this);
		UToolMenus::UnregisterOwner(this);
	}

private:
	void AddMenu()
	{
		FToolMenuOwnerScoped Scope(this);
		FToolMenuSection& Section =
		    UToolMenus::Get()->ExtendMenu("LevelEditor.MainMenu.Tools")->FindOrAddSection("Standin");
		Section.AddMenuEntry(
		    "StandinTrain", LOCTEXT("Train", "Train Standin Policy"),
		    LOCTEXT("TrainTip",
			        "Trains on every recording in Saved/Standin, and imports the policy as /Game/Standin/Bot."),
		    FSlateIcon(), FUIAction(FExecuteAction::CreateStatic(&FStandinEditorModule::Train)));
	}

	static void Train()
	{
		FStandinTrainingSettings Settings;
		Settings.Threads = FMath::Max(1, FPlatformMisc::NumberOfCores() - 1);
		UStandinTraining* Training =
		    UStandinTraining::StartTraining(UStandinRecorderComponent::FindRecordings(), nullptr, Settings);
		WaitFor(*Training);
		const FString Path = UStandinRecorderComponent::GetRecordingsFolder() / TEXT("Bot.standin");
		const FText Outcome = FText::FromString(Training->GetOutcome());
		if (Training->SavePolicy(Path))
		{
			const TArray<FString> Files = {Path};
			FModuleManager::LoadModuleChecked<FAssetToolsModule>("AssetTools")
			    .Get()
			    .ImportAssets(Files, TEXT("/Game/Standin"));
		}
		FMessageDialog::Open(EAppMsgType::Ok, Outcome);
	}

	/** Cancelling keeps the best epoch so far. */
	static void WaitFor(UStandinTraining& Training)
	{
		FScopedSlowTask Progress(1.f, LOCTEXT("Training", "Training a Standin policy"));
		Progress.MakeDialog(true);
		for (float Shown = 0; !Training.IsDone(); FPlatformProcess::Sleep(0.05f))
		{
			const float Now = FMath::Clamp(Training.GetFraction(), Shown, 0.99f);
			Progress.EnterProgressFrame(Now - Shown);
			Shown = Now;
			if (Progress.ShouldCancel())
			{
				Training.StopEarly();
			}
		}
	}
};

IMPLEMENT_MODULE(FStandinEditorModule, StandinEditor)

#undef LOCTEXT_NAMESPACE
