"use strict";exports.id=941,exports.ids=[941],exports.modules={43941:(function(In,z,m){m.r(z),m.d(z,{renderFailure:function(){return Sn},renderMarkdown:function(){return vn}});var J=m(40852),d=m(32682),A=m(56604);
function I(o,n,t,s){const{items:i,row:r,noun:e,columns:c=""}=o;return{start:n+c,end:t,count:i.length,row:a=>r(i[a]),noun:e,priority:s}}function w(o,n,t="folded"){return I(n,`<details><summary>${o}</su\
mmary>

`,`
</details>
`,t)}function y(o,n,t,s){const i=n.items.length>t+2?t:n.items.length,r=n.items.slice(i);return[I({...n,items:n.items.slice(0,i)},`### ${o}

`,"",s),w((0,d.hS)(r.length,`more ${n.noun}`),{...n,items:r},s==="blocking"?s:"folded")]}function b(o,n){return I({items:o===null?[]:[o],row:t=>t,noun:n},"","","shown")}var Q=m(62634),Y=m(34428),F=m(15299),
q=m(38096),l=m(46156),$=m(24086),M=m(6357),f=m(51595);const _=160,nn=10,tn=4,C=100,en=`| Change | Item | Details |
|:--|:--|:--|
`,T=({path:o,start_line:n,end_line:t})=>({path:o,line:n,lastLine:t}),U=o=>o===null?"_none_":(0,l.p7)(o),k=o=>`**${(0,l.p7)((0,A.cz)(o,f.VZ))||"(no text)"}**`,L=o=>`- ${o.filter(Boolean).join(`  
  `)}
`;function on(o,n){return o!==null&&!o.includes(" ")&&!o.endsWith(`:${n}`)&&o!==n}function sn({kind:o,text:n,before:t}){const s=`${k(n)} (${(0,l.p7)(o)})`;return t===void 0?[s]:[`_Before:_ ${(0,l.p7)(
(0,A.cz)(t,f.VZ))}`,`_After:_ ${s}`]}function X(o){const{first:n,more:t}=(0,F.h)(o,nn,f.VZ);return[...n.flatMap(({field:i,values:r})=>{if(!r)return[`${(0,l.D9)(i)} differs`];const[e,c]=r.map(U),a=(0,f.
ZO)(o,i);return!a&&r.join("").length<=f.LV?[`${(0,l.D9)(i)}: ${e} \u2192 ${c}`]:[...a?[]:[(0,l.D9)(i)],`_Before:_ ${e}`,`_After:_ ${c}`]}),...(0,f.lk)(t)]}class x{report;options;showsEdit;deleted;constructor(n,t,s=()=>!0){
this.report=n,this.options=t,this.showsEdit=s,this.deleted=new Set(n.documents.filter(({status:i})=>i==="deleted").map(({path:i})=>i))}link(n,{path:t,line:s,lastLine:i,atBase:r=this.deleted.has(t)}){const e=r?
this.report.base:this.report.head,c=this.options.links?.repositoryUrl;return c===void 0||e===null?null:`[${n}](${c.replace(/\/$/,"")}/blob/${e}/${(0,l.RF)(t,s,i)})`}place(n){const{path:t,line:s,lastLine:i}=n,
r=(0,l.D9)((0,Y.Gy)(t,s?{start:s,end:Math.max(s,i??s)}:null));return this.link(r,n)??r}command=(n,t)=>this.options.commands&&!t?`comment ${(0,l.D9)(`/evidence ${n}`)}`:`run ${(0,l.D9)(`evidence-check ${n}`)}`;entry(n){
return"diagnostic"in n&&n.diagnostic.gone&&n.alike?(0,q.S)(n.diagnostic,n.alike,t=>this.place(t)):"diagnostic"in n?this.diagnostic(n):this.change(n)}diagnostic({diagnostic:n,change:t,alike:s=[]}){const{
message:i,detail:r=i,cited:e,causes:c,finding:a,decision:u}=n,h=(c??(e?[e]:[])).map(E=>this.place(T(E))),p=(0,d.KE)(h)||a?.place&&(0,l.D9)(a.place);if(u&&(0,f.lH)(n))return`- ${[...(0,f.BB)(n).map(({text:g})=>k(
g)),(0,l.p7)((0,f.II)(u)),p].filter(Boolean).join(" ")}
`;const D=[t?.headline&&k(t.headline),a&&[k((0,f.f$)(a)),p].filter(Boolean).join(" at "),a?.rationale&&(0,l.p7)((0,A.cz)(a.rationale,f.VZ)),...(0,f._v)([n,...s]).flatMap(sn),[!a&&p,(0,l.nv)(r)].filter(
Boolean).join(": ")],v=[...t?X(t):[],u&&(0,l.p7)((0,f.II)(u)),(0,f.sk)(n,this.command,s),`<sub>${this.source(n)}</sub>`],S=this.showsEdit(n)?this.edit(n):"";return S===""?L([...D,...v]):`${L(D)}${S}  ${L(
v).slice(2)}`}edit({edit:n,cited:t}){if(n===void 0)return"";const{lines:s,rest:i}=(0,f.fu)(n),r=i?[(t&&this.link((0,l.p7)(i),T(t)))??(0,l.p7)(i),""]:[];return["",...(0,l.p0)(s,"diff"),"",...r].map(e=>`${e&&
`  ${e}`}
`).join("")}source({level:n,rule:t,path:s,line:i,blocking:r,origin:e,finding:c,identity:a}){return[`${(0,$.Iu)(n)} ${(0,l.D9)(t)}`,c&&a&&`for ${(0,l.D9)(a)}`,s!==null&&`in ${this.place({path:s,line:i})}`,
r&&e==="inherited"&&f._u].filter(Boolean).join(" ")}change(n){const{change:t}=n,{finding:s,headline:i,note:r}=t,e=(0,f.dW)(t)?"":`: ${(0,A.cz)((0,$.TJ)(t),f.VZ)}`,c=(0,M.rm)(n);return L([`${k(`${i??(0,$.
pG)(t)}${e}`)}${s?.place?` at ${(0,l.D9)(s.place)}`:""}`,s?.rationale&&(0,l.p7)((0,A.cz)(s.rationale,f.VZ)),r&&(0,l.p7)((0,$.Iu)(r)),...X(t),`<sub>${c.atBase?"Was in":"In"} ${this.place(c)}</sub>`])}remark(n,t,s=""){
return`- ${t===null?"":`${this.place({path:t})}${s===""?"":` at ${(0,l.D9)(s)}`}: `}${(0,l.nv)(n)}`}tableRow(n,t){const{change:s,document:i}=n,{note:r,identity:e,name:c,finding:a}=s,{first:u,more:h}=(0,F.
h)(s,tn,C),p=[...t?[`In ${(0,l.D9)(i.path)}`]:[],...a?.place?[`At ${(0,l.D9)(a.place)}`]:[],...r?[(0,l.p7)((0,$.Iu)(r))]:[],...u.map(({field:E,values:g})=>g?`${(0,l.D9)(E)}: ${g.map(U).join(" \u2192 ")}`:
`${(0,l.D9)(E)} differs`),...(0,f.lk)(h),...u.length===0&&on(e,c)?[(0,l.D9)((0,A.cz)(e,C))]:[]],D=(0,M.rm)(n),v=(0,l.p7)((0,A.cz)((0,$.TJ)(s),_)),S=D.line===null?"":` (${D.atBase?"was at ":""}line ${D.
line})`;return`| ${(0,l.p7)((0,$.pG)(s))} | ${this.link(v,D)??v+S} | ${p.join("<br>")} |`}}const cn=12,R=5;function j(o,n,t,s){return{items:o,row:i=>n.tableRow(i,s),noun:t,columns:en}}function rn({entries:o,
omitted:n}){const t=new Map,s=(e,c,a)=>{const u=t.get(e)??new Map;t.set(e,u.set(c,(u.get(c)??0)+a))};for(const{change:e}of o)s(e.collection,e.kind,1);for(const{collection:e,kind:c,count:a}of n)s(e,c,a);
const i=$.GW.filter(e=>[...t.values()].some(c=>c.has(e)));return[["Items",...i.map(e=>(0,$.Iu)($.Pv[e]))],[":--",...i.map(()=>"--:")],...Array.from(t,([e,c])=>[(0,l.p7)((0,$.Iu)((0,$.lt)(e)[1])),...i.
map(a=>c.has(a)?(0,d.zD)(c.get(a)??0):"")])].map(e=>`| ${e.join(" | ")} |`).join(`
`)}function an(o,n){const{document:t,entries:s,total:i}=o,r=`### Changes in ${n.place({path:t.path})} (${(0,d.zD)(i)})

`,e=c=>j(c,n,"change",!1);return i<=cn?[I(e(s),r,"","shown")]:[b(r+rn(o),"overview"),...Array.from((0,Q.$z)(s,({change:c})=>c.kind),([c,a])=>w(`${(0,d.zD)(a.length)} ${$.Pv[c]}`,e(a)))]}function ln(o,n){
const t=o.slice(R),s=t.reduce((r,e)=>r+e.total,0),i=t.flatMap(({entries:r})=>r);return[...o.slice(0,R).flatMap(r=>an(r,n)),w(`${(0,d.hS)(s,"change")} in ${(0,d.hS)(t.length,"more document")}`,j(i,n,"c\
hange",!0))]}const B=o=>Buffer.byteLength(o),V=o=>`
\u2026 and ${(0,d.zD)(o)} more.
`;function W(o,n,t){const s=new Map(o.map(e=>[e,[]]));let i=n;const r=e=>{const c=s.get(e)??[];if(c.length===e.count)return!1;const a=`${e.row(c.length)}
`,u=B(a)+(c.length===0?B(`
${e.start}${e.end}`)+t(e):0);return u>i?!1:(i-=u,c.push(a),!0)};for(const e of o.filter(({priority:c})=>c==="blocking"))for(let c=0;c<e.count;c++)if(!r(e))return[...s.values()];for(const e of["leading",
"shown","folded"]){let c=o.filter(a=>a.priority===e);for(;c.length>0;)c=c.filter(r)}return[...s.values()]}function Z(o,n){return o.map(({start:t,end:s,count:i},r)=>{const e=n[r]??[];return e.length===
0?"":`
${t}${e.join("")}${e.length<i?V(i-e.length):""}${s}`}).join("")}function G(o,n,t){const s=new Map;for(const[r,{noun:e,count:c}]of o.entries()){const a=c-(n[r]?.length??0);a>0&&s.set(e,(s.get(e)??0)+a)}
const i=Array.from(s,([r,e])=>(0,d.hS)(e,r));return i.length===0?"":`
**Left out to fit:** ${(0,d.KE)(i)}. ${t}
`}function un(o,n,t,s){const i=t-B(o),r=W(n,i,()=>0);if(i>=0&&n.every(({count:u},h)=>r[h]?.length===u))return o+Z(n,r);const e=B(G(n,[],s)),c=W(n,i-e,({count:u})=>B(V(u))),a=o+Z(n,c)+G(n,c,s);return fn(
a,t)}function fn(o,n){const t=Buffer.from(o).subarray(0,Math.max(n,0));return t.subarray(0,t.lastIndexOf(`
`)+1).toString()}var dn=m(92580),hn=m(92309);const mn=25,H=10,$n=5,K=3,gn=4e3,O=o=>`> ${(0,l.nv)(o)}`;function P({documents:o,quiet_documents:n,mode:t,base:s,head:i}){const r=(0,d.hS)(n??o.filter(({status:a})=>a!==
"skipped").length,"document"),e=a=>(0,l.D9)(a.slice(0,7));return`${[t==="audit"?`Audit of ${r}`:r,i!==null&&`at ${e(i)}`,s!==null&&t!=="audit"&&`against ${e(s)}`].filter(Boolean).join(" ")}.`}function pn(o,n){
const t=(0,l.p7)((0,hn.z)(o,n));if(!(0,M.oA)(n))return`**Evidence Check: ${t}.** ${P(o)}`;const s=(0,d.hS)(o.counts.blocking,"blocking problem"),i=o.conclusion==="failure"?`failed: ${s}`:"found nothin\
g that blocks";return`## ${t}

**Evidence Check ${i}.** ${P(o)}`}function N({entries:o},n,t){return{items:(0,M.zs)(o),row:s=>n.entry(s),noun:t}}function Dn({mode:o},n,t){const s=(c,a,u,h=1/0)=>{const p=n[c].entries.findLastIndex(v=>(0,M.
IQ)(v)<(0,J.qs)())+1,D=`${f.Ac[c]} (${(0,d.zD)(n[c].total)})`;return y(D,N(n[c],t,a),Math.max(h,p),u)},i=[...n.blocking.entries,...n.doubts.entries].filter(({diagnostic:c})=>c.accept),r=o==="change"&&
i.length>1&&!i.some(({diagnostic:c})=>(0,f.RM)(c)),e=`If all of them are still true, ${t.command("accept --all")}.`;return[...s("blocking","blocking problem","blocking",mn),...s("doubts","stale citati\
on","leading"),b([r&&e,(0,f.kZ)(i,t.command)].filter(Boolean).join(" ")||null,"hint"),...s("decisions","decision","leading"),...s("detected","finding","leading",H),b((0,f.WP)(n.detected.entries,t.command),
"hint"),...s("problems","non-blocking problem","shown",H)]}function wn(o,n){const{reworded:t,untracked:s,inherited:i,unchecked:r}=o;return[...(0,M.rr)(o).map(e=>w(e.label,N(e,n,"notice"))),w(`${(0,d.hS)(
t.total,"change")} of wording only`,N(t,n,"wording change")),w(`${(0,d.hS)(s.total,"untracked item")}, with no identity to compare by`,j(s.entries,n,"untracked item",!0)),w(`${(0,d.hS)(i.total,"proble\
m")} inherited from the base`,N(i,n,"inherited problem")),w(`${(0,d.hS)(r.length,"item")} not checked`,{items:r,row:({path:e,pointer:c,reason:a})=>n.remark(a,e,c),noun:"unchecked item"})]}function Mn(o,n,t){
const s=new Set(o.documents.flatMap(({path:u,status:h})=>h==="refused"?u:[])),i=({path:u})=>u===null||s.has(u),r=u=>({items:u,row:({path:h,text:p})=>t.remark(p,h),noun:"note"}),e=n.notes.filter(u=>!i(
u)),c=n.quiet.map((u,h)=>h<K?t.place({path:u}):u),a=`Nothing to report in ${(0,d.KE)(c,"and",K)}.`;return[w((0,d.hS)(e.length,"note"),r(e)),...y("Notes",r(n.notes.filter(i)),$n,"shown"),b(c.length>0&&
(0,M.oA)(n)?a:null,"overview")]}function vn(o,n={}){const{maxBytes:t=1/0,graph:s=!1,notices:i=[]}=n,{whereTheRestIs:r="For the whole report, run `evidence-check check --format json`."}=n,e=(0,M.W4)(o),
c=`${[pn(o,e),...i.map(O)].join(`

`)}
`,a=g=>[...Dn(o,e,g),...ln(e.changed,g),b(s?(0,dn.D)(o):null,"graph"),...wn(e,g),...Mn(o,e,g)],u=(g,En,bn=c)=>{const kn=new x(o,n,Bn=>g.has(Bn));return un(bn,a(kn),En,(0,l.nv)(r))},h=An(e),p=u(new Set(
h),h.length>0?1/0:t);if(Buffer.byteLength(p)<=t)return p;const D=`${c}
${O(`Some edits are left out to fit. ${r}`)}
`,v=new x(o,n);let S=t-Buffer.byteLength(u(new Set,1/0,D));const E=h.filter(g=>(S-=Buffer.byteLength(v.edit(g)),S>=0));return u(new Set(E),t,D)}function An({blocking:o,doubts:n,decisions:t,problems:s,
harmless:i,inherited:r}){return[o,n,t,s,i,r].flatMap(({entries:e})=>(0,M.zs)(e)).flatMap(e=>"diagnostic"in e?e.diagnostic:[]).filter(e=>e.edit!==void 0&&!(0,f.lH)(e))}function Sn(o,n=[]){return`${["##\
 Evidence Check could not finish",(0,l.nv)((0,A.cz)(o,gn)),"The check fails because it has no result, not because of a fault that it found in a document.",...n.map(O)].join(`

`)}
`}})};
