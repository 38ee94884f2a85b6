"""How the printed report looks. A child's sheet must fit Letter's height and A4's width."""

STYLE = """
@page { margin: 12mm }
* { box-sizing: border-box; margin: 0; padding: 0 }
* { print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { font: 9.5pt/1.25 system-ui, sans-serif; color: #33203a }
.art { position: absolute; width: 0; height: 0 }
section { padding: 0 1px } section + section { break-before: page }
header { display: flex; align-items: center; gap: 1em; padding-bottom: .6em }
header { border-bottom: 2pt solid #8a3fc0 }
header div { flex: 1; min-width: 0 }
header .picture { width: 4.8em; height: 4.8em }
h1 { font-size: 1.9em; line-height: 1.15 }
bdi { overflow-wrap: anywhere }
.stamp { text-align: right } .stamp b, .next b, .tip b { display: block }
h2 { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline }
h2 { font-size: 1.2em; color: #63289a; margin: .8em 0 .3em }
small, footer { font-size: 8pt; font-weight: normal; color: #5c4a62 }
footer { margin-top: .8em }
table { border-collapse: collapse; width: 100% }
tr { break-inside: avoid }
th { text-align: left }
.pictured { display: flex; align-items: center; gap: .5em }
.picture, .swatch, .number { flex: none; width: 2.2em; height: 2.2em }
.swatch, .number { display: inline-block; border: 1px solid #5c4a62; border-radius: 50% }
.number { line-height: 2.1em; text-align: center; background: #fff8ec }
.empty { padding: 1em; border: 1px dashed #8d7f92; border-radius: .7em }
.pair { display: grid; grid-template-columns: 5fr 3fr; gap: 0 1.8em }
.news, .next { display: grid; gap: .45em 1em }
.news { grid-template-columns: 1fr 1fr } .news small { white-space: nowrap }
.next { grid-auto-rows: 1fr } .next .picture { width: 3.8em; height: 3.8em }
.tip { margin-top: .9em; padding: .5em .9em; border: 1px solid #2470ce; border-radius: .7em }
.tip { background: #eef5fd }
.weeks { table-layout: fixed; text-align: center }
.weeks tr > :first-child { width: 24%; text-align: left }
.weeks th { font-weight: normal }
.weeks tr + tr { border-bottom: 1px solid #d9d0dc }
.weeks .picture { width: 1.55em; height: 1.55em; margin: 1px 0 }
.bars td { vertical-align: bottom; font-weight: bold }
.bars div { width: 56%; margin: auto; background: #2470ce; border-radius: .35em .35em 0 0 }
.dates th { text-align: center; font-size: 8pt; font-weight: bold; border-top: 1px solid; padding: .2em 0 }
.skills th { width: 10.5em; padding: .25em .5em 0 0; vertical-align: top }
.skills td { padding: .15em 0 } .skills tr { border-top: 1px solid #d9d0dc }
.chip { display: inline-block; margin: 1px 0; padding: 0 .45em; font-size: 8pt; line-height: 1.5 }
.chip { border: 1px solid #33203a; border-radius: 1em; color: #33203a }
.known { background: #bfe6cc; font-weight: bold } .learning { background: #fff3cf }
.unmet { border: 1px dotted #8d7f92; color: #5c4a62 }
.overview { font-size: 8.5pt } .overview tr { border-bottom: 1px solid #d9d0dc }
.overview th, .overview td { padding: .45em .9em .45em 0 }
.overview thead th { vertical-align: bottom; padding-top: 1em }
.overview tbody th { width: 25% }
.overview td { white-space: nowrap } .overview td:last-child { white-space: normal; width: 22%; padding: 0 }
.meter { width: 5.6em; margin-top: .15em; border: 1px solid #8d7f92; border-radius: 1em; overflow: hidden }
.meter div { height: .4em; background: #1e8a46 }
@media screen {
  body { background: #f3edf5; font-size: 11pt }
  section { max-width: 62em; margin: 1.5em auto; padding: 2.5em; background: #fff; border-radius: 1em }
  section { overflow-x: auto }
  small, footer, .chip, .dates th, .overview { font-size: 9.5pt }
}
@media screen and (max-width: 40em) {
  section { padding: 1em } .pair, .news { grid-template-columns: 1fr }
  .weeks { font-size: 8.5pt } .weeks .picture { display: none } .dates th { font-size: 7.5pt }
  .skills th { width: auto }
}
"""
