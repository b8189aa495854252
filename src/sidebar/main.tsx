// The server appends the element that names the task after this script. Google may write the page into
// a frame that has already loaded, so this waits for that element and not for an event.
function start(): void {
  const named = document.getElementById("task");
  if (!named) return void setTimeout(start, 10);
  render(<App firstTask={named.dataset.task as Task} />, document.getElementById("app") as HTMLElement);
}
start();
