"""The style sheet of a feedback page. It loads nothing, and prints in black and white."""

STYLES = """
*{box-sizing:border-box}
body{margin:0;background:#f3f4f6;color:#1f2933;
font:16px/1.5 system-ui,-apple-system,"Segoe UI",Helvetica,Arial,sans-serif}
main{max-width:54rem;margin:0 auto;padding:2rem 1rem}
h1,h2,h3,p,ul,dl,dd,figure{margin:0}
h1,h2,p,dd,td,li,figcaption{overflow-wrap:anywhere}
h1{font:600 1.75rem/1.25 Georgia,"Times New Roman",serif}
h2{font:600 1.3rem/1.3 Georgia,"Times New Roman",serif}
h3{margin:1.4rem 0 .45rem;font-size:.78rem;letter-spacing:.07em;text-transform:uppercase}
h3,dt,.quiet,.number,figcaption{color:#56606b}
header{display:flex;flex-wrap:wrap;gap:.5rem 1.5rem;justify-content:space-between;
align-items:center}
section,aside{margin-top:1.25rem;padding:1.25rem 1.5rem;background:#fff;
border:1px solid #d9dde3;border-radius:10px}
aside{padding:.8rem 1.5rem;border-left:5px solid #56606b}
aside h3{margin-top:0}
aside p,.task,.message{white-space:pre-line}
.result{display:flex;gap:.8rem;align-items:center;font-weight:600}
.total{font-size:1.4rem}
.accepted,.correct{--ink:#17663a;--tint:#e3f4e8}
.rejected,.false{--ink:#a8201a;--tint:#fdeceb}
.incomplete,.unjustified{--ink:#7a4f00;--tint:#fff4d9}
.review,.not-understood{--ink:#56399b;--tint:#f0ebfb}
.dependent,.corrected{--ink:#3f4b59;--tint:#edf0f3}
.badge{padding:.1rem .7rem;border:1px solid;border-radius:1rem;color:var(--ink);
background:var(--tint);font-size:.88rem;white-space:nowrap}
.question{display:flex;flex-wrap:wrap;gap:1rem 2rem;margin-top:.8rem;align-items:flex-start}
.words{flex:1 1 16rem}
.task{font:1.1rem/1.45 Georgia,"Times New Roman",serif}
dl{display:grid;grid-template-columns:auto 1fr;gap:.15rem .8rem;margin-top:.7rem;font-size:.93rem}
.image{max-width:100%}
.image svg{display:block;width:100%;height:auto}
.row{display:flex;flex-wrap:wrap;gap:.6rem 1rem;align-items:flex-end}
.words figure{margin-top:.5rem}
figcaption{margin-top:.25rem;font-size:.88rem}
table{width:100%;border-collapse:collapse}
td,th{padding:.4rem .6rem;border-top:1px solid #e4e7eb;text-align:left;vertical-align:baseline}
.lines{table-layout:fixed}
.lines tr:not(.correct){background:var(--tint)}
.number{width:3.2rem;text-align:right;font-size:.85rem;font-weight:400}
.verdict{width:11.5rem;color:var(--ink);font-size:.88rem;font-weight:600}
.verdict span{display:inline-block;width:1.3em}
.said{font:.9rem/1.5 ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace;white-space:pre-wrap}
.more td{padding-top:0;border:0}
.mistake{font-size:.93rem}
.more figure{width:fit-content;max-width:100%;margin:.55rem 0 .35rem;padding:.6rem .9rem;
background:#fff;border:1px solid #d9dde3;border-radius:8px}
.more figcaption{width:0;min-width:max(100%,14rem)}
.summary{margin-top:1rem;padding:.6rem .9rem;border-left:4px solid var(--ink);background:#f7f8fa}
.ending{display:flex;flex-wrap:wrap;gap:0 2.5rem}
.ending>div{flex:1 1 17rem}
.rubric th{padding-left:0;font-weight:400}
.rubric td{padding-right:0;text-align:right;white-space:nowrap}
ul{padding-left:1.2rem}
footer{margin-top:1.25rem;font-size:.85rem}
@media screen and (max-width:36rem){section,aside{padding:1rem .7rem}
.lines tr{display:grid;grid-template-columns:2.6rem minmax(0,1fr);align-items:baseline}
.lines tr:not(.more){border-top:1px solid #e4e7eb}.lines td,.number{width:auto;border:0}
.verdict{grid-column:2;padding-top:0}}
@media print{body{background:#fff;font-size:10.5pt}main{max-width:none;padding:0}
section{padding:1rem 0 0;border-width:1px 0 0;border-radius:0}
tr,figure,.question,.ending{break-inside:avoid}h3,header{break-after:avoid}
.more{break-before:avoid;break-inside:auto}.image{zoom:.7}}
"""
