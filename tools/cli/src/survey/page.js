const ANSWERS = ["Surely human", "Probably human", "Unsure", "Probably a bot", "Surely a bot"];
const STORE = `standin-survey-${data.survey}`;

function begin() {
  const draws = crypto.getRandomValues(new Uint32Array(data.clips.length + 2));
  const order = data.clips.map((_, index) => index).sort((a, b) => draws[a] - draws[b]);
  return { rater: draws.slice(-2).join("-"), order, answers: data.clips.map(() => null), position: 0 };
}

// A reload loses nothing, where the browser lets a page store anything.
function stored(action) {
  try { return action(sessionStorage); } catch { return null; }
}
const state = stored(store => JSON.parse(store.getItem(STORE))) ?? begin();

function update() {
  const given = state.answers.filter(answer => answer !== null).length;
  byId("back").disabled = state.position === 0;
  byId("next").disabled = state.position === data.clips.length - 1 || state.answers[state.order[state.position]] === null;
  byId("save").disabled = given === 0;
  byId("count").value = `${given} of ${data.clips.length} answered`;
  stored(store => store.setItem(STORE, JSON.stringify(state)));
}

function show(position) {
  const index = state.order[position], clip = data.clips[index];
  state.position = position;
  byId("position").textContent = `Clip ${position + 1} of ${data.clips.length}`;
  byId("stage").replaceChildren(clip.video ? html("video", { src: clip.video, controls: "" }) : replay(clip, true));
  byId("answers").replaceChildren(...ANSWERS.map((words, at) => {
    const button = html("input", { type: "radio", name: "answer" });
    button.checked = state.answers[index] === at + 1;
    button.onchange = () => { state.answers[index] = at + 1; update(); };
    return html("label", {}, button, " ", words);
  }));
  update();
}

byId("back").onclick = () => show(state.position - 1);
byId("next").onclick = () => show(state.position + 1);
byId("save").onclick = () => {
  const file = { format_version: data.formatVersion, survey: data.survey, rater: state.rater, answers: state.answers };
  file.saved_ms = Date.now();
  const href = URL.createObjectURL(new Blob([JSON.stringify(file)], { type: "application/json" }));
  html("a", { href, download: `answers-${state.rater}.json` }).click();
};
byId("about-replays").hidden = "video" in data.clips[0];
byId("about-foes").hidden = !data.clips.some(clip => clip.frames?.some(frame => frame[3].length));
show(state.position);
