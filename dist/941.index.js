"use strict";exports.id=941,exports.ids=[941],exports.modules={43941:(function(Nn,F,m){m.r(F),m.d(F,{renderFailure:function(){return Bn},renderMarkdown:function(){return En}});var Y=m(40852),f=m(32682),S=m(56604),
v=m(14659);function L(o,n,t,s){const{items:r,row:c,noun:e,columns:i=""}=o;return{start:n+i,end:t,count:r.length,row:a=>c(r[a]),noun:e,priority:s}}function p(o,n,t="folded"){return L(n,`<details><summa\
ry>${o}</summary>

`,`
</details>
`,t)}function x(o,n,t,s){const r=n.items.length>t+2?t:n.items.length,c=n.items.slice(r);return[L({...n,items:n.items.slice(0,r)},`### ${o}

`,"",s),p((0,f.hS)(c.length,`more ${n.noun}`),{...n,items:c},s==="blocking"?s:"folded")]}function A(o,n){return L({items:o?[o]:[],row:t=>t,noun:n},"","","shown")}var q=m(62634),_=m(34428),C=m(15299),nn=m(
38096),l=m(46156),j=m(62784),w=m(24086),d=m(51595);const tn=160,en=10,on=4,T=100,sn=`| Change | Item | Details |
|:--|:--|:--|
`,U=({path:o,start_line:n,end_line:t})=>({path:o,line:n,lastLine:t}),X=o=>o===null?"_none_":(0,l.p7)(o),B=o=>`**${(0,l.p7)((0,S.cz)(o,d.VZ))||"(no text)"}**`,I=o=>`- ${o.filter(Boolean).join(`  
  `)}
`;function rn(o,n){return o!==null&&!o.includes(" ")&&!o.endsWith(`:${n}`)&&o!==n}function cn({kind:o,text:n,before:t}){const s=`${B(n)} (${(0,l.p7)(o)})`;return t===void 0?[s]:[`_Before:_ ${(0,l.p7)(
(0,S.cz)(t,d.VZ))}`,`_After:_ ${s}`]}function R(o){const{first:n,more:t}=(0,C.h)(o,en,d.VZ);return[...n.flatMap(({field:r,values:c})=>{if(!c)return[`${(0,l.D9)(r)} differs`];const[e,i]=c.map(X),a=(0,d.
ZO)(o,r);return!a&&c.join("").length<=d.LV?[`${(0,l.D9)(r)}: ${e} \u2192 ${i}`]:[...a?[]:[(0,l.D9)(r)],`_Before:_ ${e}`,`_After:_ ${i}`]}),...(0,d.lk)(t)]}class W{report;options;showsEdit;deleted;constructor(n,t,s=()=>!0){
this.report=n,this.options=t,this.showsEdit=s,this.deleted=new Set(n.documents.filter(({status:r})=>r==="deleted").map(({path:r})=>r))}link(n,{path:t,line:s,lastLine:r,atBase:c=this.deleted.has(t)}){const e=c?
this.report.base:this.report.head,i=this.options.links?.repositoryUrl;return i===void 0||e===null?null:`[${n}](${i.replace(/\/$/,"")}/blob/${e}/${(0,l.RF)(t,s,r)})`}place(n){const{path:t,line:s,lastLine:r}=n,
c=(0,l.D9)((0,_.Gy)(t,s?{start:s,end:Math.max(s,r??s)}:null));return this.link(c,n)??c}command=(n,t)=>this.options.commands&&!t?`comment ${(0,l.D9)(`/evidence ${n}`)}`:`run ${(0,l.D9)(`evidence-check ${n}`)}`;entry(n){
return"diagnostic"in n&&n.diagnostic.gone&&n.alike?(0,nn.S)(n.diagnostic,n.alike,t=>this.place(t)):"diagnostic"in n?this.diagnostic(n):this.change(n)}diagnostic({diagnostic:n,change:t,alike:s=[]}){const{
message:r,detail:c=r,finding:e,decision:i}=n,a=(0,v.ek)(n).map(M=>this.place(U(M))),u=(0,f.KE)(a)||e?.place&&(0,l.D9)(e.place);if(i&&(0,d.lH)(n))return`- ${[...(0,d.BB)(n).map(({text:E})=>B(E)),(0,l.p7)(
(0,d.II)(i)),u].filter(Boolean).join(" ")}
`;const h=[t?.headline&&B(t.headline),e&&[B((0,d.f$)(e)),u].filter(Boolean).join(" at "),(0,l.p7)((0,d.n6)(e)),...(0,d._v)([n,...s]).flatMap(cn),[!e&&u,(0,l.nv)(c)].filter(Boolean).join(": ")],D=[...t?
R(t):[],i&&(0,l.p7)((0,d.II)(i)),(0,j.sk)(n,this.command,s),`<sub>${this.source(n)}</sub>`],g=this.showsEdit(n)?this.edit(n):"";return g===""?I([...h,...D]):`${I(h)}${g}  ${I(D).slice(2)}`}edit({edit:n,
cited:t}){if(n===void 0)return"";const{lines:s,rest:r}=(0,d.fu)(n),c=r?[(t&&this.link((0,l.p7)(r),U(t)))??(0,l.p7)(r),""]:[];return["",...(0,l.p0)(s,"diff"),"",...c].map(e=>`${e&&`  ${e}`}
`).join("")}source({level:n,rule:t,path:s,line:r,blocking:c,origin:e,finding:i,identity:a}){return[`${(0,f.Iu)(n)} ${(0,l.D9)(t)}`,i&&a&&`for ${(0,l.D9)(a)}`,s!==null&&`in ${this.place({path:s,line:r})}`,
c&&e==="inherited"&&d._u].filter(Boolean).join(" ")}change(n){const{change:t}=n,{finding:s,headline:r,note:c}=t,e=(0,d.dW)(t)?"":`: ${(0,S.cz)((0,w.TJ)(t),d.VZ)}`,i=(0,v.rm)(n);return I([`${B(`${r??(0,w.
pG)(t)}${e}`)}${s?.place?` at ${(0,l.D9)(s.place)}`:""}`,(0,l.p7)((0,d.n6)(s)),c&&(0,l.p7)((0,f.Iu)(c)),...R(t),`<sub>${i.atBase?"Was in":"In"} ${this.place(i)}</sub>`])}remark(n,t,s=""){return`- ${t===
null?"":`${this.place({path:t})}${s===""?"":` at ${(0,l.D9)(s)}`}: `}${(0,l.nv)(n)}`}tableRow(n,t){const{change:s,document:r}=n,{note:c,identity:e,name:i,finding:a}=s,{first:u,more:h}=(0,C.h)(s,on,T),
D=[...t?[`In ${(0,l.D9)(r.path)}`]:[],...a?.place?[`At ${(0,l.D9)(a.place)}`]:[],...c?[(0,l.p7)((0,f.Iu)(c))]:[],...u.map(({field:O,values:$})=>$?`${(0,l.D9)(O)}: ${$.map(X).join(" \u2192 ")}`:`${(0,l.
D9)(O)} differs`),...(0,d.lk)(h),...u.length===0&&rn(e,i)?[(0,l.D9)((0,S.cz)(e,T))]:[]],g=(0,v.rm)(n),M=(0,l.p7)((0,S.cz)((0,w.TJ)(s),tn)),E=g.line===null?"":` (${g.atBase?"was at ":""}line ${g.line})`;
return`| ${(0,l.p7)((0,w.pG)(s))} | ${this.link(M,g)??M+E} | ${D.join("<br>")} |`}}const an=12,V=5;function z(o,n,t,s){return{items:o,row:r=>n.tableRow(r,s),noun:t,columns:sn}}function ln({entries:o,omitted:n}){
const t=new Map,s=(e,i,a)=>{const u=t.get(e)??new Map;t.set(e,u.set(i,(u.get(i)??0)+a))};for(const{change:e}of o)s(e.collection,e.kind,1);for(const{collection:e,kind:i,count:a}of n)s(e,i,a);const r=w.
GW.filter(e=>[...t.values()].some(i=>i.has(e)));return[["Items",...r.map(e=>(0,f.Iu)(w.Pv[e]))],[":--",...r.map(()=>"--:")],...Array.from(t,([e,i])=>[(0,l.p7)((0,f.Iu)((0,w.lt)(e)[1])),...r.map(a=>i.has(
a)?(0,f.zD)(i.get(a)??0):"")])].map(e=>`| ${e.join(" | ")} |`).join(`
`)}function un(o,n){const{document:t,entries:s,total:r}=o,c=`### Changes in ${n.place({path:t.path})} (${(0,f.zD)(r)})

`,e=i=>z(i,n,"change",!1);return r<=an?[L(e(s),c,"","shown")]:[A(c+ln(o),"overview"),...Array.from((0,q.$z)(s,({change:i})=>i.kind),([i,a])=>p(`${(0,f.zD)(a.length)} ${w.Pv[i]}`,e(a)))]}function fn(o,n){
const t=o.slice(V),s=t.reduce((c,e)=>c+e.total,0),r=t.flatMap(({entries:c})=>c);return[...o.slice(0,V).flatMap(c=>un(c,n)),p(`${(0,f.hS)(s,"change")} in ${(0,f.hS)(t.length,"more document")}`,z(r,n,"c\
hange",!0))]}const k=o=>Buffer.byteLength(o),G=o=>`
\u2026 and ${(0,f.zD)(o)} more.
`;function Z(o,n,t){const s=new Map(o.map(e=>[e,[]]));let r=n;const c=e=>{const i=s.get(e)??[];if(i.length===e.count)return!1;const a=`${e.row(i.length)}
`,u=k(a)+(i.length===0?k(`
${e.start}${e.end}`)+t(e):0);return u>r?!1:(r-=u,i.push(a),!0)};for(const e of o.filter(({priority:i})=>i==="blocking"))for(let i=0;i<e.count;i++)if(!c(e))return[...s.values()];for(const e of["leading",
"shown","folded"]){let i=o.filter(a=>a.priority===e);for(;i.length>0;)i=i.filter(c)}return[...s.values()]}function H(o,n){return o.map(({start:t,end:s,count:r},c)=>{const e=n[c]??[];return e.length===
0?"":`
${t}${e.join("")}${e.length<r?G(r-e.length):""}${s}`}).join("")}function K(o,n,t){const s=new Map;for(const[c,{noun:e,count:i}]of o.entries()){const a=i-(n[c]?.length??0);a>0&&s.set(e,(s.get(e)??0)+a)}
const r=Array.from(s,([c,e])=>(0,f.hS)(e,c));return r.length===0?"":`
**Left out to fit:** ${(0,f.KE)(r)}. ${t}
`}function dn(o,n,t,s){const r=t-k(o),c=Z(n,r,()=>0);if(r>=0&&n.every(({count:u},h)=>c[h]?.length===u))return o+H(n,c);const e=k(K(n,[],s)),i=Z(n,r-e,({count:u})=>k(G(u))),a=o+H(n,i)+K(n,i,s);return hn(
a,t)}function hn(o,n){const t=Buffer.from(o).subarray(0,Math.max(n,0));return t.subarray(0,t.lastIndexOf(`
`)+1).toString()}var mn=m(92580),b=m(99894),$n=m(92309);const gn=25,P=10,pn=5,J=3,Dn=4e3,y=o=>`> ${(0,l.nv)(o)}`;function Q({documents:o,quiet_documents:n,mode:t,base:s,head:r}){const c=(0,f.hS)(n??o.
filter(({status:a})=>a!=="skipped").length,"document"),e=a=>(0,l.D9)(a.slice(0,7));return`${[t==="audit"?`Audit of ${c}`:c,r!==null&&`at ${e(r)}`,s!==null&&t!=="audit"&&`against ${e(s)}`].filter(Boolean).
join(" ")}.`}function wn(o,n){const t=(0,l.p7)((0,$n.z)(o,n));if(!(0,b.oA)(n))return`**Evidence Check: ${t}.** ${Q(o)}`;const s=(0,f.hS)(o.counts.blocking,"blocking problem"),r=o.conclusion==="failure"?
`failed: ${s}`:"found nothing that blocks";return`## ${t}

**Evidence Check ${r}.** ${Q(o)}`}function N({entries:o},n,t){return{items:(0,v.zs)(o),row:s=>n.entry(s),noun:t}}function vn({mode:o},n,t){const s=(r,c,e,i=1/0)=>{const a=n[r].entries.findLastIndex(h=>(0,v.
IQ)(h)<(0,Y.qs)())+1,u=`${d.Ac[r]} (${(0,f.zD)(n[r].total)})`;return x(u,N(n[r],t,c),Math.max(i,a),e)};return[...s("blocking","blocking problem","blocking",gn),...s("doubts","stale citation","leading"),
A((0,j.$m)(n,o,t.command),"hint"),...s("decisions","decision","leading"),...s("detected","finding","leading",P),A((0,j.WP)(n,t.command),"hint"),...s("problems","non-blocking problem","shown",P)]}function Mn(o,n){
const{reworded:t,untracked:s,inherited:r,unchecked:c}=o;return[...(0,b.rr)(o).map(e=>p(e.label,N(e,n,"notice"))),p(`${(0,f.hS)(t.total,"change")} of wording only`,N(t,n,"wording change")),p(`${(0,f.hS)(
s.total,"untracked item")}, with no identity to compare by`,z(s.entries,n,"untracked item",!0)),p(`${(0,f.hS)(r.total,"problem")} inherited from the base`,N(r,n,"inherited problem")),p(`${(0,f.hS)(c.length,
"item")} not checked`,{items:c,row:({path:e,pointer:i,reason:a})=>n.remark(a,e,i),noun:"unchecked item"})]}function Sn(o,n,t){const s=new Set(o.documents.flatMap(({path:u,status:h})=>h==="refused"?u:[])),
r=({path:u})=>u===null||s.has(u),c=u=>({items:u,row:({path:h,text:D})=>t.remark(D,h),noun:"note"}),e=n.notes.filter(u=>!r(u)),i=n.quiet.map((u,h)=>h<J?t.place({path:u}):u),a=`Nothing to report in ${(0,f.
KE)(i,"and",J)}.`;return[p((0,f.hS)(e.length,"note"),c(e)),...x("Notes",c(n.notes.filter(r)),pn,"shown"),A(i.length>0&&(0,b.oA)(n)?a:null,"overview")]}function En(o,n={}){const{maxBytes:t=1/0,graph:s=!1,
notices:r=[]}=n,{whereTheRestIs:c="For the whole report, run `evidence-check check --format json`."}=n,e=(0,b.W4)(o),i=`${[wn(o,e),...r.map(y)].join(`

`)}
`,a=$=>[...vn(o,e,$),...fn(e.changed,$),A(s?(0,mn.D)(o):null,"graph"),...Mn(e,$),...Sn(o,e,$)],u=($,kn,Ln=i)=>{const In=new W(o,n,bn=>$.has(bn));return dn(Ln,a(In),kn,(0,l.nv)(c))},h=An(e),D=u(new Set(
h),h.length>0?1/0:t);if(Buffer.byteLength(D)<=t)return D;const g=`${i}
${y(`Some edits are left out to fit. ${c}`)}
`,M=new W(o,n);let E=t-Buffer.byteLength(u(new Set,1/0,g));const O=h.filter($=>(E-=Buffer.byteLength(M.edit($)),E>=0));return u(new Set(O),t,g)}function An({blocking:o,doubts:n,decisions:t,problems:s,
harmless:r,inherited:c}){return[o,n,t,s,r,c].flatMap(({entries:e})=>(0,v.o)((0,v.zs)(e))).filter(e=>e.edit!==void 0&&!(0,d.lH)(e))}function Bn(o,n=[]){return`${["## Evidence Check could not finish",(0,l.
nv)((0,S.cz)(o,Dn)),"The check fails because it has no result, not because of a fault that it found in a document.",...n.map(y)].join(`

`)}
`}})};
