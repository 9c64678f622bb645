namespace Standin.Core
{
    /// <summary>How far an actor has come with the resource that it wants.</summary>
    public enum Phase
    {
        Idle = (int)Native.PhaseIdle,
        Approaching = (int)Native.PhaseApproaching,
        Waiting = (int)Native.PhaseWaiting,
        /// <summary>It is its turn, and it is going in.</summary>
        Engaging = (int)Native.PhaseEngaging,
        /// <summary>It is using the resource, until it leaves.</summary>
        Engaged = (int)Native.PhaseEngaged,
    }

    /// <summary>Where an actor stands while it waits.</summary>
    public enum WaitingStyle
    {
        InLine = (int)Native.WaitingInLine,
        Crowding = (int)Native.WaitingCrowding,
        InPlace = (int)Native.WaitingInPlace,
    }

    public unsafe partial struct StandinResourceDef
    {
        public void SetPosition(Point place) => (Position[0], Position[1], Position[2]) = (place.X, place.Y, place.Z);
    }

    public unsafe partial struct StandinActorStatus
    {
        public Point GetDestination() => new Point(Destination[0], Destination[1], Destination[2]);
    }
}
