using System;
using Standin;
using Standin.Core;
using UnityDouble;
using UnityEngine;
using static Program;

/// <summary>The scene of tests/parity/scene.h, through the components.</summary>
static class Parity
{
    public static void Print()
    {
        StandinManager manager = Spawn<StandinManager>(it => (it.preset, it.stepOnWorker) = ("tactical-shooter", true));
        foreach (int side in new[] { -1, 1 })
        {
            Block(new Vector3(16 * side, 4, 0), new Vector3(2, 99, 99));
            Block(new Vector3(0, 4 + 5 * side, 0), new Vector3(99, 2, 99));
            Block(new Vector3(0, 4, 21 * side), new Vector3(99, 99, 2));
        }
        StandinAgent bot = SpawnAgent(it => (it.policy, it.seed, it.GetComponent<StandinEntityTag>().team) = (Untrained, 7, 1));
        bot.temperature = 0.0625f;
        StandinSoundEmitter foe = Spawn<StandinEntityTag>(it => it.team = 2).gameObject.AddComponent<StandinSoundEmitter>();

        Loop.BeginFrame();
        for (int frame = 0; frame < 640; frame++)
        {
            bot.transform.position = new Vector3(2 - frame % 128 / 32f, 1, -8 + frame / 64f);
            bot.transform.localEulerAngles = new Vector3(0, frame % 240 * 1.5f, 0);
            bot.view.localEulerAngles = new Vector3((20 - frame % 40) * 0.5f, 0, 0);
            bot.SetFeature("health", 100 - frame / 8f);
            foe.transform.position = new Vector3(-6 + frame / 64f, 1, 5);
            if (frame % 25 == 0) foe.Emit();
            Loop.EndFrame();

            Loop.BeginFrame();
            int buttons = 0, bit = 0;
            foreach (string button in manager.Schema.Names(Field.Button)) buttons |= (bot.GetButton(button) ? 1 : 0) << bit++;
            Console.WriteLine($"{Bits(bot.Turn.x):x8} {Bits(bot.Turn.y):x8} {buttons:x3}");
        }
        Loop.Restart();
        Check(Loop.Errors.Count + Loop.Warnings.Count == 0);
    }

    static int Bits(float value) => value == 0 ? 0 : BitConverter.SingleToInt32Bits(value);
}
