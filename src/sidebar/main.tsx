import { render } from "preact";
import "./style.css";

render(<h1>Trendline Explained</h1>, document.getElementById("app") as HTMLElement);
