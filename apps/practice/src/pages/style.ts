import { html } from "../http/html.ts";

export const STYLE = html`<style>
:root { --ink: #17293b; --soft: #5b6c7d; --line: #dce3ea; --sea: #0b6e8a; --paper: #f5f8fa; }
* { box-sizing: border-box; }
body { margin: 0; font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); }
a { color: var(--sea); }
header { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 24px; padding: 12px 32px; background: #10283c; color: #b9cbd9; }
header a { color: inherit; text-decoration: none; }
header .brand { color: #fff; font-weight: 700; font-size: 17px; }
header nav { display: flex; gap: 20px; margin-left: auto; }
header nav a:hover { color: #fff; }
main { max-width: 920px; margin: 0 auto; padding: 20px 24px; }
main.narrow { max-width: 480px; padding-top: 56px; }
h1 { margin: 0 0 12px; font-size: 22px; }
h2 { margin: 24px 0 8px; font-size: 16px; }
p { margin: 0; overflow-wrap: anywhere; }
.soft { color: var(--soft); font-size: 13px; }
.card { display: grid; gap: 10px; align-content: start; margin-bottom: 12px; padding: 14px 16px; background: #fff; border: 1px solid var(--line); border-radius: 10px; }
.card h2 { margin: 0; }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(190px, 1fr)); gap: 0 12px; }
.cards .card { grid-template-rows: auto 1fr auto; }
.row { display: flex; flex-wrap: wrap; align-items: center; gap: 10px; }
.row > :first-child { font-weight: 600; }
.row input { flex: 1; width: auto; font-weight: 400; }
.answer { padding-top: 10px; border-top: 1px solid var(--line); }
.badge { padding: 1px 10px; border-radius: 99px; background: #e8edf2; color: #43556a; font-size: 12px; font-weight: 600; }
.connected, .succeeded, .active, .passed { background: #dcf4e6; color: #14653a; }
.failed { background: #fde5e3; color: #a3261b; }
.running, .open { background: #fdf0cf; color: #7a5200; }
.file { padding: 3px 12px; border: 1px solid var(--line); border-radius: 6px; background: var(--paper); text-decoration: none; }
.code { font: 700 28px ui-monospace, monospace; letter-spacing: 3px; }
label { display: grid; gap: 4px; font-weight: 600; font-size: 13px; }
input, select, textarea { width: 100%; padding: 8px 10px; border: 1px solid #b9c5d0; border-radius: 6px; background: #fff; font: 15px system-ui, sans-serif; }
button, .button { justify-self: start; padding: 8px 16px; border: 0; border-radius: 6px; background: var(--sea); color: #fff; font: 600 14px system-ui, sans-serif; text-decoration: none; cursor: pointer; }
button.quiet { background: #e3ebf1; color: var(--ink); }
pre { margin: 6px 0 0; white-space: pre-wrap; overflow-wrap: anywhere; }
</style>`;
