(function(){var pt={51030:(function(U,B,e){"use strict";e.d(B,{Y:function(){return D},y:function(){return E}});const E={help:"Say what would change, and write nothing."},j={value:"PATH:START-END",repeats:!0,
help:"Where the evidence is now, when no lines clearly replaced it; or PATH#SYMBOL. Once for each such citation of one ID."},D={accept:{operands:"[ID\u2026]",takes:[0,1/0],summary:"Record that stateme\
nts are still true of edited code. An ID is an evidence key, a finding id or FILE#ID.",options:{all:{help:"Accept every citation that this change was warned of, but no inherited one."},at:j,note:{value:"\
TEXT",verbatim:!0,help:"Why it is still true. The reviewer sees it."},"dry-run":E}},dismiss:{operands:"[ID\u2026]",takes:[0,1/0],summary:"Record that a finding is a false positive or an accepted risk,\
 until its code changes.",options:{reason:{value:"REASON",choices:["false-positive","accepted-risk"],help:"Required, unless --undo."},note:{value:"TEXT",verbatim:!0,help:"Why. Required, unless --undo."},
until:{value:"YYYY-MM-DD",help:"The last day of the dismissal, in UTC."},rule:{value:"ID",repeats:!0,help:"Decide about all findings that this rule has now, and no later one."},undo:{help:"Remove the \
dismissal."},at:j,"dry-run":E}},resolve:{operands:"ID\u2026",takes:[1,1/0],summary:"Record that a finding is fixed. Its code must be stale or affected.",options:{note:{value:"TEXT",verbatim:!0,help:"H\
ow it was fixed. The reviewer sees it."},"dry-run":E}}}}),96098:(function(U,B,e){"use strict";e.d(B,{N:function(){return A},W:function(){return y}});var E=e(57975),j=e.n(E),D=e(93957),P=e(32682),I=e(47446),
T=e(75866);function A(l,a){const c=a.filter(r=>r.startsWith(l));return new I.Suggester().nearest(l,a)??(c.length===1?c[0]:void 0)}function y(l,a,c){const r=Object.entries(a.options).map(([x,{value:S}])=>[
x,{type:S?"string":"boolean"}]),{tokens:d}=(0,E.parseArgs)({args:c,options:Object.fromEntries(r),strict:!1,tokens:!0}),h=new Map,m=[];let p=m;for(const x of d){if(x.kind==="positional"&&p.push(x.value),
x.kind!=="option")continue;const S=Object.hasOwn(a.options,x.name)?a.options[x.name]:void 0;if(!S)throw v(l,a,(c[x.index]??"").replace(/=.*/s,""));const C=h.get(x.name)??[];if(C.length>0&&S.value&&!S.
repeats)throw new D.z(`--${x.name} is given twice. Keep one.`);const t=!S.verbatim&&!x.inlineValue&&x.value?.startsWith("--");C.push(f(x.name,S,t?void 0:x.value)),h.set(x.name,C),p=S.takesList?C:m}const[
i,w]=a.takes,o=m[w];if(m.length<i||o!==void 0){const x=o===void 0?`needs ${a.operands}`:`does not take ${(0,P.hD)(o)}`;throw new D.z(`\`${l}\` ${x}. Usage: ${(0,T.F)(l,a)}`)}const n=Object.keys(a.options).
find(x=>a.options[x]?.required&&!h.has(x));if(n)throw new D.z(`\`${l}\` needs --${n}. Usage: ${(0,T.F)(l,a)}`);return{operands:m,has:x=>h.has(x),value:x=>h.get(x)?.[0],values:x=>h.get(x)??[]}}function v(l,a,c){
const r=A(c.replace(/^-+/,""),[...Object.keys(a.options),"help"]),d=r?`Did you mean --${r}?`:`\`evidence-check ${l} --help\` lists its flags.`;return new D.z(`\`${l}\` has no flag ${(0,P.hD)(c)}. ${d}`)}
function f(l,{value:a,choices:c,verbatim:r},d){if(!a){if(d!==void 0)throw new D.z(`--${l} takes no value. Remove the "=" and what follows it.`);return""}if(d===void 0||d===""&&!r)throw new D.z(`--${l}\
 needs a value: ${c?(0,P.KE)(c,"or"):a}.`);if(!c||c.includes(d))return d;const h=A(d,c);throw new D.z(`--${l} takes ${(0,P.KE)(c,"or")}, not ${(0,P.hD)(d)}.${h?` Did you mean "${h}"?`:""}`)}}),75866:(function(U,B,e){
"use strict";e.d(B,{F:function(){return E},i:function(){return j}});function E(D,{operands:P,options:I}){const T=Object.entries(I).flatMap(([y,v])=>v.required?j(y,v):[]),A=Object.keys(I).length>T.length;
return["evidence-check",D,P,...T,A&&"[flags]"].filter(Boolean).join(" ")}function j(D,{value:P,choices:I,repeats:T,takesList:A}){const y=`--${D}${P?` ${I?.join("|")??P}`:""}`;return A?`${y}\u2026`:T?`${y}\
 [${y}]\u2026`:y}}),51652:(function(U,B,e){"use strict";e.d(B,{x:function(){return p}});var E=e(40852),j=e(32682),D=e(62634),P=e(19290);const I=1e3,T=1e4;function A(o){const n=({problem:x})=>["doubt",
"decision"].includes((0,P.QZ)(x.rule).section??"");return o.toSorted((x,S)=>Number(S.blocking)-Number(x.blocking)||+(x.origin==="inherited")-+(S.origin==="inherited")||Number(n(S))-Number(n(x))||E.YT[x.
level]-E.YT[S.level]||(0,E.qs)(x.problem.finding)-(0,E.qs)(S.problem.finding)).slice(0,I)}function y({leads:o,wordingOnly:n,kind:x}){return o?0:n||x==="untracked"?2:1}function v({kind:o,collection:n,wordingOnly:x,
leads:S,restated:C}){return`${o} ${n} ${!!x} ${!!S} ${!!C}`}function f(o){if(o.length<=T)return{changes:o,omitted:[]};const n=[...(0,D.$z)(o,v).values()],x=n.flatMap(t=>t.toSorted((s,b)=>(0,E.qs)(s.finding)-
(0,E.qs)(b.finding)).slice(0,T).map((s,b)=>({change:s,turn:b})));x.sort((t,s)=>y(t.change)-y(s.change)||t.turn-s.turn);const S=new Set(x.slice(0,T).map(({change:t})=>t)),C=n.flatMap(t=>{const s=t.filter(
g=>!S.has(g));if(s[0]===void 0)return[];const{kind:b,collection:$,wordingOnly:M=!1,leads:R,restated:u}=s[0],O={...R&&{leads:R},...u&&{restated:u}};return[{kind:b,collection:$,wording_only:M,...O,count:s.
length}]});return{changes:o.filter(t=>S.has(t)),omitted:C}}var l=e(5247),a=e(6897),c=e(76342);function r(o,{path:n,json:x}){const S=o.map(b=>b.problem),C=x===null?[]:(0,a.x5)(x,S),t=new Map;return o.map(
({problem:b,level:$,origin:M,blocking:R},u)=>{const{rule:O,message:g,pointer:V,identity:L,cited:W,statements:N,finding:F,decision:se,accept:ae,dismiss:fe,resolve:ge,detail:ce}=b,{causes:ie,edit:X,suspect:te,
drop:H}=b,k=b.position??C[u],_=`${n}\0${O}\0${(0,c.s4)(b,n??"")}`,z=t.get(_)??0;return t.set(_,z+1),{rule:O,level:$,origin:M,blocking:R,message:g,path:n,pointer:V,line:k?.line??null,column:k?.column??
null,...L!==void 0&&{identity:L},...b.gone!==void 0&&{gone:b.gone},...W&&{cited:W},...ie&&{causes:ie},...X!==void 0&&{edit:X},...te&&{suspect:te},...N&&{statements:N},...F&&{finding:F},...se&&{decision:se},
...ae!==void 0&&{accept:ae},...H!==void 0&&{drop:H},...fe!==void 0&&{dismiss:fe},...ge!==void 0&&{resolve:ge},...ce!==void 0&&{detail:ce},fingerprint:(0,l.sc)(`${_}\0${z}`).slice(-32)}}).sort((b,$)=>Number(
$.blocking)-Number(b.blocking)||(b.line??0)-($.line??0)||(b.column??0)-($.column??0)||(0,j.X)(b.rule,$.rule))}function d(o,n,x){const S=h(n,o.map(t=>t.pointer)),C=h(x,o.map(t=>t.basePointer));return o.
map((t,s)=>({kind:t.kind,collection:t.collection,name:t.name,identity:t.identity??null,matched_by:t.matchedBy??null,line:S[s]??null,base_line:C[s]??null,wording_only:t.wordingOnly??!1,...t.leads&&{leads:!0},
...t.restated&&{restated:!0},...t.headline!==void 0&&{headline:t.headline},...t.note!==void 0&&{note:t.note},...t.finding&&{finding:t.finding},fields:t.fields??[]}))}function h(o,n){if(o===null)return[];
const x=n.map(S=>({pointer:S??""}));return(0,a.x5)(o,x).map((S,C)=>n[C]===void 0?null:S.line)}var m=e(24202);function p(o,n){const x=[],S=[];for(const s of n.toSorted((b,$)=>(0,j.X)(b.path??"",$.path??
""))){const b=r(A(s.judged),s);for(const O of b)S.push((0,m.dB)(O));if(!s.document)continue;const{baseJson:$,...M}=s.document,{changes:R,omitted:u}=f(M.changes);x.push((0,m.T5)({...M,changes:d(R,s.json,
$),omitted_diagnostics:s.judged.length-b.length,...u.length>0&&{omitted_changes:u}}))}const C=n.flatMap(s=>s.judged),t=i(C,x);return{schema:"evidence-check.report/1",conclusion:t.blocking>0?"failure":
"success",...o,counts:t,documents:x,diagnostics:S,rules:w(C)}}function i(o,n){const x=o.filter(t=>t.origin==="introduced"),S=n.flatMap(t=>[...t.changes,...t.omitted_changes??[]]),C=t=>S.filter(t).reduce(
(s,b)=>s+("count"in b?b.count:1),0);return{blocking:o.filter(t=>t.blocking).length,errors:x.filter(t=>t.level==="error").length,warnings:x.filter(t=>t.level==="warning").length,notices:x.filter(t=>t.level===
"notice").length,inherited:o.length-x.length,changes:C(E.TK),wording_only:C(t=>t.wording_only&&t.kind!=="untracked"),untracked:C(t=>t.kind==="untracked"),unchecked:n.reduce((t,s)=>t+s.unchecked.length,
0)}}function w(o){const n=new Map;for(const{problem:x,level:S,origin:C,blocking:t}of o){let s=n.get(x.rule);if(!s){const{summary:b,reason:$,remedy:M,headline:R,section:u}=(0,P.QZ)(x.rule);s={summary:b,
reason:$,remedy:M,headline:[...R],...u&&{section:u},blocking:0,introduced:0,inherited:0},n.set(x.rule,s)}s[C]++,C==="inherited"&&S==="notice"&&(s.inherited_notices=(s.inherited_notices??0)+1),t&&s.blocking++}
return Object.fromEntries([...n].sort(([x],[S])=>(0,j.X)(x,S)))}}),30910:(function(U,B,e){"use strict";e.d(B,{O:function(){return l},s:function(){return a}});var E=e(987),j=e(51652),D=e(18678),P=e(91258),
I=e(84153),T=e(51547),A=e(43368),y=e(54700),v=e(61402),f=e(5492);async function l(r){const{tree:d,given:h,loose:m,proposal:p}=r,i=new f.j(m),w=await(0,T.q)(i,d,r),o=r.history&&m?.size?c(r.history,m):r.
history;return{side:new v.X({...w,tree:d,history:o,sources:i,given:h,proposal:p}),policy:w}}async function a(r){const{given:d,now:h}=r,{side:m,policy:p}=await l(r),i=new Set(d&&await m.reviewPaths()),
w=d?.filter(b=>!r.loose?.has(b)&&((0,E.eJ)(b)||i.has(b)))??[],o=d?.filter(b=>b!==E.aJ&&!w.includes(b))??await(0,D.M$)(m),n=await(0,D.k4)(m,o,new Set(d)),x={mode:"audit",side:m,given:d!==void 0,now:h,settings:p.
settings},S=await Promise.all([...n.values()].map(b=>(0,P.sb)({base:null,head:b},x)));S.push(...await(0,y.P)(m,null,h,p.notes));const C=d?.length?{}:await(0,D.Y4)(S,m);(!d||d.includes(E.aJ))&&p.notes.
push(...await(0,I.Sz)(m.tree,p.search)),d?.includes(E.aJ)?p.notes.push(`The settings in ${E.aJ} are valid.`):C===null&&S.push((0,P.Oe)(p.search,x));const t=await(0,A.x)(m,[...n.values()],{base:null,locks:w.
filter(E.eJ)}),s=w.filter(b=>!t.some($=>$.path===b));return p.notes.push(...s.map(b=>`${b} is a valid ${(0,E.eJ)(b)?"lock":"review"}.`)),S.push(...t),(0,j.x)({mode:"audit",base:null,head:m.tree.commit,
notes:p.notes,...C},S)}function c(r,d){return{...r,lastChange:async(h,m)=>d.has(h)?null:r.lastChange(h,m)}}}),25767:(function(U,B,e){"use strict";e.d(B,{T:function(){return o}});var E=e(51652),j=e(30910),
D=e(18678),P=e(91258),I=e(36165),T=e(84153),A=e(51547),y=e(43368),v=e(54700),f=e(61402),l=e(5492),a=e(72336),c=e(32682),r=e(83589),d=e(76342),h=e(40649);const m=1e4,p=2e3,i=/(?:^|\/)(?:package(?:-lock)?|npm-shrinkwrap|composer|[jt]sconfig)\.json$/;
async function w(n,{side:x,documents:S},C){const{tree:t,history:s,settings:b}=x;if(b.rules?.["document/unmatched"]==="off")return{outcomes:[],notes:[]};const $=new Set([...await x.matchedPaths(),...S.
keys()]),M=V=>t.blobId(V)===null||t.blobId(V)!==n.blobId(V),R=(await t.paths()).filter(V=>/\.json$/i.test(V)&&!$.has(V)&&!i.test(V)&&M(V)),u=await(0,T.fP)(R,C.flatMap(({exclude:V})=>V)),O=[];for(let V=0;V<
Math.min(u.length,m);V+=p){const L=u.slice(V,V+p).map(async W=>{const N=t.blobId(W),F=await(N&&s?s.blob(N):t.read(W)),se=F&&new l.k(F).format;return se===null||await(0,a.Dl)(n,t,W)?[]:[{path:W,json:h.
j,judged:(0,d.S4)([(0,r.Gv)(se.name)],{settings:b})}]});O.push(...(await Promise.all(L)).flat())}const g=`This change edits ${(0,c.hS)(u.length,"JSON file")} that no pattern matches. Only the first ${(0,c.
zD)(m)} were tested for a known format.`;return{outcomes:O,notes:u.length>m?[g]:[]}}async function o(n,x){const{head:S,base:C,history:t}=n;if(C===null||C.commit===S.commit)return(0,j.s)({...x,tree:S,history:t});
const s=new l.j,b=x.proposal?.scan!==void 0,$=await(0,A.V)(s,{target:n.target??C,base:C,head:S},{...x,hasScan:b}),M={base:new f.X({...$,tree:C,history:t,sources:s,roots:$.baseRoots}),head:new f.X({...$,
tree:S,history:t,sources:s,proposal:x.proposal})},R=await(0,D.s3)(M);async function u(ae){return{side:M[ae],documents:await(0,D.k4)(M[ae],R[ae])}}const[O,g]=await Promise.all([u("base"),u("head")]),{pairs:V,
deleted:L}=await(0,I.V)(O,g,$.searchAfterMerge),W={mode:"change",sides:M,now:x.now,settings:$.settings},N=await Promise.all([...V.map(ae=>(0,P.sb)(ae,W)),...L.map(ae=>(0,P.Pr)(ae,M,x.now))]);N.push(...await(0,v.
P)(M.head,M.base,x.now,$.notes));const F=await(0,D.Y4)(N,M.head,M.base);F===null&&N.push((0,P.Oe)($.search,W));const se=await w(C,g,[$.search,$.searchAfterMerge]);return $.notes.push(...se.notes),N.push(
...se.outcomes,$.outcome),$.notes.push(...await(0,T.Sz)(S,$.searchAfterMerge)),N.push(...await(0,y.x)(g.side,[...g.documents.values()],{base:C})),(0,E.x)({mode:"change",base:C.commit,head:S.commit,notes:$.
notes,...F},N)}}),18678:(function(U,B,e){"use strict";e.d(B,{Cd:function(){return T},M$:function(){return P},Y4:function(){return A},k4:function(){return D},s3:function(){return I}});var E=e(37799),j=e(
41705);async function D(v,f,l=new Set){const a=new Map,c=new Map;let r=await Promise.all(f.map(d=>v.read(d)));for(;r.length>0;){for(const h of r)a.set(h.path,h);const d=new Map;for(const h of(await Promise.
all(r.map(m=>y(m,v)))).flat()){const{path:m,meantToBeInvalid:p=!1}=h;c.set(m,p&&c.get(m)!==!1);const i=a.get(m);(i?(0,j.h)(i):v.has(m))&&!d.has(m)&&d.set(m,h)}r=await Promise.all([...d.values()].map(({
path:h,format:m})=>v.read(h,(0,E.vq)(m))))}for(const[d,h]of c)h&&!l.has(d)&&a.delete(d);return a}async function P(v){return(await Promise.all([v.matchedPaths(),...E.FD.map(({format:f})=>v.prosePaths(f))])).
flat()}async function I(v){const f=new Set((await Promise.all(E.FD.map(({prose:r})=>r.concerned(v)))).flat()),l=async r=>f.size===0?r.matchedPaths():(await P(r)).filter(d=>f.has(d)||!(0,E.KJ)(d)),[a,c]=await Promise.
all([l(v.base),l(v.head)]);return{base:a,head:c}}async function T(v){return(await Promise.all(E.FD.map(({prose:f})=>f.hasStatements(v)))).includes(!0)}async function A(v,f,l){return v.some(({document:c})=>c)?
{}:await T(f)||l!==void 0&&await T(l)?{quiet_documents:(await P(f)).length}:null}async function y({format:v,doc:f},l){return v&&f&&(await v.reader()).names?.(f,l)||[]}}),83589:(function(U,B,e){"use st\
rict";e.d(B,{$3:function(){return f},Gv:function(){return l},KF:function(){return v},VF:function(){return A},cD:function(){return I},dM:function(){return a},lw:function(){return T},m_:function(){return y}});
var E=e(37799),j=e(987),D=e(32682);const P=2;function I({rule:c,fault:r}){return c==="document/unrecognized"&&r?.gravity===P}function T(c,r,d,h){const m=r?.format??E.hR.find(({suffix:S})=>S&&c.toLowerCase().
endsWith(S)),i={rule:"document/unrecognized",pointer:"",fault:{item:"",part:"format",gravity:m!==void 0||d?P:1}},w="The file is valid JSON in no known format";if(m){const S=r?.format?"at the base it w\
as":"by its name it should be",C=`${w}, though ${S} ${m.name}. Restore the members that identify it: \`evidence-check schema ${m.name}\` prints the shape.`;return{...i,message:C}}if(d){const S=E.hR.filter(
({prose:t})=>!t).map(t=>t.name),C=`${w}; expected ${(0,D.KE)(S,"or")}. \`evidence-check schema FORMAT\` prints the members that identify each.`;return{...i,message:C}}const o=h.rules?.[i.rule]??"notic\
e",x=`${w}, ${o==="error"?"which the settings make an error":"so it was skipped"}. If it is not a document, list it under "exclude" in ${j.aJ}.`;return{...i,message:x,...o==="notice"&&{level:o}}}const A={
pointer:"",reason:"The file should be a document but is in no known format, so nothing in it was checked."};function y(c){return{rule:"document/base-refused",message:`No changes are listed, because th\
e base's version is refused (${c.rule}): ${c.message}`,pointer:""}}function v(c){return{rule:"document/deleted",message:`The document ${(0,D.hD)(c,200)} is gone, or has moved to a path that no pattern\
 matches, so nothing checks it any more. If that is not intended, restore it or add its new path to "files".`,pointer:""}}function f(c,r){const d=`The ${c.format?.name} document that was here is gone:\
 the file now holds ${r.format?.name}. If that is not intended, restore it and give the new document a path of its own.`;return{...v(c.path),message:d}}function l(c){return{rule:"document/unmatched",message:`\
The file is in the format ${c}, but no pattern matches it, so it was not checked. Add it to "files" in ${j.aJ}, or to "exclude" if it is not meant to be.`,pointer:""}}function a({lists:c,exclude:r}){const d=p=>[
...new Set(p)].map(i=>(0,D.hD)(i));return{rule:"document/none-found",message:`No documents were found, so nothing was checked: no file${r.length===0?"":` outside ${(0,D.KE)(d(r),"and",30)}`} matches ${(0,D.
KE)(d(c.flat()),"or",30)}. Patterns start at the repository's root and skip what git ignores. Set "files" in ${j.aJ}, or write a first document with \`evidence-check prompt package\`.`,pointer:""}}}),
91258:(function(U,B,e){"use strict";e.d(B,{Oe:function(){return f},Pr:function(){return v},sb:function(){return y}});var E=e(83589),j=e(76342),D=e(40649),P=e(41705),I=e(19290);const T={problems:[],unchecked:[]},
A={changes:[]};async function y({base:p,head:i},w){const{settings:o}=w,n=!p?.source.sameAs(i.source),x=p?.format===i.format?p:null,S=c(i,p,w),C=await r(i,x,n,w),t=S.concat(C.problems.filter(N=>N.refuses)),
b=i.doc!==null&&!(0,I.bv)(t,o)&&n?await h(p,i,w):A,$=S.concat(C.problems),M=C.problems.some(l),R=M?$:S,u=p&&R.length>0?(0,j.n)({path:i.path,problems:R},{path:p.path,problems:await d(p,M,w)},b.formerItems):
new Set,O=(0,j.S4)($.concat(b.problems??[]),{settings:o,fromParsing:S,inherited:u,edited:n}),g=m(i,O),V=g==="skipped"&&S.some(E.cD)?[E.VF]:[],L=C.unchecked.concat(b.unchecked??[],V);return i.format?.prose&&
!a(w)&&O.length+L.length===0?{path:i.path,json:null,judged:O}:{path:i.path,json:i.source.json??D.j,judged:O,document:{path:i.path,base_path:p?.path??null,format:i.format?.name??null,status:g,unchecked:L,
notes:C.notes??[],...C.provenance,...b.graph&&{graph:b.graph},changes:O.some(N=>N.refuses)?[]:b.changes,baseJson:x?.source.json??null}}}async function v({path:p,format:i,doc:w,refusal:o},n,x){const S={
side:n.head,change:{base:n.base,before:w,edited:!0},now:x},C=i&&w&&!o&&await(await i.reader()).deleted?.(w,S)||[];return{path:p,json:null,judged:(0,j.S4)([(0,E.KF)(p),...C],{settings:n.head.settings}),
document:{path:p,base_path:p,format:i?.name??null,status:"deleted",unchecked:[],notes:[],changes:[],baseJson:null}}}function f(p,{settings:i}){return{path:null,json:null,judged:(0,j.S4)([(0,E.dM)(p)],
{settings:i}).map(o=>({...o,blocking:o.blocking&&o.level==="error"}))}}function l(p){return p.inherited===void 0}const a=p=>p.mode==="diff"||p.mode==="audit"&&p.given;function c(p,i,w){return(0,P.h)(p)?
[(0,E.lw)(p.path,i,a(w),w.settings)]:p.problems}async function r(p,i,w,o){if(!p.format||!p.doc)return T;const n=await p.format.reader();if(o.mode==="diff")return n.verifyAlone(p.doc);if(o.mode==="audi\
t")return n.verify(p.doc,{side:o.side,change:null,now:o.now,isAudit:!0});const x={base:o.sides.base,before:i?.doc??null,edited:w};return n.verify(p.doc,{side:o.sides.head,change:x,now:o.now})}async function d(p,i,w){
const o=c(p,null,w);if(!i)return o;const n=w.mode==="change"?{...w,mode:"audit",side:w.sides.base,given:!1}:w;return o.concat((await r(p,null,!1,n)).problems)}async function h(p,i,w){if(w.mode==="audi\
t"||!i.format||!i.doc)return A;const o=p&&(p.refusal??(0,I.bv)(c(p,null,w),w.settings));if(o)return{changes:[],problems:[(0,E.m_)(o)]};const n=w.mode==="change"?w.sides:null,x=p?.format&&p.format!==i.
format,S=await(await i.format.reader()).compare(x?null:p?.doc??null,i.doc,n,w.now);return x?{...S,problems:[(0,E.$3)(p,i),...S.problems??[]]}:S}function m(p,i){return i.some(w=>w.refuses)?"refused":p.
doc===null?"skipped":i.some(w=>w.level==="error")?"unverified":"accepted"}}),76342:(function(U,B,e){"use strict";e.d(B,{S4:function(){return I},n:function(){return P},s4:function(){return D}});var E=e(
83115),j=e(19290);function D(T,A,y){const{fault:v,rule:f,pointer:l,message:a}=T;if(v)return`${y?.get(v.item)??v.item}\0${v.part}`;const c=a.replaceAll(A,"").replace(/\[\d+\]|\/\d+\b/g,"");return`${f}\0${l.
replace(/\/\d+(?=\/|$)/g,"/")}\0${c}`}function P(T,A,y){const v=({path:l,problems:a},c)=>a.map(r=>({problem:r,key:D(r,l,c),gravity:r.fault?.gravity??1})),{pairs:f}=(0,E.s)(v(A),v(T,y),[{name:"place",repeats:!0,
key:({key:l,gravity:a,problem:c})=>`${a} ${c.pointer} ${l}`},{name:"gravity",repeats:!0,key:({key:l,gravity:a})=>`${a} ${l}`},{name:"fault",repeats:!0,key:({key:l})=>l,allows:(l,a)=>l.gravity>=a.gravity}]);
return new Set(f.map(l=>l.head.problem))}function I(T,A){const{settings:y,fromParsing:v,inherited:f,edited:l=!1}=A,a=new Set(v),c=y.fail_on??"error",r=d=>d==="error"||d===c;return T.flatMap(d=>{const h=(0,j.
In)(d,y);if(h==="off")return[];const m=d.inherited??f?.has(d)?"inherited":"introduced",p=h==="error"&&(d.refuses===!0||a.has(d)),i=c!=="never"&&(r(h)&&m==="introduced"||p&&l);return{problem:d,level:h,
origin:m,blocking:i,refuses:p}})}}),40649:(function(U,B,e){"use strict";e.d(B,{j:function(){return E}});const E={text:""}}),36165:(function(U,B,e){"use strict";e.d(B,{V:function(){return T}});var E=e(
56916),j=e(83115),D=e(34428),P=e(84153),I=e(41705);async function T(v,f,l){const[a,c]=await Promise.all([A(v),A(f)]),r=[...f.documents.values()],d=[...v.documents.values()].filter(({path:n})=>!c(n)),h=r.
map(({path:n})=>n).filter(n=>!a(n)),m=h.length===0?new Map:await y(v.side,f.side,d),p=h.filter(n=>!v.documents.has(m.get(n)??n));for(const n of l?await(0,P.HZ)(p,l):p)m.delete(n);const i=await Promise.
all(r.map(async n=>{const x=a(n.path)?n.path:m.get(n.path);if(x===void 0)return{base:null,head:n};const S=n.source.format?null:n.format,C=v.documents.get(x)??await v.side.read(x,S);return{base:x!==n.path&&
C.format&&n.format&&C.format!==n.format?null:C,head:n}})),w=new Set(i.map(n=>n.base?.path)),o=(0,j.s)(d.filter(n=>!w.has(n.path)&&!(0,I.h)(n)&&!n.format?.prose),i.filter(n=>n.base===null).map(n=>n.head),
[{name:"folder",key:({format:n,path:x})=>n&&`${n.name} ${(0,D.yS)(x)}`}]);return{pairs:[...i.filter(n=>n.base!==null),...o.pairs,...o.onlyHead.map(n=>({base:null,head:n}))],deleted:o.onlyBase}}async function A({
side:v,documents:f}){const l=await v.tree.paths(),a=(0,E.Oo)(()=>new Set(l));return c=>f.has(c)||v.has(c)&&a().has(c)}async function y(v,f,l){const a=(await v.tree.paths()).filter(d=>/\.json$/i.test(d)&&
!f.has(d)),c=[...new Set([...l.map(d=>d.path),...a])];if(!f.history||c.length===0)return new Map;const{moved:r}=await f.history.renames(v.tree,f.tree,c);return new Map([...r].map(([d,h])=>[h,d]))}}),84153:(function(U,B,e){
"use strict";e.d(B,{sz:function(){return c},HZ:function(){return d},Sz:function(){return i},fP:function(){return m}});var E=e(37799),j=e(34428),D=e(32682),P=e(93957);const I=/[*?[\]{}()!+@\\]/,T=/\\([[\]{}()!?+@])|(?<=\/)\\(\*)/g,
A="\0",y=/(?<=^|\/)\[{1,2}(?:\.\.\.)?[\w =-]+\]{1,2}(?=[/.]|$)/g;function v(o){const x=/\/|^\\[[({]|\\[\])}]/.test(o)?o.replace(T,`${A}$1$2`):o;return(0,j._L)(x.replace(/^\/+/,"")).replaceAll(A,"\\")}
function f(o){return o.split(I,1)[0]??""}async function l(o,n,x=!1){const S=v(o).toLowerCase();if(n.length===0)return[];const{Minimatch:C}=await e.e(248).then(e.bind(e,90100));try{const t={dot:!0,nocomment:!0,
nonegate:!0,platform:"linux",partial:x},b=[...new Set([S.replace(y,a),S.replace(/\\?\[/g,"\\[")])].map($=>new C($,t));return n.filter($=>$===S||b.some(M=>M.match($)))}catch{throw new P.z(`The pattern ${(0,D.
hD)(o)} is too long or too complex to match. Simplify it in "files" or "exclude".`)}}function a(o){const n=o.replaceAll("[","[[]"),x=o.slice(1,-1);return(/^(?:\w-\w)+$/.test(x)||[...x].every((C,t)=>t===
0||x.charAt(t-1)<=C))&&/^[\w-]+$/.test(x)?`{${o},${n}}`:n}const c=E.hR.flatMap(o=>o.patterns),r=o=>o.startsWith("!");async function d(o,{lists:n,exclude:x}){const S=o.map(s=>s.toLowerCase()),C=(await Promise.
all(n.map(s=>h(s,S)))).flat(),t=new Set(await m(C,x));return o.filter((s,b)=>t.has(S[b]??""))}async function h(o,n){const x=o.filter(s=>!r(s)),S=o.filter(r).map(s=>s.slice(1)),C=[...await p(x,n)],t=await p(
S,C);return C.filter(s=>!t.has(s))}async function m(o,n){const x=[...n,...n.map(C=>`${v(C)}/**`)],S=await p(x,o.map(C=>C.toLowerCase()));return o.filter(C=>!S.has(C.toLowerCase())&&!/(?:^|\/)node_modules\//i.
test(C))}async function p(o,n){return new Set((await Promise.all(o.map(x=>l(x,n)))).flat())}async function i(o,{lists:n,exclude:x}){const S=await o.paths(),C=u=>[...new Set(u.flat())].filter(O=>!r(O)),
t=await Promise.all(C(n).map(u=>w(u,o,S))),s=[];for(const u of new Set(t.flat()))(await m([u],x)).length!==0&&s.push(`${(0,D.hD)(u)} is a ${o.kind(u)}, which is never entered, so no document in it is \
checked.`);const b=C(n.filter(u=>u!==c)),$=b.length===0?[]:S.map(u=>u.toLowerCase()),M=[];for(const u of b){if((await m(await l(u,$),x)).length>0)continue;const O=v(u);o.kind(O)!=="directory"?M.push((0,D.
hD)(u)):s.push(`${(0,D.hD)(u)} in "files" is a folder, and selects nothing. Write ${(0,D.hD)(`${O||"."}/**/*.json`)}.`)}return M.length===0?s:[...s,`No file matches ${(0,D.KE)(M,"or",30)} in "files". \
Patterns start at the repository's root, and skip what is excluded or what git ignores.`]}async function w(o,n,x){const S=v(o);if(S.startsWith("**"))return[];const C=f(S);let t=null;for(let $=(0,j.yS)(
C);["symlink","submodule"].includes(n.kind($));$=(0,j.yS)($))t=$;if(t!==null)return[t];const s=x.filter($=>$.startsWith(C)&&!(0,j.bV)($).includes(".",1)&&n.kind($)==="symlink"),b=new Set(await l(o,s.map(
$=>$.toLowerCase()),!0));return s.filter($=>b.has($.toLowerCase()))}}),51547:(function(U,B,e){"use strict";e.d(B,{V:function(){return r},q:function(){return c}});var E=e(93957),j=e(987),D=e(32682),P=e(
18678),I=e(76342),T=e(40649),A=e(84153),y=e(41705),v=e(19290),f=e(55719),l=e(61402);function a(m,p,i){const w=new Set([m.files??A.sz,i??[]]),o=p.files?.length?[p.files]:[...w],n=Object.entries(m.rules??
{}).filter(([x,S])=>(0,v.QZ)(x).fixed&&S!=="error").map(([x])=>x);return{settings:{...m,fail_on:p.failOn??m.fail_on},search:{lists:o,exclude:m.exclude??[]},roots:[(0,f.RD)(m)],notes:n.length===0?[]:[`\
No setting lowers ${(0,D.KE)(n)}; ${j.aJ} tries to, with no effect.`]}}async function c(m,p,i){const w=await(0,f.sb)(m,p);if(w.problems.length>0)throw new E.z(`The settings are broken. ${(0,f.oZ)(w)}`);
const o=a(w.settings,i);return{...o,notes:[...o.notes,...(0,f.ur)(w.settings,p)]}}async function r(m,p,i){const w=$=>(0,f.sb)(m,$),[o,n,x]=await Promise.all([w(p.target),w(p.base),w(p.head)]),S=x.source&&
n.source?!x.source.sameAs(n.source):x.source!==n.source,C=S&&x.problems.length===0;if(o.problems.length>0&&!C)throw new E.z(`The settings on the target branch are broken, and this change does not repa\
ir them. ${(0,f.oZ)(o)}`);let t=a(o.settings,i,C?x.settings.files??A.sz:null);if(C){const{search:$}=a(o.settings,i),R=!await h(m,p.base,$)&&!await h(m,p.target,$)&&!i.hasScan&&(await h(m,p.head,a(x.settings,
i).search)||!await(0,P.Cd)(new l.X({...t,tree:p.base,history:null,sources:m})));R&&(t=a(x.settings,i)),t.notes.push(d(o,x,R)),R||t.notes.push(...(0,f.ZF)(o.settings,x.settings,p.head))}t.notes.push(...(0,f.
ur)(x.settings,p.head));const s=$=>({path:j.aJ,problems:$.problems}),b=(0,I.n)(s(x),s(n));return{...t,roots:[...t.roots,(0,f.RD)(x.settings)],baseRoots:[(0,f.RD)(o.settings),(0,f.RD)(n.settings)],searchAfterMerge:C?
a(x.settings,i).search:t.search,outcome:{path:j.aJ,json:x.source?.json??T.j,judged:(0,I.S4)(x.problems,{settings:t.settings,fromParsing:x.problems,inherited:b,edited:S})}}}function d(m,p,i){if(p.source===
null){const n=i||m.problems.length>0?"govern this run":"apply once merged";return`This change deletes ${j.aJ}. The defaults ${n}.`}const w=`This change edits ${j.aJ}.`;if(i)return`${w} The base has no\
 documents yet, so the new settings govern this run.`;const o=m.problems.length>0?" The target's file is broken, so the defaults govern this run.":"";return`${w} Its "files" and "roots" are added now;\
 the rest applies once merged.${o}`}async function h(m,p,i){const w=await(0,A.HZ)(await p.paths(),i);return(await Promise.all(w.map(n=>m.at(p,n)))).some(n=>!n.format?.prose&&!(0,y.h)({source:n,format:n.
format}))}}),41705:(function(U,B,e){"use strict";e.d(B,{M:function(){return j},h:function(){return D}});var E=e(19290);async function j(P,I,T){const{path:A,root:y,namedAs:v}=I,{json:f}=P,l=P.format??v??
null,{data:a,problems:c}=await P.parseAs(l);return{path:A,source:P,format:l,doc:a===void 0?null:{path:A,root:y,json:f,data:a},problems:c,refusal:(0,E.bv)(c,T)??null}}function D(P){return P.source.json!==
null&&P.format===null}}),43368:(function(U,B,e){"use strict";e.d(B,{x:function(){return A}});var E=e(72336),j=e(60390),D=e(987),P=e(32682),I=e(76342),T=e(40649);async function A(v,f,{base:l,locks:a=[]}){
const c=f.map(({path:p})=>(0,j.OU)(p)).filter(p=>v.tree.kind(p)!=="missing"),[{broken:r},d]=await Promise.all([(0,j.UM)(v),Promise.all([...new Set([...c,...a])].map(p=>(0,j.mF)(v,p)))]),m=r.concat(d.filter(
p=>p!==null&&"problem"in p)).map(async p=>{const{path:i,json:w,problem:o}=p,n=l!==null&&await(0,E.Dl)(l,v.tree,i),x=[{...o,message:y(p),inherited:n}],S=(0,I.S4)(x,{settings:v.settings});return{path:i,
json:w??T.j,judged:S}});return Promise.all(m)}function y({path:v,problem:f}){const l=(0,D.eJ)(v)?"lock":"review",a=(0,D.eJ)(v)?`run \`evidence-check refresh ${(0,P.r7)((0,j.Ak)(v))}\` to write it again`:
"delete it and run `evidence-check accept` or `evidence-check dismiss` again",c=f.rule==="schema/unsupported-version"?"Upgrade Evidence Check.":`Restore it from git, or ${a}.`;return`The ${l} ${(0,P.r7)(
v)} is broken, so it is not used. ${f.message} ${c}`}}),19290:(function(U,B,e){"use strict";e.d(B,{y0:function(){return D},bv:function(){return T},In:function(){return I},QZ:function(){return P}});var E=e(
37799);const D=Object.assign({},{"json/syntax":{level:"error",fixed:!0,summary:"The file is not strict JSON in UTF-8 or UTF-16.",headline:["file not JSON","files not JSON"],reason:"Readers that repair\
 a broken file repair it in different ways, so nobody can say what it states.",example:"A trailing comma, a comment, a Markdown fence, conflict markers, an empty file, an LFS pointer, a symlink.",remedy:"\
Make the edit that the message names, then run `evidence-check validate FILE`."},"json/duplicate-key":{level:"error",fixed:!0,summary:"An object has the same member twice.",headline:["member repeated",
"members repeated"],reason:"One reader takes the first value and another the last, so a reviewer and a program can see different facts.",example:'`{"severity": "HIGH", "severity": "LOW"}`',remedy:"Rem\
ove one of the two members, then run `evidence-check validate FILE`."},"json/limit":{level:"error",fixed:!0,summary:"The file is over 100 MiB, 1,024 levels or 5 million values.",headline:["file over a\
 limit","files over a limit"],reason:"Past these limits, parsing one file could take all the time and memory that a run has.",example:"An array of six million empty objects.",remedy:"Split the documen\
t into several, then run `evidence-check validate FILE`."},"schema/invalid":{level:"error",fixed:!0,summary:"A member is missing or unknown, or its value has the wrong form.",headline:["schema error",
"schema errors"],reason:"A document that does not have the shape of its format cannot be verified or compared.",example:'`"priority": "CRITICAL"` where the format has `LOW`, `MEDIUM` and `HIGH`.',remedy:"\
Make the edit that the message names. `evidence-check schema FORMAT` prints the whole shape."},"schema/unsupported-version":{level:"error",fixed:!0,summary:"The document declares a version of its form\
at that this release does not read.",headline:["version unsupported","versions unsupported"],reason:"Another version may give the same members another meaning, so checking it as a known one would be a\
 guess.",example:'`"schema": "evidence-check.findings/2"`',remedy:"Write a supported version, or upgrade Evidence Check. `evidence-check schema FORMAT` prints what it reads."},"reference/undeclared":{
level:"error",fixed:!0,summary:"A row refers to a key or an id that the document does not declare.",headline:["reference undeclared","references undeclared"],reason:"A statement about something that i\
s not there cannot be read or checked.",example:'A relation with `"to": "ledger"` where no entity has that key.',remedy:"Correct the reference or declare what it names, then run `evidence-check valida\
te FILE`."},"reference/duplicate":{level:"error",fixed:!0,summary:"Two rows declare the same key or id.",headline:["id repeated","ids repeated"],reason:"A reference to that key could mean either row.",
example:'Two entities with `"key": "cart"`.',remedy:"Give one of the rows another key or remove it, then run `evidence-check validate FILE`."},"reference/unusable":{level:"error",fixed:!0,summary:"A d\
ocument that this one names is missing, refused or of another format.",headline:["named document unusable","named documents unusable"],reason:"Whatever rests on the named document could not be checked\
.",example:'`"taxonomy": "rules.json"` after that file was deleted.',remedy:"Correct the path, or repair the named document until `evidence-check validate FILE` passes it."},"citation/unreadable":{level:"\
error",summary:"A cited file is in Git LFS, in a submodule, a symlink, not text, or over a limit.",headline:["cited file unreadable","cited files unreadable"],reason:"What cannot be read cannot be ver\
ified, and passing it would claim that it was.",example:"An anchor into `results.csv`, which git stores as an LFS pointer.",remedy:"Cite a text file that git itself stores, then run `evidence-check va\
lidate FILE`."},"citation/unverifiable":{level:"warning",summary:"The search for cited text ran out of its work budget.",headline:["citation not verified","citations not verified"],reason:"The text ma\
y have moved or may be gone. Saying either would be a guess, so it is listed as unchecked.",example:"An anchor of 20,000 characters, whose old text is in no commit, into a file of over two megabytes.",
remedy:"Cite the place where the text is now; `evidence-check anchor PATH:START-END` prints an anchor for it."},"citation/context-changed":{level:"notice",summary:"Cited code is intact, and this chang\
e edits other code of the function around it.",headline:["citation beside a change","citations beside a change"],section:"folded",reason:"New code can bypass a check without touching it.",example:"A s\
tatement is added below the cited guard.",remedy:"Nothing, if the statement still holds. Where the settings raise this rule, run `evidence-check accept ID`."},"citation/minor-edit":{level:"notice",summary:"\
Cited code differs only in types, a renamed name, logging or versions, which no statement on it names.",headline:["citation slightly edited","citations slightly edited"],section:"folded",reason:"Such \
edits are common, and hardly ever make a statement false. For a finding, only a rename is minor.",example:"A local variable of the cited function gets a new name.",remedy:"Nothing. `evidence-check ref\
resh FILE` records the code as it is now."},"citation/affected":{level:"warning",summary:"Cited code is intact, and something that it rests on changed: what encloses it, what runs before it, a name th\
at it uses, or a guard. For a finding it is a notice, and a dismissal lapses.",headline:["citation affected","citations affected"],section:"doubt",reason:"A statement can become false with no edit to \
the lines that it cites.",example:"An early `return` is added above the cited guard.",remedy:"Correct what is no longer true, then run `evidence-check accept ID` and commit the review with the code."},
"citation/reaffirmed":{level:"notice",summary:"Cited code was edited, and this change says that the statements about it still hold.",headline:["statement reaffirmed","statements reaffirmed"],section:"\
decision",reason:"Someone says that a statement is still true of edited code. A reviewer should see that, and may disagree.",example:"A pull request edits a cited guard, and adds the review that `evid\
ence-check accept` wrote.",remedy:"Read the statement beside the new code. If it is false, ask for it to be corrected or removed."},"document/unrecognized":{level:"error",summary:"The file is valid JS\
ON in no known format. This is only a notice, unless its name, the base or the command line says that it is a document.",headline:["file not recognized","files not recognized"],reason:"A document that\
 loses the member that identifies it would otherwise silently stop being checked.",example:"`audit.findings.json` with no `schema` member.",remedy:"Restore the member that identifies the format (`evid\
ence-check schema FORMAT`), or list the file under `exclude` in the settings."},"document/deleted":{level:"warning",summary:"A document of the base is gone at head.",headline:["document deleted","docu\
ments deleted"],section:"decision",reason:"Deleting a document also ends every check on it, so a reviewer should see that it happened.",example:"`.evidence/system.json` is removed, or renamed to a pat\
h that no pattern matches.",remedy:"Nothing, if it is intended. Otherwise restore it with `git checkout BASE -- FILE`, or add its new path to `files`."},"document/base-refused":{level:"notice",summary:"\
The base's version of a document is refused, so no changes are listed.",headline:["document not compared","documents not compared"],reason:"A refused document states nothing. Comparing with it would r\
eport changes that nobody made.",example:"A pull request repairs a trailing comma that had been merged.",remedy:"Review the document as a new one; `evidence-check show FILE` prints the statements of a\
 package or findings."},"document/unmatched":{level:"notice",summary:"This change adds or edits a JSON file in a known format, and no pattern matches it.",headline:["document not checked","documents n\
ot checked"],reason:"A document that no pattern matches would pass in silence, whatever it holds.",example:"A pull request edits the Judgment Pack `policy/refunds.json`.",remedy:"Add it to `files` in \
`.github/evidence-check.json` to have it checked, or to `exclude` to leave it alone."},"document/none-found":{level:"warning",summary:"No file matches the patterns, and no Markdown mentions the code. \
It fails the check only where `rules` makes it an error.",headline:["search found no documents","searches found no documents"],reason:"A check that found nothing to check must not look like one that f\
ound nothing wrong.",example:"The documents are in `docs/architecture/`, and `files` does not say so.",remedy:"Set `files` in `.github/evidence-check.json`, or write a first document with `evidence-ch\
eck prompt package`."}},...E.hR.map(A=>A.rules));function P(A){const y=D[A];if(!y)throw new Error(`No rule table declares ${A}.`);return y}function I(A,y){const v=P(A.rule),f=v.fixed?void 0:y.rules?.[A.
rule];return f==="off"&&A.level!=="error"?"off":A.level??f??v.level}function T(A,y){return A.find(v=>I(v,y)==="error")}}),24202:(function(U,B,e){"use strict";e.d(B,{wF:function(){return w},dB:function(){
return h},T5:function(){return i}});var E=e(56916),j=e(95781),D=e(31980),P=e(38242),I=e(32682),T=e(61286);const A=200;function y(s){const[b]=(0,T.d)({field:s.field,before:s.before??null,after:s.after??
null});return b??s}function v(s){if(typeof s.before!="string"||typeof s.after!="string")return s;const[b,$]=(0,T.c)((0,P.E$)(s.before),(0,P.E$)(s.after),A,A);return{...s,before:b,after:$}}const f=500,
l=2e3,a=4096,c=8e3,r=500,d=32;function h(s){const{message:b,pointer:$,identity:M,cited:R,statements:u,finding:O,decision:g,accept:V,dismiss:L,resolve:W,detail:N}=s,{causes:F,edit:se,drop:ae}=s;return{
...s,message:(0,I.Hk)(b,c),pointer:(0,I.Hk)($,a),...M!==void 0&&{identity:(0,I.Hk)(M,l)},...s.gone!==void 0&&{gone:(0,I.Hk)(s.gone,l)},...R&&{cited:m(R)},...F&&{causes:F.map(m)},...se!==void 0&&{edit:se.
split(`
`).map(fe=>(0,I.Hk)(fe,l)).join(`
`)},...ae!==void 0&&{drop:(0,I.Hk)(ae,a)},...u&&{statements:u.map(p)},...O&&{finding:p(O)},...g&&{decision:p(g)},...V!==void 0&&{accept:(0,I.Hk)(V,a)},...L!==void 0&&{dismiss:(0,I.Hk)(L,a)},...W!==void 0&&
{resolve:(0,I.Hk)(W,a)},...N!==void 0&&{detail:(0,I.Hk)(N,c)}}}const m=s=>({...s,path:(0,I.Hk)(s.path,a)});function p(s){return Object.fromEntries(Object.entries(s).flatMap(([b,$])=>$===void 0?[]:[[b,
typeof $=="string"?(0,I.Hk)($,l):$]]))}function i(s){const{changes:b,unchecked:$,notes:M,graph:R,generated_by:u,source:O,findings:g}=s,V=C();return{...s,changes:b.map(L=>o(L,V)),unchecked:$.map(({pointer:L,
reason:W})=>({pointer:(0,I.Hk)(L,a),reason:(0,I.Hk)(W,l)})),notes:M.map(L=>(0,I.Hk)(L,l)),...R&&{graph:{...R,nodes:R.nodes.map(L=>({...L,name:(0,I.Hk)(L.name,f)})),edges:R.edges.map(L=>({...L,label:(0,I.
Hk)(L.label,f)}))}},...u!==void 0&&{generated_by:V(u)},...O!==void 0&&{source:V(O)},...g&&{findings:g.map(L=>V(L))}}}function w(s){return o(s,C())}function o(s,b){return{...s,name:(0,I.Hk)(s.name,f),identity:s.
identity&&(0,I.Hk)(s.identity,l),...s.note!==void 0&&{note:(0,I.Hk)(s.note,l)},...s.finding&&{finding:p(s.finding)},fields:s.fields.map($=>n($,b))}}function n(s,b){const $=x(s,b);if(s.before===void 0||
!(0,j.V)($.before,$.after))return $;const M=y(s),R=x(M,b);if(!(0,j.V)(R.before,R.after))return R;if(R.before===P.XF)return $;const u=x(v(M),b);return(0,j.V)(u.before,u.after)?$:u}function x(s,b){const{
field:$,before:M,after:R}=s;return{...s,field:(0,I.Hk)($,f),...M!==void 0&&{before:b(M,r,$)},...R!==void 0&&{after:b(R,r,$)}}}const S="q7Rw2Lx9";function C(){const s=(0,E.HK)(g=>(0,I.Hk)(g,f)),b=(0,E.
HK)(g=>(0,I.Hk)(g,l)),$=(g,V)=>(0,P.L4)(`${g.slice(-f)}="${V}"`)!==null,M=(0,E.HK)(g=>$(g,S));let R=0;function u(g,V){if(R--,typeof g=="string")return b(g);if(V===d&&typeof g=="object"&&g!==null)return"\
\u2026";if(Array.isArray(g)){const N=[];for(const F of g)R>0&&N.push(u(F,V+1));return N.length===g.length?N:[...N,`\u2026 ${(0,I.zD)(g.length-N.length)} more`]}if(!(0,D.Gv)(g))return g;const L={};let W=0;
for(const N of Object.keys(g).sort()){const F=g[N];F!==void 0&&(R>0?t(L,s(N),O(N,F,V+1)):W++)}return W>0&&(L["\u2026"]=`${(0,I.zD)(W)} more`),L}function O(g,V,L){const W=u(V,L);return typeof W=="strin\
g"&&M(g)&&$(g,W)?P.XF:W}return(g,V=1/0,L="")=>(R=V,O(L,g,0))}function t(s,b,$){b==="__proto__"?Object.defineProperty(s,b,{value:$,enumerable:!0,configurable:!0}):s[b]=$}}),54700:(function(U,B,e){"use \
strict";e.d(B,{P:function(){return D}});var E=e(37799),j=e(76342);async function D(P,I,T,A){const{scan:y}=P.proposal,v=y&&await E.hR.find(({verifyScan:h})=>h)?.verifyScan?.(P,I,T);if(!v)return[];const{
problems:f,unchecked:l,notes:a=[]}=v;A.push(...a);const r={path:y.name,base_path:null,format:"sarif",status:"accepted",unchecked:l};return[{path:null,json:null,judged:(0,j.S4)(f,{settings:P.settings}),
document:{...r,notes:[],changes:[],baseJson:null}}]}}),55719:(function(U,B,e){"use strict";e.d(B,{RD:function(){return T},ZF:function(){return y},oZ:function(){return v},sb:function(){return I},ur:function(){
return A}});var E=e(6897),j=e(987),D=e(34428),P=e(32682);async function I(f,l){if(!f.has(l,j.aJ)||l.kind(".github")!=="directory")return{source:null,settings:{},problems:[]};const a=await f.at(l,j.aJ);
if(!a.json)return{source:a,settings:{},problems:a.problems};const{value:c}=a.json,r=(await e.e(472).then(e.bind(e,86749))).settingsProblems(c);return{source:a,settings:r.length===0?c:{},problems:r}}function T(f){
return new Map(Object.entries(f.roots??{}).map(([l,a])=>[(0,D._L)(l),(0,D._L)(a)]))}function A(f,l){const a=T(f),c=[...a.keys()].filter(h=>["missing","directory"].includes(l.kind(h))),r=[...new Set(a.
values())].filter(h=>l.kind(h)!=="directory"),d=(h,m)=>{const p=h.map(i=>(0,P.hD)(i));return h.length===0?[]:[`"roots" in ${j.aJ} names ${(0,P.KE)(p)}, but there is no such ${m}`]};return[...d(c,"file\
. Each key is one document's exact path from the repository's root."),...d(r,"folder. Each is a path from the repository's root.")]}function y(f,l,a){const c=T(l),r=[...T(f)].filter(([d,h])=>h!==(c.get(
d)??"")).filter(([d,h])=>a.kind(d)==="file"&&a.kind(h)==="directory").map(([d,h])=>`${(0,P.hD)(h||".")} for ${(0,P.hD)(d)}`);return r.length===0?[]:[`Until this change is merged, the target's root app\
lies: ${(0,P.KE)(r)}. To rewrite a document's paths for a new root, merge the new root first.`]}function v({source:f,problems:l}){const[a]=l;if(!a)return"";const c=a.position??(f?.json&&(0,E.x5)(f.json,
[a])[0]),r=l.length>1?` (and ${(0,P.hS)(l.length-1,"more error")})`:"";return`${j.aJ}${c?`:${c.line}:${c.column}`:""}: ${a.message}${r}`}}),61402:(function(U,B,e){"use strict";e.d(B,{X:function(){return T}});
var E=e(56916),j=e(37799),D=e(987),P=e(84153),I=e(41705);class T{options;tree;history;settings;proposal;readings=new Map;byFormat=new Map;proseByFormat=new Map;found;constructor(y){this.options=y,this.
tree=y.tree,this.history=y.history,this.settings=y.settings,this.proposal=y.proposal??{}}matchedPaths(){return this.found??=this.findPaths(),this.found}async isFound(y){return(await(0,P.HZ)([y],this.options.
search)).length>0}async findPaths(){const y=await(0,P.HZ)(await this.tree.paths(),this.options.search),v=new Set([D.aJ,...await this.reviewPaths()]);return y.filter(f=>!v.has(f)&&!(0,D.eJ)(f)&&!(0,j.KJ)(
f))}prosePaths(y){return(0,E.kY)(this.proseByFormat,y.name,async()=>{const{prose:v}=(0,j.vq)(y);if(!v)return[];const{exclude:f}=this.options.search,l=v.patternsIn(this.settings),a=(await this.tree.paths()).
filter(c=>v.isFileName(c)&&this.tree.kind(c)==="file");return l?(0,P.HZ)(a,{lists:[l],exclude:f}):(0,P.fP)(a.filter(v.isChosenByDefault),f)})}isGiven(y){return this.options.given?.includes(y)??!1}reviewPaths=(0,E.
Oo)(async()=>{const y=l=>l.startsWith(`${D.HY}/`)&&/\.json$/i.test(l),v=(await this.tree.paths()).filter(y),f=await Promise.all(v.map(l=>this.options.sources.at(this.tree,l)));return v.filter((l,a)=>f[a]?.
format===null)});secretLines=(0,E.Oo)(async()=>{const y=[...await this.matchedPaths(),...this.options.given??[]].map(async v=>{const{format:f,doc:l}=await this.read(v);return(l&&(await f?.reader())?.secretLines?.(
l,this))??[]});return new Set((await Promise.all(y)).flat())});has(y){return this.options.sources.has(this.tree,y)}async read(y,v=null){const f=await this.options.sources.at(this.tree,y),l=`${(f.format??
v)?.name} ${y}`;return(0,E.kY)(this.readings,l,()=>(0,I.M)(f,{path:y,root:this.rootOf(y),namedAs:v},this.settings))}async load(y,v){const f=(0,j.vq)(v);if(!this.has(y))return{unusable:"does not exist",
cause:"missing"};const{doc:l,refusal:a,format:c}=await this.read(y,f);return c!==f?{unusable:`is in the format ${c?.name}, not ${f.name}`,cause:"other-format"}:l&&!a?l:{unusable:`is refused (${a?.rule}\
)`,cause:"refused"}}documents(y){const v=(0,j.vq)(y);return(0,E.kY)(this.byFormat,v,()=>this.findDocuments(v))}async findDocuments(y){const v=[...new Set([...await this.matchedPaths(),...this.options.
given??[]])].sort();return(await Promise.all(v.map(async l=>(await this.options.sources.at(this.tree,l)).format===y?this.read(l):null))).flatMap(l=>l?.doc??[])}rootOf(y){const v=this.options.roots.flatMap(
f=>f.get(y)??[]);return v.find(f=>f===""||this.tree.kind(f)==="directory")??v[0]??""}}}),5492:(function(U,B,e){"use strict";e.d(B,{j:function(){return T},k:function(){return P}});var E=e(56916),j=e(37799),
D=e(98803);class P{blobId;json=null;problems=[];format;content;parses=new Map;constructor(y,v=null,f=null){if(this.blobId=f,this.content=y,this.format=v,v)return;const l="bytes"in y?(0,D.qF)(y.bytes):
{problems:[I(y.unreadable)]};this.json="json"in l?l.json:null,this.json&&(this.content=null),this.problems="json"in l?[]:l.problems;const a="json"in l?l.json.value:l.lenient;this.format=a!==void 0&&j.
hR.find(c=>c.recognise(a))||null}async parseAs(y){const{json:v,content:f,problems:l}=this;return!y||l.length>0?{problems:l}:(0,E.kY)(this.parses,y,async()=>{const a=await y.reader();return"parse"in a?
a.parse(v):{data:a.parseProse(f),problems:l}})}sameAs(y){if(this===y)return!0;if(this.blobId!==null&&y.blobId!==null)return this.blobId===y.blobId;const[v,f]=[this.content,y.content];return!v||!f?this.
json?.text===y.json?.text&&this.json?.byteLength===y.json?.byteLength:"bytes"in v?"bytes"in f&&v.bytes.equals(f.bytes):"unreadable"in f&&v.unreadable===f.unreadable}}function I(A){return A==="too-larg\
e"?D.PH:{rule:"json/syntax",message:A==="symlink"?"The path is a symlink, which is never followed. Commit the document itself here.":`The path is ${A==="missing"?"not a regular file":`a ${A}`}. Commit\
 the document itself here.`,pointer:""}}class T{loose;known=new Map;constructor(y=new Map){this.loose=y}has(y,v){return this.loose.has(v)||!["missing","directory"].includes(y.kind(v))}at(y,v){const f=this.
loose.get(v),l=f?null:y.blobId(v),a=(0,j.KJ)(v),c=l===null?`${y.commit} ${v}`:`${a?.name} ${l}`;return(0,E.kY)(this.known,c,()=>Promise.resolve(f??y.read(v)).then(r=>new P(r,a,l)))}}}),28758:(function(U,B,e){
"use strict";e.d(B,{o:function(){return P}});var E=e(56916);const j={comparisonsPerExcerpt:1e3,comparisonsPerCharacter:8,bytesPerFile:2e9,bytesPerDocument:1e10};class D{own;reserve;spent=!1;constructor(T,A){
this.own=T,this.reserve=A}covers(T){return this.spent||=T>this.own+this.reserve.left,!this.spent}take(T){if(!this.covers(T))return!1;const A=Math.min(T,this.own);return this.own-=A,this.reserve.left-=
T-A,!0}}class P{limits;hashedInFile=new Map;reserves=new Map;hashed=0;constructor(T={}){this.limits={...j,...T}}allowance(T,A){const{comparisonsPerExcerpt:y,comparisonsPerCharacter:v}=this.limits,f=(0,E.
kY)(this.reserves,T,()=>({left:A*v}));return new D(y,f)}takeHashing(T,A){const y=(this.hashedInFile.get(T)??0)+A;return y>this.limits.bytesPerFile||this.hashed+A>this.limits.bytesPerDocument?!1:(this.
hashedInFile.set(T,y),this.hashed+=A,!0)}}}),60746:(function(U,B,e){"use strict";e.d(B,{v:function(){return I}});var E=e(62634),j=e(56916),D=e(92652);const P=(0,j.cv)(async T=>(0,E.$z)(await T.paths(),
D.Ap));async function I(T,A,y){const v=await Promise.all([P(T),P(A)]);return[...new Set(v.flatMap(f=>f.get(y)??[]))].filter(f=>A.blobId(f)===null||A.blobId(f)!==T.blobId(f)).sort()}}),7757:(function(U,B,e){
"use strict";e.d(B,{i:function(){return I},q:function(){return f}});var E=e(56916),j=e(81651),D=e(87967),P=e(20835);class I{text;#e;#t;constructor(a){this.text=a.replaceAll(`\r
`,`
`)}get lineCount(){return this.lineStarts.length-1}get characterCount(){return this.text.length-this.astralOffsets.length}excerpt({unit:a,start:c,end:r}){return!Number.isInteger(c)||!Number.isInteger(
r)||r<c?null:a==="lines"?c<1||r>this.lineCount?null:this.lines(c-1,r):c<0||r>this.characterCount?null:this.text.slice(this.offsetOfCharacter(c),this.offsetOfCharacter(r))}linesOf({unit:a,start:c,end:r}){
const d=m=>Math.max(1,Math.min(m,this.lineCount));if(a==="lines")return{start_line:d(c),end_line:d(Math.max(c,r))};const h=m=>d((0,j.B)(this.lineStarts,this.offsetOfCharacter(m)+1));return{start_line:h(
c),end_line:h(Math.max(c,r-1))}}lines(a,c){return this.text.slice(this.offsetOfLine(a),this.offsetOfLine(c)-1)}offsetOfLine(a){return this.lineStarts[a]??this.text.length+1}offsetOfCharacter(a){const c=this.
astralOffsets;return a+(0,j.v)(c.length,r=>(c[r]??0)-r>=a)}characterAtOffset(a){return a-(0,j.B)(this.astralOffsets,a)}get lineStarts(){return this.#e??=T(this.text),this.#e}get astralOffsets(){return this.#t??=
Array.from(this.text.matchAll(/[\ud800-\udbff]/g),a=>a.index),this.#t}}function T(l){const a=d=>l.indexOf(`
`,d)+1||l.length+1;let c=0;for(let d=0;d<l.length;d=a(d))c++;const r=new Uint32Array(c+1);for(let d=1,h=0;d<=c;d++)h=a(h),r[d]=h;return r}function A(l,a){if("unreadable"in l)return{unreadable:{kind:l.
unreadable}};const c=(0,D.C8)(l.bytes)??a??"utf-8",r=y(l.bytes,c);return typeof r!="string"?{unreadable:{kind:"undecodable",encoding:c,isNamed:!!a}}:(0,D.NS)(r)?{unreadable:{kind:"lfs"}}:r.includes("\0")?
{unreadable:{kind:"nul"}}:new I(r)}function y(l,a){return a!=="utf-8"&&a!=="utf-8-bom"?(0,D.Lc)(l,a):l.includes(0)?"\0":(0,P.uK)(a==="utf-8"?l:l.subarray(3))}const v=(0,E.cv)(l=>new Map);function f(l,a,c){
return(0,E.kY)(v(l),c?`${a}\0${c}`:a,r=>{const d=()=>l.read(a).then(m=>A(m,c)),h=l.store&&l.blobId(a);return l.store&&h?(0,E.kY)(v(l.store),h+r,d):d()})}}),22838:(function(U,B,e){"use strict";e.d(B,{Mm:function(){
return y},SL:function(){return A},o$:function(){return f},z3:function(){return v}});var E=e(56916),j=e(5247),D=e(11739),P=e(7757),I=e(21476);const T=new WeakMap;function A(m,p){const i=p.kind==="artif\
act"?p.encoding:null;return(0,P.q)(m,p.path,i).then(w=>l(w,p))}function y(m,p,i){return A(m,p).then(w=>w.state==="found"&&w.hash===i?w:null)}const v=m=>!/\S/.test(m),f=({near:m},p)=>m?p.nearest(m.written,
m.known):null;function l(m,p){if("unreadable"in m){const{kind:w}=m.unreadable;return w==="missing"||w==="directory"?{state:"no-file",miss:{kind:w}}:{state:"unreadable",...m}}const i=(0,E.kY)(T,m,()=>new Map);
return(0,E.kY)(i,(0,I.v1)(p),()=>p.kind==="artifact"?h(m,p):a(m,p))}function a(m,p){const i=(0,I.ee)(p),w=m.excerpt(i);if(w!==null&&!v(w))return{state:"found",text:w,hash:(0,j.sc)(w),cited:{path:p.path,
...m.linesOf(i)}};if(i.end<i.start)return{state:"out-of-range",miss:{kind:"backwards",place:p}};if(w!==null)return{state:"out-of-range",miss:{kind:"blank",place:p}};const o=i.unit==="lines"?m.lineCount:
m.characterCount,n=i.unit==="lines"&&/\r./.test(m.text);return{state:"out-of-range",miss:{kind:"too-short",place:p,size:o,hasLoneCr:n}}}const c=m=>(0,D.d)(m,p=>!p.isWellFormed()||null).length>0,r=(0,E.
cv)(m=>m.text.isWellFormed()),d=(0,E.Oo)(()=>Promise.all([e.e(880),e.e(369)]).then(e.bind(e,58880)));async function h(m,p){const{path:i}=p,w=await(await d()).openArtifact(m,i,p),o="select"in w?w.select(
p):w;if("unreadable"in o)return{state:"unreadable",...o};const n="select"in w?await w.linesOf(p):null;if("miss"in o)return{state:"out-of-range",...o,...n&&{cited:{path:i,...n}}};if(c(o.value)&&!r(m))return{
state:"unreadable",unreadable:{kind:"raw-value",place:p}};if(typeof o.value=="string"&&v(o.value))return{state:"out-of-range",miss:{kind:"blank",place:p},...n&&{cited:{path:i,...n}}};const x=(0,j.$N)(
o.value);return{state:"found",text:x,hash:(0,j.sc)(x),cited:{path:i,start_line:1,end_line:1,...n}}}}),72336:(function(U,B,e){"use strict";e.d(B,{Dl:function(){return T},Zl:function(){return P},c2:function(){
return I},tb:function(){return D}});var E=e(56916),j=e(7757);const D={state:"stale",loss:{kind:"file-gone"},cited:null};async function P(y,v,f,l){return f.kind(y)==="missing"?I(y,v,f,l):{state:"in-pla\
ce"}}async function I(y,v,f,l){if(l===null)return{state:"gone"};const{moved:a,complete:c}=await l.renames(v,f,[y]),r=a.get(y);return r!==void 0?{state:"moved",path:r}:c?{state:"gone"}:{state:"not-sear\
ched",path:y,reason:{kind:"renames"}}}function T(y,v,f,l=f){const a=y.kind(f);if(a!==v.kind(l))return!1;if(y===v&&f===l||a!=="file")return!0;const c=y.blobId(f),r=v.blobId(l);return c!==null&&r!==null?
c===r:Promise.all([(0,j.q)(y,f),(0,j.q)(v,l)]).then(([d,h])=>"text"in d&&"text"in h&&A(d)(h))}const A=(0,E.cv)(y=>(0,E.cv)(v=>y.text===v.text))}),48986:(function(U,B,e){"use strict";e.d(B,{HM:function(){
return o},Ou:function(){return h},e6:function(){return a},kq:function(){return r},vO:function(){return i},y:function(){return w}});var E=e(56916),j=e(6303),D=e(34428),P=e(7757),I=e(22838),T=e(72336),A=e(
64851),y=e(11969),v=e(38010);const f=(0,E.Oo)(()=>e.e(481).then(e.bind(e,84048))),l=(0,E.Oo)(()=>Promise.all([e.e(880),e.e(369)]).then(e.bind(e,41093)));function a({tree:n,place:x},S,C){return x.kind===
"artifact"?l().then(({followValue:t})=>t({tree:n,place:x},S,C.search)):x.kind==="path"?c({tree:n,place:x},S,C):d({tree:n,place:x},S,C)}async function c({tree:n,place:x},S,C){const{citation:t,isDeep:s}=C,
b=t?.symbol,$=n.kind(x.path)==="file";if(b===void 0||!s&&$&&await(0,T.Dl)(n,S,x.path))return m({tree:n,place:x},S,C);const M=$?await(0,v.findDefinition)(n,x.path,b):{unresolved:{kind:"folder"}};if(!("\
unresolved"in M))return d({tree:n,place:M},S,C);const R=await m({tree:n,place:x},S,C),u={kind:"unresolved",path:x.path,symbol:b,why:M.unresolved};return(0,j.k)(R)?{...R,caveats:[u]}:R}function r({tree:n,
place:x},S){if(x.kind!=="code"||S.kind(x.path)!=="file"||(0,T.Dl)(n,S,x.path)!==!0)return null;const{path:C,start_line:t,end_line:s}=x;return{state:"holds",now:x,cited:{path:C,start_line:t,end_line:s}}}
async function d(n,x,S){const{citation:C,search:t,isDeep:s,outlives:b}=S,$=C?.target.kind==="path"?C.symbol:void 0,M=r(n,x)??await(await f()).followText(n,x,t,{parseIntact:s,symbol:$}),R=s||M.state===
"stale"?await(0,A.m)(n,x,M,$):M;return h(b,R)}function h(n,x){return!("minorEdits"in x&&x.minorEdits)||n?.(x.minorEdits)?x:{state:"stale",loss:{kind:"edited"},cited:x.cited,successor:x.now}}async function m(n,x,S){
const{tree:C,place:t}=n,{citation:s,search:b}=S,$=await(0,T.Zl)(t.path,C,x,b.history);if($.state==="not-searched")return $;const M=$.state==="gone"?null:$.state==="moved"?$.path:t.path,R=await p(n,{to:x,
pathNow:M},S);if(R.state==="stale"||R.state==="not-searched")return R;const u=R.state==="moved"?R.path:M;if(u===null)return T.tb;const O={kind:"path",path:u};return s&&(x.kind(u)!==C.kind(t.path)||s.symbol!==
void 0)&&await i(x,{...s,target:O})||{state:u===t.path?"holds":"moved",now:O,cited:null}}async function p({tree:n,place:{path:x}},S,{citation:C,search:t,isDeep:s}){const b=C?.defines,$={state:"holds"};
return!b||n.kind(x)!=="file"||await(0,T.Dl)(n,S.to,x)||(0,v.lastSegment)(b)===null||!s&&S.pathNow!==null&&await(0,v.mentionsSymbol)(S.to,S.pathNow,b)?$:(0,v.followDefinition)({from:n,path:x,name:b},S,
t)}async function i(n,{id:x,target:S,symbol:C}){const{path:t}=S,s=n.kind(t);if(s==="missing")return{state:"invalid",cause:"no-path",miss:{kind:s}};if(s==="directory")return S.kind==="path"?null:{state:"\
invalid",cause:"folder",miss:{kind:s}};if(s==="file"&&S.kind==="path"&&C===void 0||x===null&&n.kind((0,D.yS)(t))==="directory")return null;const b=await(0,P.q)(n,t);if("unreadable"in b)return{state:"u\
nreadable",path:t,unreadable:b.unreadable};if(S.kind!=="code"||S.end_line<=b.lineCount)return null;const $=await(0,I.SL)(n,S);return"miss"in $?{state:"invalid",cause:"too-short",miss:$.miss}:null}function w(n,{
target:x,symbol:S}){const C=x.kind==="code"||S!==void 0,t=n.state==="stale"&&C&&!n.isGap?n.cited:null;return(0,y.ee)(n)??(t?{kind:"code",...t}:void 0)}function o(n,x){if(n.state==="stale"){if(!("cited"in
x))return n;const{successor:t,isGap:s,...b}=n,$=t&&(0,y.ee)(x);return{...b,cited:x.cited,...x.state==="stale"&&x.isGap&&{loss:x.loss,isGap:!0},...$&&$.kind!=="path"&&{successor:$}}}if(!(0,j.k)(n)||!(0,j.
k)(x)||x.cited===null)return x;const S=[...n.minorEdits??[],...x.minorEdits??[]],C=x.causes??n.causes;return{...x,...n.state==="reformatted"&&{state:n.state},...S.length>0&&{minorEdits:S},...C&&{causes:C}}}}),
29382:(function(U,B,e){"use strict";e.d(B,{f7:function(){return P},k7:function(){return I},tS:function(){return A}});var E=e(56916);const j=240,D=8,P=/[\p{L}\p{N}_]+/gu,I=y=>y.match(P)?.[0]??y;function T(y,v){
const f=new Map,l=[],a=(d,h)=>{for(let m=l.at(-1);m&&m.indent>=d;m=l.at(-1)){for(const p of m.names)(0,E.kY)(f,I(p),()=>[]).push(y.slice(m.start,h).trimEnd());l.pop()}};let[c,r]=[0,null];for(const d of y.
split(`
`)){const h=d.slice(0,j).trimEnd(),m=v.map(p=>p.exec(h)?.slice(1).find(Boolean)).filter(p=>p!==void 0);if(m.length>0){const p=h.search(/\S/);a(p,r??c),l.length<D?l.push({names:m,indent:p,start:r??c}):
l.at(-1)?.names.push(...m)}r=m.length===0&&/^\s*(?:@|#?\[)/.test(h)?r??c:null,c+=d.length+1}return a(0,y.length),f}function A(y,v,f){const[l,a]=[T(y,f),T(v,f)],c=(r=[],d=[])=>r.length===d.length&&r.every(
(h,m)=>h===d[m]);return[...new Set([...l.keys(),...a.keys()])].filter(r=>!c(l.get(r),a.get(r)))}}),64272:(function(U,B,e){"use strict";e.d(B,{$:function(){return l},changedNamesFor:function(){return r},
readText:function(){return f},v:function(){return v}});var E=e(56916),j=e(92652),D=e(60746),P=e(7757),I=e(29382);const T={files:2e3,characters:4e7},A=250,y=new Map;function v(d){return d.state==="stal\
e"?d:{...d,caveats:[...d.caveats??[],{kind:"definitions-not-compared"}]}}async function f(d,h){const m=d.kind(h)==="file"?await(0,P.q)(d,h):null;return m&&"text"in m?{path:h,file:m}:null}async function l(d,h,m){
const[p,i]=await Promise.all([f(d,m),f(h,m)]);return{path:m,old:p,now:i}}async function a(d,h,m){const p=await(0,D.v)(d,h,m),i=p.length===0?[]:(await Promise.all([e.e(551),e.e(295),e.e(224),e.e(750)]).
then(e.bind(e,72374))).ROLES.get(m)?.defines??[];if(i.length===0)return y;if(p.length>T.files)return null;const w=new Map;let o=0;for(let n=0;n<p.length;n+=A){const x=await Promise.all(p.slice(n,n+A).
map(S=>l(d,h,S)));for(const S of x){const[C,t]=[S.old?.file.text??"",S.now?.file.text??""];if(o+=C.length+t.length,o>T.characters)return null;for(const s of C===t?[]:(0,I.tS)(C,t,i))(0,E.kY)(w,s,()=>[]).
push(S)}}return w}const c=(0,E.cv)(d=>(0,E.cv)(h=>(0,E.HK)(m=>a(d,h,m))));function r(d,h,m){return(0,j.Le)(m)?c(d)(h)((0,j.Ap)(m)):y}}),64851:(function(U,B,e){"use strict";e.d(B,{m:function(){return f},
V:function(){return y}});var E=e(56916),j=e(72336),D=e(21476),P=e(29382),I=e(64272);const T={types:/(?<!(?:content|media|mime|file)[ -])\btype[sd]?\b|\b(?:annotat|cast(?:s|ing)?\b)/i,rename:null,logging:/\b(?:log(?:s|ged|ging|gers?|files?)?\b(?!-in\b)|print|console|std(?:out|err)|echo|audit|trac(?:e|ing)|warn|record(?:s|ed)\b|report(?:s|ed)\b)/i,
versions:/\d/};function A(c,{kind:r,names:d}){const h=p=>r==="types"?p:p.toLowerCase(),m=new Set(c.match(/[\p{L}\p{N}_]{2,}|(?<=`)\w(?=`)/gu)?.map(h));return d.some(p=>m.has(h(p.replace(/^[$#@]|[?!]$/g,
""))))}function y(c,r){return!c.some(d=>r.some(h=>T[d.kind]?.test(h)||A(h,d)))}const v=(0,E.Oo)(()=>Promise.all([e.e(551),e.e(295),e.e(224),e.e(750)]).then(e.bind(e,54334)));async function f({tree:c,place:r},d,h,m){
if(c===d||!("cited"in h)||h.cited===null)return h;const[p,i]=[h.cited.path,(0,D.ee)(r)],[w,o]=await Promise.all([(0,I.changedNamesFor)(c,d,r.path),p===r.path&&(0,j.Dl)(c,d,p)]);if(o&&w?.size===0)return h;
if(o&&w===null)return(0,I.v)(h);const[n,x,...S]=await Promise.all([(0,I.readText)(c,r.path),(0,I.readText)(o?c:d,p),...p===r.path?[]:[(0,I.$)(c,d,r.path),(0,I.$)(c,d,p)]]);return!n||!x||o&&!a(n.file,i,
w)?h:(await v()).parseAndGrade(h,{old:n,now:x,span:i,symbol:m,changedNames:w,ownFiles:S,trees:{old:c,now:d}})}const l=(0,E.cv)(({text:c})=>{const r=c.matchAll(/\b(\w+) as (\w+)|\b(\w+): (\w+)(?=[\w\s,:]{0,200}\} = require)/g);
return new Map([...r].map(d=>[d[2]??d[4],d[1]??d[3]]))});function a(c,r,d){return(c.excerpt(r)?.match(P.f7)??[]).some(m=>d?.has(m)||d?.has(l(c).get(m)??""))}}),20064:(function(U,B,e){"use strict";e.d(
B,{y:function(){return a}});var E=e(56916),j=e(81651),D=e(5247),P=e(69285);const I=1e3,T=2e7,A=100,y=c=>Number.parseInt(c.slice(-8),16)|0,v=(0,E.cv)(c=>new Map);class f{file;unit;width;count;firstStart;index;matchesByHash=new Map;constructor(r,d,h){
this.file=r,this.unit=d,this.width=h,this.firstStart=d==="lines"?1:0,this.count=h<0?0:Math.max((d==="lines"?r.lineCount:r.characterCount+1)-h,0)}span(r){const d=r+this.firstStart;return{unit:this.unit,
start:d,end:d+this.width}}nearestTo(r){return Math.max(0,Math.min(r.start-this.firstStart,this.count-1))}matches(r,d){const h=Math.min(this.width+this.firstStart,this.count)*this.file.text.length;if(this.
index===void 0){if(!d.takeHashing(this.file,Math.max(h,this.count*I)))return null;const p=()=>new P.u(this.count,i=>y((0,D.sc)(this.text(i))));this.index=(0,E.kY)(v(this.file),`${this.unit} ${this.width}`,
p)}const m=this.index.positions(y(r));return(0,E.kY)(this.matchesByHash,r,()=>this.confirmed(m,r))}nearby(r,d,h){let m=T;for(let p=0;p<this.count;p++)for(const i of new Set([r-p,r+p])){if(i<0||i>=this.
count)continue;const w=this.text(i),o=Math.max(w.length,I);if(m-=o,m<0||!h.takeHashing(this.file,o))return null;if((0,D.sc)(w)===d)return i}return null}confirmed(r,d){let h,m=!1;return[...r].filter(p=>{
const i=this.text(p);return i!==h&&(m=(0,D.sc)(i)===d),h=i,m})}text(r){return this.file.excerpt(this.span(r))??""}}const l=new WeakMap;function a(c,r,d,h){const m=r.end-r.start,p=(0,E.kY)(l,h,()=>new Map),
i=(0,E.kY)(p,c,()=>new Map),w=(0,E.kY)(i,`${r.unit} ${m}`,()=>new f(c,r.unit,m)),o=w.nearestTo(r),n=w.matches(d,h);if(n===null){const C=w.nearby(o,d,h);return C!==null?{spans:[w.span(C)]}:{notSearched:{
kind:"hash"}}}const x=(0,j.B)(n,o);return{spans:n.slice(Math.max(x-A,0),x+A).sort((C,t)=>Math.abs(C-o)-Math.abs(t-o)).slice(0,A).map(C=>w.span(C))}}}),64252:(function(U,B,e){"use strict";e.d(B,{X:function(){
return b}});var E=e(56916),j=e(6303),D=e(22838),P=e(48986),I=e(11969),T=e(21476);function A(L,W,N){const{status:F}=L,se=!N&&f(L,W);if(W===null||v(L,W.citation))return{isIntroduced:!0,doubt:null,isReaffirmed:se};
const ae=W.step&&y(W.step,W.status,F);return{isIntroduced:ae!==null&&(0,I.C2)(ae)!=="moved"&&(0,I.iW)(ae)===(0,I.iW)(F)||(0,I.iW)(F)>(0,I.iW)(W.status),doubt:ae&&(0,I.cd)(ae)?ae:null,isReaffirmed:se}}
function y(L,W,N){if((0,I.iW)(L)>(0,I.iW)(N))return null;if(!("causes"in L&&L.causes)||!(0,j.k)(W)||!W.causes||!(0,j.k)(N))return L;const F=L.causes.filter(({name:se})=>N.causes?.some(ae=>ae.name===se));
return F.length>0?{...L,causes:F}:null}function v({citation:L,status:W},N){if(L.written===N.written)return!1;const F=({target:se})=>se.kind==="path"?"":(0,T.v1)(se);return F(L)!==F(N)||W.state==="inva\
lid"&&W.cause==="no-path"}function f({citation:L,status:W,review:N},F){return L.id===null||!(0,I.gH)(W)||N?.value.decision==="resolve"?!1:N?.value.decision==="accept"&&N.value.checksum!==F?.review?.value.
checksum||F!==null&&(0,I.cd)(F.atHead)}var l=e(62634),a=e(83115),c=e(57112);const r=200;function d(L,W){const{citations:N}=W.document,F=(X,te)=>{const{citation:H}=L.entries[te];return H.id===X.id&&H.written===
X.written&&H.hash===X.hash&&h(H,L.records)===h(X,W)};if([L.records,W].every(({governing:X,isLocked:te})=>X.size===0&&!te)&&N===L.records.document.citations||N.length===L.entries.length&&N.every(F))return new Map(
N.map((X,te)=>[X,L.entries[te]]));const fe=(0,c.e)(L.records.document.citations,N),ge=m(L.entries,N),ce=X=>W.governing.has(X)||!ge.has(X)&&(W.pins.has(X)||fe(X)),{pairs:ie}=(0,a.s)(L.entries.map(X=>({
citation:X.citation,meaning:h(X.citation,L.records),entry:X})),N.filter(ce).map(X=>({citation:X,meaning:h(X,W)})),[{name:"id",key:({citation:X,meaning:te})=>`${X.id}\0${te}`,repeats:!0},{name:"meaning",
key:({meaning:X})=>X,repeats:!0}]);return new Map(ie.map(X=>[X.head.citation,X.base.entry]))}function h(L,{document:W,pins:N,governing:F}){const se=N.get(L),{id:ae,target:fe,written:ge,defines:ce}=L,ie=se?
`${se.hash} ${(0,T.hD)(se.place)}`:`${ae===null} ${ce}\0${ge}\0${fe.path}`;return`${F.get(L)?.value.checksum??W.revision} ${W.topicOf?.(L)}\0${ie}`}function m(L,W){const N=({hash:ge,target:ce})=>ge?.concat(
ce.path),F=new Set(L.flatMap(({citation:ge,atHead:ce})=>ce.state==="holds"?[]:N(ge)??[])),se=ge=>F.has(N(ge)??"")?N(ge):null,ae=(0,l.$z)(L,({citation:ge})=>se(ge)),fe=[...(0,l.$z)(W,se)].flatMap(([ge,
ce])=>{const ie=ae.get(ge)??[],X=new Set(ce.map(({target:k})=>(0,T.hD)(k))),te=ie.flatMap(({atHead:k})=>(0,j.k)(k)?(0,T.hD)(k.now):[]);return!(ie.length===ce.length&&ie.every(({citation:k})=>X.has((0,T.
hD)(k.target))))&&te.length>0&&te.every(k=>X.has(k))?ce:[]});return new Set(fe)}function p(L,W){const[N]=W.standings;if(L.entries.length===0||N===void 0)return new Map;const F=K=>"atHead"in K,se=K=>F(
K)?L.document:W.document,ae=K=>F(K)?K.atHead:K.status,fe=K=>J=>{const Z=K(J);return Z==null?null:`${J.citation.id===null} ${se(J).topicOf?.(J.citation)}\0${Z}`},ge=K=>({name:"citation",key:fe(K)}),ce=K=>{
const J=(0,I.ee)(ae(K));return J&&(0,T.hD)(J)},ie=(0,E.HK)(K=>se(K).keysOf?.(K.citation)??[]),{pairs:X,onlyBase:te,onlyHead:H}=(0,a.s)(L.entries,W.standings,[ge(K=>K.citation.hash&&ce(K)?.concat(K.citation.
hash)),ge(({citation:K})=>`${K.id}\0${K.written}`),{...ge(ce),repeats:!0},ge(({citation:K})=>K.hash?.concat(K.id??"")),...ie(N).map((K,J)=>ge(Z=>ie(Z)[J]))]),k=new Map(X.map(K=>[K.head,K.base])),_=fe(
K=>(0,I.L8)(ae(K))?.path),z=(0,l.$z)(te,_);for(const K of H){const[J,Z]=[(0,I.L8)(K.status),z.get(_(K)??"")??[]];if(J===null||Z.length>r)continue;const q=Z.findIndex(ne=>(0,T.RR)(J,(0,I.L8)(ae(ne))??J));
q!==-1&&k.set(K,Z.splice(q,1)[0])}return k}const i=(L,W)=>W.hash?.concat(`${L.topicOf?.(W)}\0${(0,T.hD)(W.target)}`),w=(0,E.cv)(L=>(0,l.$z)(L.flatMap(W=>W.citations.map((N,F)=>({document:W,citation:N,
index:F}))),({document:W,citation:N})=>i(W,N)));function o(L,W,N){const F=i(L,W)??"",se=w(N.base).get(F)??[];return(w(N.head).get(F)?.length??1)<=se.length?se[0]:void 0}var n=e(57030),x=e(45255),S=e(8848),
C=e(27503),t=e(24531);const s=(0,E.cv)(L=>new Map);function b(L,W,N){const F=W.documentOf(L),{side:se,change:ae}=N;return(0,E.kY)(s(F),ae?.before??ae?.base??se,()=>ae?M(F,W,{...N,change:ae}):$(F,se))}
async function $(L,W){const N=await(0,x.M)(L,W),se=(await(0,C.F3)(N,L.citations,{isDeep:()=>!0,base:null})).map(ae=>({...R(ae,null,!1),isReaffirmed:!1}));return{document:L,records:N,entries:se,removed:[]}}
async function M(L,W,{side:N,change:{base:F,before:se},thorough:ae}){const fe={base:F,head:N},ge=se&&W.documentOf(se),[ce,ie]=await Promise.all([(0,x.M)(L,N),ge?(0,t.D)(ge,fe,ae):[]]),X=ge?d({records:await(0,x.
M)(ge,F),entries:ie},ce):new Map,te=L.citations.filter(le=>!X.has(le)),H=ae?()=>!0:(0,t.O)(F)(N),k=await(0,C.F3)(ce,te,{isDeep:H,base:F.tree}),_=new Set(X.values()),z=ie.filter(le=>!_.has(le)),K=p({document:ge??
L,entries:z},{document:L,standings:k});for(const le of K.values())_.add(le);async function J({citation:le,status:pe}){if(le.hash===void 0||pe.state==="holds")return null;const[Ee,Ie]=await Promise.all(
[W.documentsOn(F),W.documentsOn(N)]),xe=o(L,le,{base:Ee,head:Ie});return(xe&&(await(0,t.D)(xe.document,fe,ae))[xe.index])??null}const Z=k.map(async le=>{const pe=await u(le,K.get(le)??await J(le),fe);
return[le.citation,pe]}),q=new Map(await Promise.all(Z)),ne=L.citations.map(le=>{const pe=X.get(le);if(!pe)return q.get(le);const[Ee,Ie]=[ce.pins.get(le)??null,ce.governing.get(le)??null],{source:xe,isCutOff:ve,
atHead:ye}=pe,$e=(0,P.Ou)((0,S.n6)(L,le),ye);return R({citation:le,pin:Ee,review:Ie,source:xe,status:$e,isCutOff:ve},pe,!0)});return{document:L,records:ce,entries:ne,removed:z.filter(le=>!_.has(le))}}
function R(L,W,N){const{citation:F,pin:se,review:ae,source:fe,status:ge,isCutOff:ce}=L,{isIntroduced:ie,doubt:X,isReaffirmed:te}=A(L,W,N);return{citation:F,pin:se,review:ae,source:fe,status:ge,isCutOff:ce,
before:W,isIntroduced:ie,doubt:X,isReaffirmed:te,isLostBySquash:!1}}async function u(L,W,N){const F=W&&O(W,L)?{...L,source:W.source,status:W.atHead}:L,se=R(await g(F,W,N),W,!1);return await V(se,N)?{...se,
isIntroduced:!0,isLostBySquash:!0}:se}function O({citation:L,atHead:W},{citation:N,status:F}){if(F.state!=="never-held"||L.hash!==N.hash)return!1;const se=L.written===N.written,ae=L.target.path===N.target.
path||(0,j.k)(W)&&W.now.path===N.target.path;return se&&ae||!(0,I.Ed)(W)}async function g(L,W,{head:N}){const{review:F,status:se}=L,ae=W?.step;if(!F||!ae||!(0,j.k)(ae)||!ae.causes||!(0,j.k)(se)||se.causes)
return L;const fe=await Promise.all(ae.causes.map(ce=>(0,n.vv)(N.tree,ce))),ge=ae.causes.filter((ce,ie)=>!F.value.covers?.includes(fe[ie]));return ge.length>0&&se.cited?{...L,status:{...se,causes:ge}}:
L}async function V({pin:L,status:W,before:N},{base:F,head:se}){return!L||W.state!=="reformatted"||L.layout&&!L.above&&!W.minorEdits?!1:!(N?.pin?.hash===L.hash||await(0,D.Mm)(F.tree,L.place,L.hash))&&(0,t.
O)(F)(se)(W.now.path)}}),57030:(function(U,B,e){"use strict";e.d(B,{VH:function(){return a},YV:function(){return v},pA:function(){return l},t2:function(){return f},u1:function(){return y},vv:function(){
return c}});var E=e(56916),j=e(5247),D=e(34428),P=e(7757),I=e(22838),T=e(49234);const A=3,y=(0,E.cv)(r=>(0,j.sc)(r.text));function v(r,{start_line:d,end_line:h}){const m=(p,i)=>(0,j.sc)(p<i?r.lines(p,
i):"");return{above:m(Math.max(d-1-A,0),d-1),below:m(h,Math.min(h+A,r.lineCount))}}async function f({tree:r,place:d},{root:h,history:m}){const[p,i]=await Promise.all([(0,I.SL)(r,d),(0,P.q)(r,d.path)]);
if(p.state!=="found"||"unreadable"in i)return null;const w=d.kind==="code"&&i.text.indexOf(p.text)!==i.text.lastIndexOf(p.text),[o,n]=await Promise.all([m?.idOf(r,d.path),(0,T.j2)(r,d)]),x={...w&&v(i,
d),blob:o,layout:n},S=Object.entries({...d,path:(0,D.Iw)(h,d.path),hash:p.hash,...x});return Object.fromEntries(S.filter(([,C])=>C!=null))}async function l(r,d,{cites:h,replaces:m}){const[p,i]=await Promise.
all([f(r,d),(0,P.q)(r.tree,r.place.path)]);return p===null||"unreadable"in i?null:{cites:h,...p,...m&&{replaces:m},file_hash:y(i)}}function a(r,d,h){const{cites:m,replaces:p,hash:i,above:w,below:o,blob:n,
layout:x,file_hash:S,...C}=r,t=(0,D.o1)(d,C.path),s={above:w,below:o,blob:n,layout:x,file_hash:S};return t===null?null:{by:"review",recordedIn:h,place:{...C,path:t},hash:i,...s}}async function c(r,{kind:d,
name:h,cited:m}){return(0,j.sc)(`${d} ${h} ${await(0,T.j2)(r,{kind:"code",...m})}`)}}),45255:(function(U,B,e){"use strict";e.d(B,{M:function(){return l},N:function(){return d}});var E=e(62634),j=e(56916),
D=e(34428),P=e(22838),I=e(72336),T=e(60390),A=e(89066),y=e(57030),v=e(57112);const f=new WeakMap;function l(o,n){return(0,j.kY)(f,o,async()=>{const[x,S]=await Promise.all([o.rules.takesLock?a(o,n):null,
d(o.path,n)]),C=x&&"value"in x&&x.value.revision===o.revision?x:null,t=C?m(C,o):h(o),s={document:o,side:n,lock:x,isLocked:!!C,reviews:S,pins:t,ownPins:t},b=await p(s),$=b.length===0?t:new Map([...t,...b.
map(({citation:M,pin:R})=>[M,R])]);return{...s,pins:$,governing:new Map(b.map(({citation:M,review:R})=>[M,R]))}})}async function a({path:o,revision:n,citations:x},S){const C=await(0,T.mF)(S,(0,T.OU)(o));
if(C)return C;const t=({value:s})=>{if(s.revision!==n)return!1;const b=new Set(x.map(({written:$})=>$));return s.citations.some(({cites:$})=>b.has($))};for(const s of(await(0,T.om)(S)).filter(t))if(await c(
S,(0,T.Ak)(s.path),o))return s;return null}async function c({history:o,tree:n},x,S){const C=await(0,A.c6)(o,n,x);return C?.renamedTo!==void 0?C.renamedTo===S:C?.before.kind(S)!=="file"}const r=(0,j.cv)(
async o=>{const n=(0,E.$z)((await(0,T.UM)(o)).reviews,({value:x})=>x.document);return{byDocument:n,gone:[...n.keys()].filter(x=>o.tree.kind(x)!=="file")}});async function d(o,n){const{byDocument:x,gone:S}=await r(
n),C=S.filter(s=>s!==o),t=await Promise.all(C.map(s=>c(n,s,o)));return[o,...C.filter((s,b)=>t[b])].flatMap(s=>x.get(s)??[])}function h({path:o,citations:n}){const x=new Map;for(const S of n){const{target:C,
hash:t}=S;t!==void 0&&C.kind!=="path"&&x.set(S,{by:"anchor",recordedIn:o,place:C,hash:t})}return x}function m(o,{citations:n,root:x}){const S=o.value.citations,C=n.filter(({id:$})=>$!==null),t=(0,v.e)(
S.map(({key:$,cites:M})=>({id:$,written:M})),C),s=(0,E.$z)(S,({cites:$})=>$),b=new Map;for(const $ of C.filter(t)){const M=s.get($.written)??[],R=M.find(({key:ae})=>ae===$.id)??M[0],u=R&&(0,D.o1)(x,R.
path);if(!R||u==null)continue;const{start_line:O,end_line:g,hash:V,above:L,below:W,blob:N,layout:F}=R,se={kind:"code",path:u,start_line:O,end_line:g};b.set($,{by:"lock",recordedIn:o.path,place:se,hash:V,
above:L,below:W,blob:N,layout:F})}return b}async function p(o){if(o.reviews.length===0)return[];const n=(0,E.$z)(o.reviews,({value:C})=>C.id),S=o.document.citations.filter(({id:C})=>C!==null&&n.has(C)).
map(async C=>{for(const t of n.get(C.id)??[]){const s=await i(C,t,o),b=s&&(0,y.VH)(s,o.document.root,t.path);if(b)return[{citation:C,review:t,pin:b}]}return[]});return(await Promise.all(S)).flat()}async function i(o,n,x){
const{document:S,ownPins:C,side:t}=x,{written:s,hash:b,target:$}=o,{excerpts:M}=n.value,R=async W=>!!b&&$.kind!=="path"&&await(0,P.Mm)(W,$,b)!==null,u=M.find(({cites:W,replaces:N})=>W===s&&(!b||N===b));
if(u&&(n.value.revision??null)===S.revision)return b!==void 0&&u.hash!==b&&await R(t.tree)&&await w(n,b,x)?void 0:u;const O=C.get(o)?.hash,g=M.find(W=>O&&W.replaces===O&&W.hash!==O);if(!g||!b)return g;
const{tree:V}=await(0,A.x4)(t.history,t.tree,S.path)(0);return await R(V)&&await(0,I.Dl)(V,t.tree,n.path)?void 0:g}async function w(o,n,{side:x,document:S}){const C=(0,A.x4)(x.history,x.tree,S.path);for(let t=1,
s=await C(t);s&&await(0,I.Dl)(s.tree,x.tree,o.path);s=await C(++t))if(!(await(0,A.Gl)(s)).has(n))return!0;return!1}}),57112:(function(U,B,e){"use strict";e.d(B,{e:function(){return E}});function E(j,D){
const P=new Set,I=new Map;for(const{id:f,written:l}of j)P.add(l),f!==null&&I.set(f,l);const T=({id:f,written:l})=>(I.get(f)??l)!==l,A=D.every(f=>!T(f)||P.has(f.written)),y=new Set(D.flatMap(({id:f,written:l})=>I.
get(f)===l?l:[])),v=({id:f,written:l})=>f!==null&&!I.has(f)&&y.has(l);return f=>P.has(f.written)&&!v(f)&&(A||!T(f))}}),8848:(function(U,B,e){"use strict";e.d(B,{CH:function(){return a},GU:function(){return y},
YF:function(){return r},jR:function(){return f},mw:function(){return c},n6:function(){return v},yv:function(){return l}});var E=e(6303),j=e(22838),D=e(48986),P=e(64851),I=e(21476),T=e(31679),A=e(38010);
const y=({side:d,pins:h})=>new T.v(d.history,new Set([...h.values()].filter(({place:m})=>m.kind==="artifact").map(({hash:m})=>m)));function v(d,h){return m=>m.every(({kind:p})=>d.rules.minorEdits.includes(
p))&&(0,P.V)(m,d.statementsOn(h))}function f({document:d},h,m,p){return{citation:h,search:m,isDeep:p,outlives:v(d,h)}}async function l({commit:d,place:h},{tree:m,history:p}){return{tree:d!==null&&d!==
m.commit&&await p?.commit(d)||m,place:h}}async function a(d,{citation:h,pin:m},p){if(!(0,E.k)(d))return d;const{now:i}=d;if(!(d.state!=="reformatted"||m&&i.kind!=="path"&&await(0,j.Mm)(p,i,m.hash)))return d;
const o=m?.place??h.target,x=(o.kind==="path"?o.path===i.path:(0,I.hD)(o)===(0,I.hD)(i))?"holds":"moved";return x===d.state?d:{...d,state:x,minorEdits:void 0}}async function c(d,h,m){const{drift:p}=d.
source,i=await a(p?(0,D.HM)(p,h):h,d,m);return(0,E.k)(i)&&i.besideChange?{...i,besideChange:void 0}:i}async function r({source:d,citation:{symbol:h}},m){if(d===null||d.drift?.state==="stale")return null;
const{tree:p,place:i}=await l(d,m);if(i.kind!=="path")return{tree:p,place:i};if(h===void 0||p.kind(i.path)!=="file")return null;const w=await(0,A.findDefinition)(p,i.path,h);return"kind"in w?{tree:p,place:w}:
null}}),27503:(function(U,B,e){"use strict";e.d(B,{gX:function(){return H},bD:function(){return ie},F3:function(){return ce}});var E=e(56916),j=e(2612),D=e(6303),P=e(22838),I=e(48986),T=e(11969),A=e(7757),
y=e(72336),v=e(89066),f=e(20064),l=e(21476),a=e(49234),c=e(57030);function r({place:k,hash:_},z){return(0,P.Mm)(z,k,_).then(K=>K&&{tree:z,place:k})}async function d(k,{place:{path:_}},{history:z}){return k.
kind(_)==="missing"&&(await(0,v.c6)(z,k,_))?.renamedTo||_}async function h(k,_,z){const{blob:K}=k;if(!K)return null;if(_.blobId(k.place.path)===K)return r(k,_);const[J,Z]=await Promise.all([z.search.history?.
blob(K),d(_,k,z.search)]);if(!J||_.kind(Z)!=="file")return null;const q={tree:i(J)(Z),place:{...k.place,path:Z}};if(!await(0,P.Mm)(q.tree,q.place,k.hash))return null;const ne=await(0,I.e6)(q,i(await p(
_)(Z))(Z),{...z,isDeep:!0}),le=(0,T.ee)(ne);return!le||le.kind==="path"?null:"now"in ne?ne.state==="reformatted"?{tree:_,place:le,drift:m(ne)}:{tree:_,place:le}:{tree:_,place:le,drift:ne}}function m({
now:k,cited:_,minorEdits:z}){return{state:"reformatted",now:k,cited:_,...z&&{minorEdits:z}}}const p=(0,E.cv)(k=>(0,E.HK)(_=>k.read(_))),i=(0,E.cv)(k=>(0,E.HK)(_=>({commit:null,paths:async()=>[_],kind:z=>z===
_?"file":"missing",blobId:()=>null,read:async z=>z===_?k:{unreadable:"missing"}})));async function w(k,_,z){const K={...k.place,path:await d(_,k,z)},{path:J}=K,[Z,q]=await Promise.all([(0,A.q)(_,J),r(
{...k,place:K},_)]);return"unreadable"in Z||K.kind==="artifact"?()=>q:q&&(!k.above||o(k,Z,K)===2)?()=>q:()=>{const ne=(0,f.y)(Z,(0,l.ee)(K),k.hash,z.budget);if("notSearched"in ne)return q??{state:"not\
-searched",path:J,reason:ne.notSearched};const le=ne.spans.filter(ve=>!(0,P.z3)(Z.excerpt(ve)??"")).map(ve=>(0,l.BW)(J,ve)),pe=le.map(ve=>o(k,Z,ve)),Ee=Math.max(...pe),[Ie,xe]=le.filter((ve,ye)=>pe[ye]===
Ee);return xe?q??{state:"ambiguous",path:J,copies:le.length}:Ie&&!(k.above&&Ee===0)?{tree:_,place:Ie}:q}}function o(k,_,z){if(z.kind!=="code"||!k.above)return 0;const{above:K,below:J}=(0,c.YV)(_,z);return+(K===
k.above)+ +(J===k.below)}async function n(k,_,z){if(!k.layout||k.above||k.place.kind==="artifact")return null;const K={...k.place,path:await d(_,k,z)},J=await(0,a.T7)(_,K,k.layout,z),Z=J!=="not-search\
ed"&&J.length===1?J[0]:void 0,q=Z&&await(0,P.SL)(_,Z);return!Z||q?.state!=="found"?null:{tree:_,place:Z,drift:{state:"reformatted",now:Z,cited:q.cited}}}const x=10;async function S(k,_){const z=new C(
k,_);return await z.inUnchangedFiles(),await z.atRevision(),await z.byHints(),await z.whereWritten(),await z.inEarlierFiles(),z.asTheyAreNow()}class C{context;#e=new Map;#t;#s=new Map;#o=new Map;#a=new Set;constructor(_,z){
this.context=z,this.#t=_}inUnchangedFiles(){const{side:_,following:z}=this.context;return this.#r(this.#n("lock","review"),async K=>!(await z(K)).isDeep&&await b(K,_.tree)?r(K,_.tree):null)}async atRevision(){
const{side:_,revision:z,base:K}=this.context,J=K?this.#n("lock"):this.#n("lock","anchor"),Z=z!==null&&J.length>0?await _.history?.commit(z):null;Z&&await this.#r(J,q=>r(q,Z))}async byHints(){const{side:_,
search:z,following:K}=this.context;for(const[Z,q]of await M(this.#n(),0,_))this.#o.set(Z,q);const J=()=>this.#n("lock","review");await this.#r(J(),async Z=>h(Z,this.#i(Z),await K(Z))),await this.#l(J(),
Z=>this.#i(Z)),await this.#r(J(),Z=>n(Z,this.#i(Z),z))}async whereWritten(){const{side:_,formerPlace:z}=this.context;for(let J=1,Z=this.#n();Z.length>0;J++){await this.#r(Z,le=>r(le,this.#i(le)));const q=Z.
filter(le=>!this.#e.has(le)),ne=await M(q,J,_);for(const le of await s(q,pe=>t(_,pe.recordedIn,J)))this.#a.add(le);for(const[le,pe]of ne)this.#o.set(le,pe);Z=[...ne.keys()]}await this.#r(this.#n("anch\
or"),J=>r(J,_.tree));const K=async J=>{const Z=this.#o.get(J),q=Z.tree.commit===null?void 0:await z(J,Z);return q?r({...J,place:q},Z.tree):null};await this.#r(this.#n("anchor"),K,!1),await this.#l(this.#n(
"anchor"),J=>this.#i(J))}async inEarlierFiles(){const{side:_,base:z}=this.context,K=this.#n("anchor"),J=new Set(z&&await s(K,q=>r(q,z)));let Z=this.#n().filter(q=>!J.has(q));for(let q=1;Z.length>0;q++){
const ne=le=>(0,v.x4)(_.history,this.#i(le),le.place.path)(q);Z=await s(Z.filter(le=>q<=x||this.#a.has(le)),ne),await this.#r(Z,async le=>r(le,(await ne(le)).tree)),Z=Z.filter(le=>!this.#e.get(le)?.held)}
for(const q of z?K.flatMap(ne=>this.#e.get(ne)??[]):[])q.needsExactText=!0;if(z)return this.#r([...J],q=>r(q,z),!1);for(const q of await s(this.#n("anchor"),ne=>$(this.#i(ne),ne,_))){const ne=this.#e.
get(q);ne&&(ne.held=!0)}}async asTheyAreNow(){const{side:_,search:z}=this.context,K=this.#n();await this.#l(K,()=>_.tree);for(const J of K){const Z=this.#a.has(J)||(0,v.aV)(_.history,this.#i(J)),q=this.#e.
get(J)?.found??this.#s.get(J)??(J.by==="lock"&&!Z?await u(this.#i(J),J,z):null)??await R(_.tree,J,z);this.#e.set(J,{found:q,held:J.by!=="anchor",isCutOff:Z})}return this.#e}#n(..._){return this.#t=this.#t.
filter(z=>!this.#e.get(z)?.held),this.#t.filter(z=>_.length===0||_.includes(z.by))}#i(_){return this.#o.get(_).tree}async#r(_,z,K=!0){for(const[J,Z]of(await Promise.all(_.map(z))).entries())Z&&this.#e.
set(_[J],{found:Z,held:K,isCutOff:!1})}async#l(_,z){const K=_.filter(Z=>!this.#e.has(Z)),J=await Promise.all(K.map(Z=>w(Z,z(Z),this.context.search)));for(const[Z,q]of K.entries()){const ne=J[Z]?.();ne&&
"tree"in ne?this.#e.set(q,{found:ne,held:q.by!=="anchor",isCutOff:!1}):ne&&this.#s.set(q,ne)}}}async function t({history:k,tree:_},z,K){const J=(0,v.x4)(k,_,z),Z=k&&!await J(K)&&await J(K-1);return!!Z&&
await(0,v.aq)(k,Z)!==null}async function s(k,_){const z=await Promise.all(k.map(_));return k.filter((K,J)=>z[J])}async function b({blob:k,file_hash:_,place:z},K){if(!_)return k!=null&&K.blobId(z.path)===
k;const J=await(0,A.q)(K,z.path);return"text"in J&&(0,c.u1)(J)===_}async function $(k,{place:_},{history:z}){const K=k.commit!==null&&await z?.parent(k);return!!K&&K.kind(_.path)==="file"&&K.blobId(_.
path)!==k.blobId(_.path)}async function M(k,_,z){const K=async q=>{const ne=await(0,v.x4)(z.history,z.tree,q)(_);return[q,ne&&{version:ne,hashes:_===0?null:await(0,v.Gl)(ne)}]},J=new Map(await Promise.
all([...new Set(k.map(q=>q.recordedIn))].map(K))),Z=new Map;for(const q of k){const ne=J.get(q.recordedIn);ne&&(ne.hashes?.has(q.hash)??!0)&&Z.set(q,ne.version)}return Z}async function R(k,{place:_,hash:z},K){
const J=await(0,P.SL)(k,_);if(J.state==="no-file")return y.tb;if(_.kind==="artifact")return(await Promise.all([e.e(880),e.e(369)]).then(e.bind(e,41093))).staleValue(k,_,z,K);if(J.state==="unreadable")
return{state:"unreadable",path:_.path,unreadable:J.unreadable};const Z=J.cited??null;return{state:"stale",loss:{kind:"edited-or-deleted"},cited:Z,caveats:[{kind:"in-no-commit"}]}}async function u(k,_,z){
return(await(0,P.SL)(k,_.place)).state==="found"?{tree:k,place:_.place,drift:await R(k,_,z)}:null}var O=e(38010),g=e(57112);class V{records;scanned=(0,E.Oo)(async()=>{const{document:_,side:z}=this.records;
return _.revision!==null&&await z.history?.commit(_.revision)||null});#e=(0,E.Oo)(()=>this.readVersions());#t=new Map;constructor(_){this.records=_}async originOf(_,z){const{side:K,document:J,lock:Z,isLocked:q}=this.
records,{id:ne,target:le,symbol:pe,defines:Ee}=_,Ie=ke=>({origin:{tree:ke,place:le},isWriter:!1,isCutOff:!1}),xe=le.kind!=="path"||pe!==void 0||Ee!==void 0;if(!xe&&!await(0,I.vO)(K.tree,_))return Ie(K.
tree);const ve=await this.scanned();if(ve&&(ne===null||!z&&await(0,y.Dl)(ve,K.tree,le.path))&&!await(0,I.vO)(ve,_))return Ie(ve);const $e=ne===null&&q&&Z&&await(0,v.x4)(K.history,K.tree,Z.path)(0);if($e&&
!await(0,I.vO)($e.tree,_))return Ie($e.tree);const{versions:Re,isCutOff:Se}=await this.#e(),je=(0,E.kY)(this.#t,`${_.id}\0${_.written}`,()=>Re.filter(ke=>ke.has(_))),Fe=je[0]===Re[0],Oe=je.find(({tree:ke})=>ke.
kind(J.root)==="directory")?.tree??K.tree,De=ve?Fe?[ve,Oe]:[Oe,ve]:[Oe],We=q&&!ve&&Fe&&Oe.kind(le.path)==="missing"?await(0,v.c6)(K.history,Oe,le.path):null,Be=await N(We?[We.before]:De,_),Ue=!("tree"in
Be&&Be.tree===ve);return{origin:Be,isWriter:Ue,isCutOff:Ue&&Se&&Fe&&xe}}async readVersions(){const{side:_,document:z}=this.records,{history:K}=_,J=await this.scanned(),Z=(0,v.x4)(K,_.tree,z.path),q=[];
for(let ne=0,le=await Z(0);le;le=await Z(++ne)){const pe=ne===0?()=>!0:await this.rowsOf(le);if(pe&&q.unshift({...le,has:pe}),(0,v.aV)(K,le.tree))return{versions:q,isCutOff:pe!==null};const Ee=K&&await(0,v.
aq)(K,le),Ie=Ee?.tree.blobId(Ee.path)===J?.blobId(Ee?.path??"");if(!Ee||Ie)return{versions:q,isCutOff:!1};if(!await Z(ne+1))return{versions:q,isCutOff:pe!==null}}return{versions:q,isCutOff:!1}}async rowsOf({
tree:_,path:z}){const{revision:K,citations:J,citedIn:Z}=this.records.document,q=await _.read(z),ne="bytes"in q&&L(q.bytes,K??"")?Z(q.bytes):null;return ne?.revision===K?(0,g.e)(ne.rows,J):null}}const L=(k,_)=>k.
includes(_)||k.includes(_.toUpperCase())||k.includes(0),W={"no-path":0,folder:1,"too-short":2,unreadable:3,"no-symbol":4,there:5};async function N(k,_){const{target:z,symbol:K}=_;let J;for(const Z of k){
const q=await(0,I.vO)(Z,_),le=!q&&K!==void 0&&!await(0,O.mentionsSymbol)(Z,z.path,K)&&Z.kind(z.path)==="file"?"no-symbol":"there",pe=W[q?.state==="invalid"?q.cause:q?.state??le];if((!J||pe>J.closeness)&&
(J={closeness:pe,found:q??{tree:Z,place:z}}),pe===W.there)break}return J?.found}var F=e(8848),se=e(60976);const ae=50,fe={kind:"history"},ge={state:"never-held"};async function ce(k,_,z){if(_.length===
0)return[];const{side:K,document:J,pins:Z,governing:q}=k,{tree:ne}=K,le=(0,F.GU)(k),pe=async(Oe,De)=>(0,F.jR)(k,Oe,le,await z.isDeep(De)),Ee=(0,E.HK)(async({tree:Oe,path:De})=>{const Te=await Oe.read(
De),We="bytes"in Te&&J.citedIn(Te.bytes)?.rows||[];return new Map(We.map(({id:Be,hash:Ue,target:ke})=>[`${Be} ${Ue}`,ke]))}),Ie=new Map;for(const Oe of _)Z.has(Oe)&&Ie.set(Z.get(Oe),Oe);const xe=await S(
[...Ie.keys()],{side:K,search:le,revision:J.revision,base:z.base,following:Oe=>pe(Ie.get(Oe),Oe.place.path),formerPlace:async(Oe,De)=>(await Ee(De)).get(`${Ie.get(Oe)?.id} ${Oe.hash}`)}),ve=new V(k),ye=_.
some(({defines:Oe})=>Oe)?await ve.scanned():null;async function $e(Oe,De){const{citation:Te,pin:We,review:Be,isCutOff:Ue}=Oe,ke={commit:De.tree.commit,place:De.place,drift:De.drift},qe=await pe(Te,De.
place.path);qe.isDeep||=z.base!==null&&De.place.kind==="path";const ze=await(0,F.mw)({citation:Te,pin:We,source:ke},await(0,I.e6)(De,ne,qe),ne);return{citation:Te,pin:We,review:Be,source:ke,status:ze,
isCutOff:Ue}}function Re(Oe,De){const{found:Te,held:We,isCutOff:Be}=xe.get(De);if(!We||!("tree"in Te)||Te.place!==De.place||Te.drift)return null;const Ue=(Te.tree===ne||z.isDeep(De.place.path)===!1)&&
(0,I.kq)(Te,ne),ke={commit:Te.tree.commit,place:Te.place};return Ue?{citation:Oe,pin:De,review:q.get(Oe)??null,source:ke,status:Ue,isCutOff:Be}:null}async function Se(Oe,De){const{found:Te,held:We,needsExactText:Be,
...Ue}=xe.get(De),ke=Ue.isCutOff&&(We||z.base===null),qe={citation:Oe,pin:De,review:q.get(Oe)??null,isCutOff:ke},ze="tree"in Te?await $e(qe,Te):{...qe,source:null,status:Te},st=["holds","moved","ambig\
uous"].includes(ze.status.state);return We&&(st||!Be)||z.isEstablished||ke&&ze.source?ze:ke?{...ze,status:{state:"not-searched",path:De.place.path,reason:fe}}:{...ze,status:{state:"never-held",...ze.source?.
commit&&{followed:ze.status}}}}async function je(Oe){const{origin:De,isWriter:Te,isCutOff:We}=await ve.originOf(Oe,await z.isDeep(Oe.target.path)),Be={citation:Oe,pin:null,review:null,isCutOff:We},Ue="\
tree"in De?await $e(Be,De):{...Be,source:null,status:De};if(z.base===null||!Te||(0,D.k)(Ue.status))return Ue;const ke=await(0,I.vO)(ne,Oe);return ke?{...Be,source:null,status:"tree"in De?ke:De}:$e(Be,
{tree:ne,place:Oe.target})}const Fe=await(0,j.c)(_.map(Oe=>{const De=Z.get(Oe);if(De)return Re(Oe,De)??Se(Oe,De);const Te=Oe.namesNoFile?ge:ie(Oe,ye,ne),We=Te===ge?null:{commit:ne.commit,place:Oe.target};
return Te?{citation:Oe,pin:null,review:null,source:We,status:Te,isCutOff:!1}:je(Oe)}));return await X(Fe,k,pe),await te(Fe,k,z),Fe}function ie(k,_,z){const{target:K,symbol:J,defines:Z}=k;if(K.kind!=="\
path"||J!==void 0)return null;const q=z.kind(K.path),ne=Z&&q==="file"?z.blobId(K.path):null,le=!Z||ne!==null&&ne===_?.blobId(K.path);return q==="directory"||q==="file"&&le?{state:"holds",now:K,cited:null}:
null}async function X(k,{side:_},z){const K=k.filter(({source:q,status:ne})=>q?.commit&&(0,se.J)(ne)).map(q=>({one:q,source:q.source})),J=new Set([...new Set(K.map(({source:q})=>q.place.path))].slice(
0,ae)),Z=K.map(async({one:q,source:ne})=>{const{path:le}=ne.place;if(!J.has(le))return Object.assign(q,{isCutOff:!0});const pe=await(0,se.u)(await(0,F.yv)(ne,_),q.status,_.tree,await z(q.citation,le));
return Object.assign(q,{status:await(0,F.mw)({...q,source:ne},pe,_.tree)})});await Promise.all(Z)}async function te(k,_,z){const K=k.filter(({review:ne,source:le,status:pe})=>ne&&!le&&pe.state==="stal\
e");if(K.length===0)return;const{tree:J}=_.side,Z={..._,pins:_.ownPins,governing:new Map},q=K.map(({citation:ne})=>ne);for(const[ne,{status:le}]of(await ce(Z,q,z)).entries()){const[pe,Ee]=[K[ne],(0,T.
ee)(le)];if(!pe.pin||!Ee||Ee.kind==="path")continue;const Ie={commit:J.commit,place:Ee},xe=await(0,P.Mm)(J,Ee,pe.pin.hash);xe?(pe.status={state:"moved",now:Ee,cited:xe.cited},pe.source=Ie):Ee.path===pe.
pin.place.path&&(pe.status={state:"stale",loss:{kind:"edited"},cited:(0,T.L8)(le),successor:Ee},pe.source={...Ie,drift:pe.status})}}async function H(k,{side:_,rules:z}){const K=new Map(k.map(le=>[{id:null,
pointer:"",target:le.place,written:""},le])),J=[...K.keys()],ne=await ce({document:{path:"",root:"",revision:null,rules:z,citations:J,statementsOn:()=>[],citedIn:()=>null},side:_,lock:null,isLocked:!1,
reviews:[],pins:K,ownPins:K,governing:new Map},J,{isDeep:()=>!0,base:null,isEstablished:!0});return new Map(ne.map(le=>[le.pin,le]))}}),24531:(function(U,B,e){"use strict";e.d(B,{D:function(){return m},
O:function(){return r}});var E=e(56916),j=e(2612),D=e(6303),P=e(7757),I=e(48986),T=e(72336),A=e(29382),y=e(64272),v=e(11969),f=e(45255),l=e(8848),a=e(27503),c=e(60976);const r=(0,E.cv)(n=>(0,E.cv)(x=>(0,E.
HK)(S=>{const C=(0,T.Dl)(n.tree,x.tree,S);return typeof C=="boolean"?!C:C.then(t=>!t)})));async function d(n,x,S){if(await r(x)(S)(n))return!0;const C=await(0,y.changedNamesFor)(x.tree,S.tree,n);if(C===
null||C.size===0)return C===null;const t=await(0,P.q)(x.tree,n);return"text"in t&&(t.text.match(A.f7)??[]).some(s=>C.has(s))}const h=(0,E.cv)(n=>new Map);function m(n,x,S=!1){const C=h(n).get(x.head)??
p(n,x,S);return h(n).set(x.head,C),C}async function p(n,x,S){const{base:C,head:t}=x,s=await(0,f.M)(n,C),b=S?()=>!0:r(C)(t),$={isDeep:b,base:null,isEstablished:!0},M=(0,l.GU)(s),R=F=>w(F,s,t,M),u=await R(
await(0,a.F3)(s,n.citations,$)),O=[];for(const[F,{step:se,source:ae}]of u.entries())se&&ae&&(0,v.C2)(se)!==null&&!await b(ae.place.path)&&O.push(F);const g=O.map(F=>u[F].citation),V=O.length>0?await R(
await(0,a.F3)(s,g,{...$,isDeep:()=>!0})):[];for(const[F,se]of O.entries())u[se]=V[F];const L=u.filter(({source:F,citation:se})=>(F===null||F.drift?.state==="stale")&&!se.namesNoFile);if(L.length===0)return u;
const W={...s,side:{tree:t.tree,history:null}},N=await(0,a.F3)(W,L.map(({citation:F})=>F),$);for(const[F,{status:se}]of N.entries())(0,D.k)(se)&&(L[F].atHead=se);return u}function i({citation:n,pin:x,
review:S,source:C,status:t,isCutOff:s},b,$){return{citation:n,pin:x,review:S,source:C,status:t,isCutOff:s,step:b,atHead:$}}async function w(n,x,S,C){const t=x.side,s=({citation:u,status:O,pin:g})=>!g&&
O.state==="holds"&&(0,a.bD)(u,t.tree,S.tree)!==null,b=({source:u,status:O})=>(0,D.k)(O)&&O.now.path===u?.place.path?O.now.path:void 0,$=[...new Set(n.filter(u=>!s(u)).map(b))],M=await Promise.all($.map(
u=>u===void 0||d(u,t,S))),R=new Set($.filter((u,O)=>M[O]));return(0,j.c)(n.map(u=>{const{source:O,status:g}=u;return s(u)?i(u,g,g):O===null||!R.has(b(u))?i(u,null,g):o({...u,source:O},x,S,C)}))}async function o(n,x,S,C){
const{citation:t,status:s,source:b}=n,$=x.side,M=r($)(S),R=(0,l.jR)(x,t,C,!0),u=(0,I.y)(s,t),O=u?await(0,I.e6)({tree:$.tree,place:u},S.tree,R):null;if((O?(0,v.C2)(O)===null&&!await M(u?.path??""):!(0,c.
J)(s))&&!await M(b.place.path))return i(n,O,s);const V=O?await(0,l.CH)((0,I.HM)(s,O),n,S.tree):s,L=await(0,l.yv)(b,$),W=!(0,v.cd)(s)&&await(0,T.Dl)(L.tree,$.tree,b.place.path);if(O&&(W||(0,D.k)(s)&&!(0,D.
k)(O)))return i(n,O,V);const N=await(0,l.mw)(n,await(0,I.e6)(L,S.tree,R),S.tree);if(O&&(0,c.J)(N))return i(n,O,V);const F=O&&(0,D.k)(O)&&O.besideChange&&(0,D.k)(s)&&(0,D.k)(N);return i(n,O,F?{...N,besideChange:!0}:
N)}}),60976:(function(U,B,e){"use strict";e.d(B,{J:function(){return P},u:function(){return I}});var E=e(48986),j=e(11969);const D=12,P=y=>y.state==="ambiguous"||y.state==="stale"&&!y.successor;async function I(y,v,f,l){
const{history:a}=l.search,c=f.commit??(await a?.parent(f))?.commit;let[r,d]=[y,v];const h=[];for(;a&&c&&P(d)&&h.length<D;){const m=await A(r,await T(r,c,a),l),p=m&&(0,E.y)(m.status,l.citation);if(!m||
!p){m?.status.state==="stale"&&d.state==="stale"&&(d={...d,isGap:!0});break}h.push(m.status),r={tree:m.tree,place:p},d=await(0,E.e6)(r,f,l)}return[...h,d].reduce(E.HM)}async function T({tree:y,place:v},f,l){
if(y.commit===null||y.commit===f)return[];const[a,c]=await Promise.all([f,y.commit].map(h=>l.changes(v.path,h))),r=new Set(c),d=a?.findIndex(h=>r.has(h));return a?.slice(0,d===-1?void 0:d).toReversed()??
[]}async function A(y,v,f){let l=null;for(let[a,c]=[0,v.length];a<c;){const r=Math.floor((a+c)/2),d=await f.search.history?.commit(v[r]);if(!d)break;const h=await(0,E.e6)(y,d,f);((0,j.ee)(h)||r===0)&&
(l={tree:d,status:h}),(0,j.ee)(h)?a=r+1:c=r}return l}}),21476:(function(U,B,e){"use strict";e.d(B,{BW:function(){return I},RR:function(){return l},df:function(){return y},ee:function(){return P},hD:function(){
return v},jm:function(){return A},v1:function(){return T},wC:function(){return f}});var E=e(34428),j=e(32682),D=e(52345);function P(a){return a.kind==="code"?{unit:"lines",start:a.start_line,end:a.end_line}:
{unit:"characters",start:a.start,end:a.end}}function I(a,{unit:c,start:r,end:d}){return c==="lines"?{kind:"code",path:a,start_line:r,end_line:d}:{kind:"text",path:a,start:r,end:d}}function T(a){if(a.kind===
"artifact")return(0,D.je)(a);const{unit:c,start:r,end:d}=P(a);return`${c} ${r} ${d}`}function A(a){if(a.kind==="artifact")return(0,D.r5)(a);const{unit:c,start:r,end:d}=P(a);return c==="lines"&&r===d?`\
line ${r}`:`${c} ${r}-${d}`}function y(a){return`${A(a)} of ${(0,j.hD)(a.path)}`}function v(a){return a.kind==="path"?a.path:`${a.path}\0${T(a)}`}function f(a){return a.kind==="path"?a.path||".":a.kind===
"code"?(0,E.Gy)(a.path,P(a)):y(a)}function l(a,c){return a.start_line<=c.end_line&&c.start_line<=a.end_line}}),69285:(function(U,B,e){"use strict";e.d(B,{u:function(){return j}});const E=2**21;class j{mask;sizes;first;next;constructor(P,I){
const T=Math.min(2**Math.ceil(Math.log2(P+1)),E);this.mask=T-1,this.sizes=new Int32Array(T),this.first=new Int32Array(T).fill(-1),this.next=new Int32Array(P);for(let A=P-1;A>=0;A--){const y=I(A)&this.
mask;this.next[A]=this.first[y]??-1,this.first[y]=A,this.sizes[y]=(this.sizes[y]??0)+1}}count(P){return this.sizes[P&this.mask]??0}*positions(P){for(let I=this.first[P&this.mask]??-1;I!==-1;I=this.next[I]??
-1)yield I}}}),60390:(function(U,B,e){"use strict";e.d(B,{Ak:function(){return P},OU:function(){return D},UM:function(){return f},mF:function(){return y},om:function(){return v}});var E=e(56916),j=e(987);
const D=l=>`${l}.lock`,P=l=>l.slice(0,-5),I=()=>Promise.all([e.e(928),e.e(779)]).then(e.bind(e,81928));async function T(l,a,c){const[r,d]=await Promise.all([l.tree.read(a),I()]),h=d[c](r);return"probl\
em"in h?{path:a,content:r,...h}:{path:a,bytes:"bytes"in r?r.bytes:Buffer.alloc(0),value:h.value}}const A=(0,E.cv)(l=>(0,E.HK)(a=>T(l,a,"decodeLock")));async function y(l,a){return l.tree.kind(a)==="mi\
ssing"?null:A(l)(a)}const v=(0,E.cv)(async l=>{const a=r=>r.endsWith(".json.lock")&&l.tree.kind(P(r))==="missing",c=l.history===null?[]:(await l.tree.paths()).filter(a);return(await Promise.all(c.map(
A(l)))).filter(r=>"value"in r)}),f=(0,E.cv)(async l=>{const a=l.tree.kind(j.HY)==="directory"?await l.reviewPaths():[],c=await Promise.all(a.map(r=>T(l,r,"decodeReview")));return{reviews:c.filter(r=>"\
value"in r),broken:c.filter(r=>"problem"in r)}})}),31679:(function(U,B,e){"use strict";e.d(B,{v:function(){return D}});var E=e(47446),j=e(28758);class D{history;hashes;budget=new j.o;suggester=new E.Suggester;constructor(I,T=new Set){
this.history=I,this.hashes=T}}}),11969:(function(U,B,e){"use strict";e.d(B,{C2:function(){return j},Ed:function(){return I},L8:function(){return y},cd:function(){return P},ee:function(){return A},gH:function(){
return T},iW:function(){return D}});var E=e(6303);function j(v){return(0,E.k)(v)?v.causes?"affected":v.besideChange?"context-changed":v.minorEdits?"minor-edit":v.state==="holds"?null:v.state:v.state===
"stale"?"stale":v.state==="ambiguous"?"moved":null}function D(v){const f=v.state==="not-searched"?"stale":j(v);return f?E.Y.indexOf(f)+1:(0,E.k)(v)?0:E.Y.length+1}const P=v=>v.state==="stale"||j(v)===
"affected",I=v=>(0,E.k)(v)||v.state==="ambiguous",T=v=>I(v)&&!P(v);function A(v){return(0,E.k)(v)?v.now:v.state==="stale"?v.successor:void 0}const y=v=>"cited"in v?v.cited:null}),49234:(function(U,B,e){
"use strict";e.d(B,{T7:function(){return I},j2:function(){return P}});var E=e(56916);const j="^sha256:[0-9a-f]{64}:(code|words|lines)(:[0-9]{1,9}){4}$",D=(0,E.Oo)(()=>Promise.all([e.e(295),e.e(224),e.
e(690)]).then(e.bind(e,18738)));async function P(T,A){return A.kind==="artifact"?null:(await D()).hashAt(T,A)}async function I(T,A,y,{budget:v}){return new RegExp(j).test(y)?(await D()).placesWith(T,A,
y,v):[]}}),87073:(function(U,B,e){"use strict";e.d(B,{B5:function(){return A},T5:function(){return T},VH:function(){return f}});var E=e(56916),j=e(66130);const D=100,P=16,I=(0,E.cv)(l=>({looks:0,sequence:(0,j.
p0)(l.text)}));function*T(l,a){const{text:c}=l,r=I(l);if(++r.looks>D){const d={of:(0,j.p0)(a),start:0,end:a.length},{count:h,starts:m}=(0,j.U$)(r.sequence,d);if(h*P<c.length){for(const p of m)p>=0&&c.
startsWith(a,p)&&(yield p);return}}for(let d=c.indexOf(a);d!==-1;d=c.indexOf(a,d+a.length))yield d}function A(l,a){const[,c]=a===""?[]:T(l,a);return c!==void 0}const y=/[\p{L}\p{M}\p{N}_]/u,v=(0,E.cv)(
l=>new Map);function f(l,a){return(0,E.kY)(v(l),a,()=>{for(const c of T(l,a))if(!y.test(l.text.charAt(c-1)+l.text.charAt(c+a.length)))return!0;return!1})}}),66130:(function(U,B,e){"use strict";e.d(B,{
U$:function(){return d},VZ:function(){return a},p0:function(){return f},sK:function(){return l},uW:function(){return i}});var E=e(56916),j=e(42532),D=e(69285);const P=2**25,I=[12,4],T=256,A=1024;function y(w,o){
const n=Math.imul(w^o,2654435761);return n^n>>>15}function v(w,o,n){let x=1;for(let S=o;S<n;S++)x=y(x,w.charCodeAt(S));return x}function f(w){return{length:w.length,neighbours:{reach:200,needed:12},codeAt:o=>w.
charCodeAt(o),slice:(o,n)=>w.slice(o,n)}}function l(w){let o;const n=x=>v(w.text,w.offsetOfLine(x),w.offsetOfLine(x+1)-1);return{length:w.lineCount,neighbours:{reach:10,needed:3},codeAt(x){return o??=
new Int32Array(w.lineCount).map((S,C)=>n(C)),o[x]??0},slice:(x,S)=>w.lines(x,S)}}function a(w){const o=new Int32Array(w.texts.map(n=>v(n,0,n.length)));return{length:w.length,neighbours:{reach:200,needed:3},
codeAt:n=>o[n]??0,slice:(n,x)=>w.slice(n,x)}}function c(w,o,n){let x=1;for(let S=o;S<o+n;S++)x=y(x,w.codeAt(S));return x}const r=new WeakMap;function d(w,o){if(w.length>P)return{count:w.length,starts:h(
w.length)};const n=I.find(t=>t<=(0,j.Y)(o))??1,x=(0,E.kY)((0,E.kY)(r,w,()=>new Map),n,()=>new D.u(Math.max(w.length-n+1,0),t=>c(w,t,n)));let S={lead:0,key:0,count:Number.POSITIVE_INFINITY};const C=(0,j.
Y)(o)-n;for(let t=0;t<=C&&S.count>1;t+=Math.ceil((C+1)/T)){const s=c(o.of,o.start+t,n);x.count(s)<S.count&&(S={lead:t,key:s,count:x.count(s)})}return{count:S.count,starts:m(x.positions(S.key),S.lead)}}
function*h(w){for(let o=0;o<w;o++)yield o}function*m(w,o){for(const n of w)yield n-o}function p(w){return 1+Math.floor(w.length/A)}function*i(w,o,n,x){const S=n.of.slice(n.start,n.end);for(const C of w.
starts){if(!x.take(p(S)))return;const t=C+(0,j.Y)(n);C>=0&&t<=o.length&&o.slice(C,t)===S&&(yield{start:C,end:t})}}}),38010:(function(U,B,e){"use strict";e.r(B),e.d(B,{findDefinition:function(){return y},
followDefinition:function(){return v},lastSegment:function(){return I},mentionsSymbol:function(){return T}});var E=e(56916),j=e(78312),D=e(7757),P=e(87073);function I(f){return(0,j.OD)(f).at(-1)?.replace(
/^~|[?!=]$/g,"")??null}async function T(f,l,a){const[c,r]=[await(0,D.q)(f,l),I(a)];return r===null||"text"in c&&(0,P.VH)(c,r)}const A=(0,E.Oo)(()=>Promise.all([e.e(295),e.e(224),e.e(690)]).then(e.bind(
e,25453))),y=async(...f)=>(await Promise.all([e.e(295),e.e(224),e.e(690)]).then(e.bind(e,3503))).findDefinition(...f),v=async(f,...l)=>await T(f.from,f.path,f.name)?(await A()).followDefinition(f,...l):
{state:"holds"}}),52345:(function(U,B,e){"use strict";e.d(B,{PL:function(){return P},V:function(){return T},je:function(){return I},r5:function(){return y},th:function(){return D}});var E=e(32682);const j=/^\/cells\/(\d+)\/(source|outputs)(?:\/(\d+)|$)/;
function D(v){return v==null||typeof v=="number"?[]:[v].flat()}function P({row:v,column:f}){return[...f==null?[]:[f],...D(v).map(l=>l.column)]}function I({pointer:v,row:f,column:l,delimiter:a,header_row:c,
encoding:r}){const d=f&&typeof f=="object"?D(f).flatMap(h=>[h.column,h.equals]):f;return JSON.stringify([v,d,l,a,c,...r?[r]:[]])}function T(v,f){return(0,E.KE)(v.map(({column:l,equals:a})=>`${(0,E.hD)(
l)} ${f} ${(0,E.hD)(String(a))}`))}function A(v){const[,f,l,a]=j.exec(v)??[];if(f===void 0)return`the value at ${(0,E.hD)(v)}`;const c=a===void 0?"the code":`line ${Number(a)+1}`;return`${l==="outputs"?
"the output":c} of cell ${Number(f)+1} (${(0,E.hD)(v)})`}function y({pointer:v,row:f,column:l}){const a=l==null?v&&A(v):`column ${(0,E.hD)(l)}`;if(f==null)return a||"the whole";const c=typeof f=="numb\
er"?`row ${(0,E.zD)(f)}`:`the row with ${T(D(f),"=")}`;return a?`${a} in ${c}`:c}}),89066:(function(U,B,e){"use strict";e.d(B,{Gl:function(){return f},aV:function(){return a},aq:function(){return T},c6:function(){
return l},x4:function(){return v}});var E=e(56916),j=e(16738);const D=4,P=64*2**20,I=512*2**20;async function T(c,{tree:r,path:d}){const h=await c.parent(r);if(h===null)return null;const m=h.kind(d)===
"file"?d:(await c.renames(r,h,[d])).moved.get(d);return m===void 0?null:{tree:h,path:m}}async function*A(c,r){let d={...r,tree:await c?.lastChange(r.path,r.tree)??r.tree};if(yield d,c===null)return;const h=await d.
tree.read(d.path),m="bytes"in h?h.bytes.length+1:I;let p=Math.min(j.F-1,Math.floor(I/m)),i=1;for(let w=await T(c,d);p>0&&w?.tree.commit;){const{path:o}=w,n=(await c.changes(o,w.tree.commit)).slice(0,p);
if(n.length===0)return;for(p-=n.length;n.length>0;){i=Math.min(i*D,Math.ceil(P/m));const x=await Promise.all(n.splice(0,i).map(S=>c.commit(S)));await Promise.all(x.map(S=>S?.read(o)));for(const S of x){
if(S?.kind(o)!=="file")return;d={tree:S,path:o},yield d}}w=await T(c,d)}}const y=(0,E.cv)(c=>(0,E.HK)(r=>(0,E.HK)(d=>{const h=A(r,{tree:c,path:d}),m=[];return async p=>{for(;m.length<=p;)m.push(h.next().
then(i=>i.done?null:i.value));return m[p]??null}})));function v(c,r,d){return y(r)(c)(d)}const f=(0,E.cv)(async({tree:c,path:r})=>{const d=await c.read(r),h="bytes"in d?d.bytes.toString("latin1").replaceAll(
"\0",""):"";return new Set(h.match(/sha256:[0-9a-f]{64}/g))});async function l(c,r,d){if(c===null)return null;let h=r.commit===null?await c.parent(r):r;if(h?.kind(d)==="missing"){const m=await c.lastChange(
d,h);h=m&&await c.parent(m)}return h&&{before:h,renamedTo:(await c.renames(h,r,[d])).moved.get(d)}}function a(c,{commit:r}){return r!==null&&(c?.isShallowEdge(r)??!1)}}),79855:(function(U,B,e){"use st\
rict";e.d(B,{Ef:function(){return f},MA:function(){return d},OL:function(){return m},Ou:function(){return h},SA:function(){return C},TH:function(){return i},Tx:function(){return r},W3:function(){return x},
h:function(){return v},tO:function(){return w}});var E=e(56916),j=e(6303),D=e(32682),P=e(56604),I=e(48986),T=e(8848),A=e(21476),y=e(11969);const v={changedLines:12,lineLength:200},f={changedLines:1/0,
lineLength:2e3},l=12,a=new Set(["nesting","commented-out","in-comment-or-string","uncommented"]),c=new Set(["a","an","the","of","to","is","in","it","as","for","with","from"]),r=(0,E.Oo)(()=>Promise.all(
[e.e(551),e.e(295),e.e(224),e.e(750)]).then(e.bind(e,13753)));async function d(b,$,M){if(b.source===null||b.source.drift?.state==="stale")return null;const[{tree:R},u]=await Promise.all([(0,T.yv)(b.source,
M),(0,T.YF)(b,M)]);return{tree:R,text:u,status:$}}async function h(b,$,M){const R=(0,I.y)(b.status,b.citation),u=R?{commit:M.tree.commit,place:R}:null;return{tree:M.tree,text:await(0,T.YF)({...b,source:u},
M),status:$}}async function m(b,$,M){const{before:R,doubt:u,status:O}=b,g=M&&R&&u?await h(R,u,M):null;return g&&(0,j.k)(O)&&!(0,y.cd)(R.status)?g:await d(b,O,$)??g}const p=(b,$)=>({tree:b,place:{kind:"\
code",...$}});function i(b){const[$,M]=[(0,y.ee)(b),(0,y.L8)(b)];return $&&$.kind!=="path"?$:M&&!(b.state==="stale"&&b.isGap)?{kind:"code",...M}:null}async function w({tree:b,text:$,status:M},R,u,O){const g=(0,j.
k)(M)&&M.causes||[];if(g.length===0&&!$)return null;const{editBetween:V}=await r(),L=g.map(({change:se,before:ae,cited:fe})=>V(ae&&p(b,ae),se==="removed"?null:p(R,fe),"maybe",u)),W=i(M),N=O??W,F=N!==null&&
(W===null||(0,A.hD)(N)!==(0,A.hD)(W));if($&&(g.length===0||F)){const se=N&&N.kind==="artifact"==($.place.kind==="artifact"),ae=M.state==="stale"&&!F?M.loss.kind:null,fe=ae===null?"no":a.has(ae)?"yes":
"maybe";L.push(V($,se?{tree:R,place:N}:null,fe,u))}return o(await Promise.all(L))}function o(b){const $=[...new Map(b.map(R=>[R.lines.join(`
`),R])).values()],M=R=>$.flatMap(u=>u[R]);return{lines:M("lines"),removed:M("removed"),added:M("added"),isWithheld:b.some(R=>R.isWithheld)}}function n(b){return(b.replace(/\0.*/g,"").replace(/(?<=\d)[_,](?=\d{3})/g,
"").replace(/(?<=\p{Ll})(?=\p{Lu})/gu," ").toLowerCase().match(/\p{L}+|\d+(?:\.\d+)?/gu)??[]).filter(R=>!c.has(R)).map(R=>R.replace(/(?<=...)ies$/,"y").replace(/(?<=...)s$/,""))}function x(b,$,M){if(b.
state==="stale"&&(!i(b)||/deleted|gone/.test(b.loss.kind)))return!0;const R=new Map;for(const u of $?.added.flatMap(n)??[])R.set(u,(R.get(u)??0)+1);for(const u of $?.removed.flatMap(n)??[])R.set(u,(R.
get(u)??0)-1);return M.flatMap(n).some(u=>R.get(u))}const S=b=>b[0]==="-"||b[0]==="+";function C({lines:b},{changedLines:$,lineLength:M}){const R=b.flatMap((L,W)=>S(L)?W:[]),u=new Set(t(R,b,$)),O=u.size===
R.length?b.length:[...u].at(-1)+1,g=b.slice(0,O).filter((L,W)=>!S(L)||u.has(W)),V=R.length-u.size;return[...g.map((L,W)=>(0,P.wh)(s(L,g.slice(Math.max(W-l,0),W+l),M).replaceAll("	","    "))),...V>0?[`\
\u2026 and ${(0,D.hS)(V,"more changed line")}`]:[]]}function t(b,$,M){const R=b[M];if(R===void 0)return b;const u=$.findLastIndex((N,F)=>F<R&&!S(N))+1,O=$.findIndex((N,F)=>F>R&&!S(N)),g=b.filter(N=>N<
u),V=N=>b.filter(F=>F>=u&&(O===-1||F<O)&&$[F]?.[0]===N),L=M-g.length,W=V("-").slice(0,Math.max(Math.ceil(L/2),L-V("+").length));return[...g,...W,...V("+").slice(0,L-W.length)]}function s(b,$,M){if(b.length<=
M)return b;const u=(S(b)?$.filter(g=>S(g)&&g[0]!==b[0]):[]).reduce((g,V)=>{let L=1;for(;L<b.length&&b[L]===V[L];)L++;return Math.max(g,L)},0),O=u<M*.75?1:u-M/2;return(0,P.cz)(`${b[0]}${O>1?"\u2026":""}${b.
slice(O)}`.toWellFormed(),M)}}),11980:(function(U,B,e){"use strict";e.d(B,{v:function(){return T}});var E=e(62634),j=e(56916),D=e(32682);const P=(0,j.cv)(A=>{if(A.length<2)return new Set;const y=A.flatMap(
({citations:v})=>[...new Set(v.flatMap(({id:f})=>f??[]))]);return new Set((0,E.RG)(y,v=>v).map(({key:v})=>v))}),I=(0,j.cv)(async A=>new Set(await A.matchedPaths()));async function T(A,y,v){const[f,l]=await Promise.
all([y.documentsOn(v),I(v)]);return a=>{const c=!l.has(A)||a.startsWith("-")||P(f).has(a);return(0,D.r7)(c?`${A}#${a}`:a)}}}),80076:(function(U,B,e){"use strict";e.d(B,{a8:function(){return h},lb:function(){
return i},uv:function(){return d}});var E=e(62634),j=e(56916),D=e(2612),P=e(6303),I=e(32682),T=e(72336),A=e(11969),y=e(99486),v=e(82071),f=e(6983),l=e(79855),a=e(77523);const c=1e3,r={problems:[],unchecked:[]};
function d({by:w,model:o,note:n,reason:x,until:S}){return{...w&&{by:w},...o&&{model:o},...n&&{note:n},...x&&{reason:x},...S&&{until:S}}}class h{ledger;voice;context;#e={introduced:c,inherited:c};#t=(0,j.
Oo)(()=>(0,E.$z)(this.ledger.entries,({citation:o})=>o.id));constructor(o,n,x){this.ledger=o,this.voice=n,this.context=x}async each(){const o=[];for(const n of this.ledger.entries){const{state:x}=n.status,
S=x==="invalid"||x==="never-held";o.push(S?await this.voice.explain(n,this.#o(n)):this.#a(n))}return(0,D.c)(o)}reaffirmed(){const o=({before:S})=>S!==null&&(0,A.cd)(S.atHead),n=this.ledger.entries.filter(
({isReaffirmed:S})=>S),x=[...(0,E.$z)(n,({citation:S})=>S.id).values()].flatMap(S=>S.some(o)?S.filter(o):S.slice(0,1));return Promise.all(x.map(S=>this.reaffirmation(S,S.before)))}async reaffirmation(o,n){
const{about:x,resting:S}=this.voice.subjectOf(o),{side:C,change:t}=this.context,s=o.review?.value,b=s?.decision==="accept"?d(s):null,$=x.statements?.some(({before:L})=>L!==void 0),M=n&&(0,A.cd)(n.atHead)?
n.atHead:null,R=(0,y.hC)(n&&M&&(0,y.uQ)(n,M),(0,y.n)(o,x.finding?"finding":$?"new words":"same words")),u=(M&&m(M))??(0,A.L8)(o.status),O=u&&t&&!await(0,T.Dl)(t.base.tree,C.tree,u.path),g="Check that \
it is true of that code.",V=async()=>!n||!M||!t?null:(n.step&&(0,A.cd)(n.step)&&!(0,A.cd)(n.status)?null:await(0,l.MA)(n,M,t.base))??(0,l.Ou)(n,n.step??M,t.base);return{...x,...M&&await this.#s(o,M,"i\
ntroduced",V,(0,l.TH)(o.status)),rule:"citation/reaffirmed",message:(0,y.hC)((0,y.SR)(S,n??o),R,b&&(0,y.mF)(b),g),detail:R,cited:O?u:void 0,...b&&{decision:b},inherited:!1}}async#s(o,n,x,S,C){const{side:t,
change:s}=this.context,b=this.#e[x]-- >0&&!this.voice.isSecret?.(o)?await S():null,$=b&&await(0,l.tO)(b,t.tree,await(0,a.F)(t,s?.base),C);return{...$?.lines.length&&t.settings.show_edits!==!1&&{edit:(0,l.
SA)($,l.h).join(`
`)},...(0,l.W3)(n,$,this.ledger.document.statementsOn(o.citation))&&{suspect:!0}}}#o(o){return{...this.voice.subjectOf(o).about,inherited:!o.isIntroduced}}#a(o){const{status:n}=o;return(0,P.k)(n)&&!n.
caveats&&!this.#i(n)?r:this.#n(o)}async#n(o){const{status:n,doubt:x,isIntroduced:S}=o,{problems:C,unchecked:t}=i(n,()=>this.#o(o)),[s,b]=await Promise.all([x&&this.#r(o,x,!0),(!x||(0,A.iW)(n)>(0,A.iW)(
x))&&this.#r(o,n,S)]);return{problems:[s||[],b||[],C].flat(),unchecked:t}}#i(o){const n=(0,A.C2)(o);return n?this.ledger.document.rules.changes[n]:void 0}async#r(o,n,x){const S=this.#i(n);if(!S)return null;
const{about:C,resting:t}=this.voice.subjectOf(o),{id:s}=o.citation,b=(0,A.cd)(n)?this.#l(o,C):{},$=(0,y.hC)((0,y.uQ)(o,n),o.isLostBySquash&&y.Vl),M=(0,A.cd)(n)?(0,y.YG)(b):this.#c(o,n),R=(0,A.cd)(n)?s===
null&&!b.drop:n.state==="ambiguous"||o.isLostBySquash,u=m(n)??(0,A.L8)(n),O=o.isLostBySquash?"warning":this.context.side.settings.rules?.[S.rule]?void 0:S.level,{side:g,change:V}=this.context,L=()=>n===
o.doubt&&o.before&&V?(0,l.Ou)(o.before,n,V.base):(0,l.MA)(o,n,g);return{...C,...b,...(0,A.cd)(n)&&await this.#s(o,n,x?"introduced":"inherited",L),...(0,P.k)(n)&&n.causes&&{causes:p(n.causes)},...u&&{cited:u},
rule:S.rule,...O&&{level:O},message:(0,y.hC)((0,y.SR)(t,o),$,M),detail:(0,y.hC)($,R&&M),inherited:!x}}#l(o,{finding:n}){const{id:x}=o.citation,S=(0,A.ee)(o.status)?void 0:this.voice.dropArgument?.(o);
return x===null?S?{drop:S}:{}:{accept:this.#d(x),...S&&{drop:S},...n&&{resolve:this.voice.argument(x)}}}#d(o){const n=(this.#t().get(o)??[]).filter(({status:x})=>x.state!=="never-held"&&!(0,A.ee)(x));
return this.voice.argument(o)+y.AT.repeat(n.length)}#c({citation:{id:o},review:n,isLostBySquash:x},S){const C=`\`evidence-check accept ${this.#d(o??"")}\``,t=`\`evidence-check refresh ${(0,I.r7)(this.
ledger.document.path)}\``;return S.state==="ambiguous"?`Say which is meant: ${C}.`:x?`Run ${n?`${C} again`:t}.`:(0,A.C2)(S)==="context-changed"?"":`Nothing needs doing; ${t} writes the new place.`}}const m=w=>(0,P.
k)(w)?w.causes?.[0]?.cited:void 0,p=w=>[...new Map(w.map(({cited:o})=>[JSON.stringify(o),o])).values()];function i(w,o){if(w.state==="stale"||(0,P.k)(w)&&!w.caveats)return r;const n=o(),x=S=>({problems:[],
unchecked:[{pointer:n.pointer,reason:S}]});if(w.state==="unreadable"){const S=(0,f.D)(w.path,w.unreadable,"cited file");return{...x(S),problems:[{...n,rule:"citation/unreadable",message:S}]}}if(w.state===
"not-searched"){const S=(0,v.UH)(w),C=`${S} Look at the file yourself, and cite the path and place where the text is now.`;return{...x(S),problems:[{...n,rule:"citation/unverifiable",message:C}]}}return w.
state==="ambiguous"?x((0,y._k)(w)):(0,P.k)(w)&&w.caveats?x(w.caveats.map(v.op).join(" ")):r}}),77523:(function(U,B,e){"use strict";e.d(B,{F:function(){return v},u:function(){return y}});var E=e(7757),
j=e(22838),D=e(45255),P=e(8848),I=e(27503),T=e(79855);async function A({tree:f,place:l}){const[a,c]=await Promise.all([(0,j.SL)(f,l),(0,E.q)(f,l.path)]);return a.state!=="found"||"unreadable"in c?[]:c.
lines(a.cited.start_line-1,a.cited.end_line).split(`
`).map(d=>d.trim()).filter(d=>/[^\s[\]{}(),;]/.test(d))}async function y(f,l,a){const r=(await(0,I.F3)(await(0,D.M)(l,a),f,{isDeep:()=>!0,base:null})).map(async d=>{const{citation:h,status:m}=d,p=m.state===
"never-held"?h.target:(0,T.TH)(m),i=[await(0,P.YF)(d,a),p&&p.kind!=="path"&&{tree:a.tree,place:p}];return Promise.all(i.map(w=>w?A(w):[]))});return(await Promise.all(r)).flat(2)}async function v(f,l){
const a=await Promise.all([f.secretLines(),l?.secretLines()]);return c=>a.some(r=>r?.has(c.trim()))}}),99486:(function(U,B,e){"use strict";e.d(B,{AT:function(){return o},Vl:function(){return t},Lr:function(){
return f},YG:function(){return i},bz:function(){return l},_k:function(){return C},uQ:function(){return c},n:function(){return n},SR:function(){return a},hC:function(){return S},mF:function(){return x}});
var E=e(32682),j=e(21476),D=e(82071);const P=60,I=4;function T({kind:s,change:b,name:$}){const M=(0,E.hD)($,P),R={added:"is new",removed:"is gone",changed:"changed"}[b];switch(s){case"condition":return`\
The ${M} around the cited code ${R}.`;case"decorator":return`The decorator or attribute ${M} ${R}.`;case"base":return`The class of the cited code lost its base ${M}.`;case"call":return`The call of ${M}\
 that the cited code is part of ${R}.`;case"owner":return`The cited code is ${b==="added"?"now":"no longer"} under ${M}.`;case"file-line":return`The file's ${M} line ${R}.`;case"exit":return`A ${M} ab\
ove the cited code ${R}.`;case"order":return`The cited code changed order with ${M}.`;case"value":return b==="changed"?`${M} changed.`:`A value that ${M} is set to ${R}.`;case"import":return b==="chan\
ged"?`${M} now comes from elsewhere.`:`The source of ${M} ${R}.`;case"override":return`A later definition of ${M} now overrides the cited one.`;case"guard":return`${M}, which the cited code calls in a\
 condition, ${{added:"is defined again",removed:"is gone",changed:"was edited"}[b]}.`}}function A(s){const b=s.map(({kind:$,names:M})=>{if($!=="rename")return $;const R=M.map(u=>(0,E.hD)(u,P));return`\
the ${M.length===1?"name":"names"} ${(0,E.KE)(R,"and",I)}`});return`Layout aside, only ${(0,E.KE)(b)} changed.`}const y=3,v={code:"code",path:"code",text:"text",artifact:"value"},f={pointer:"",reason:"\
Some citations may be older than the history that was read, so earlier edits to their text were not seen. In a shallow clone, run `git fetch --unshallow`."};function l({citation:{target:s,symbol:b},pin:$,
review:M}){if(s.kind==="path"&&b!==void 0&&!M)return(0,E.hD)(`${s.path}#${b}`,200);const R=$?.place??s;return R.kind==="code"||R.kind==="path"?(0,E.hD)((0,j.wC)(R),200):(0,j.wC)(R)}function a({name:s,
count:b},$,M="present"){return`${s} ${M==="past"?"rested":b===1?"rests":"rest"} on ${l($)}.`}function c(s,b){const $=`The cited ${v[s.citation.target.kind]}`;if(b.state==="stale")return(0,D.vF)(m(s,b)??
$,b);if(b.state==="ambiguous")return`${$} has moved, and several copies remain (${(0,E.zD)(b.copies)} in ${(0,E.hD)(b.path)}).`;if(!("now"in b))return"";if(b.causes){const M=b.causes.length-y,R=M>0?[`\
So did ${(0,E.hS)(M,"more thing")} that it rests on.`]:[];return[...b.causes.slice(0,y).map(u=>T({...u,name:r(u)})),...R].join(" ")}return b.besideChange?`${$} is unchanged, but this change edits othe\
r code of the function around it. Check that the new code does not bypass it.`:b.minorEdits?A(b.minorEdits):b.state==="reformatted"?`${$} differs only in spacing, comments, quotes or optional punctuat\
ion.`:`${$} is now at ${b.cited?p(s,b):(0,E.hD)(b.now.path)}.`}function r({kind:s,name:b}){if(s==="owner")return b.replace(h,"$1\u2026");const $=s==="order"?d.exec(b)?.[0]??"":b;return/^[\s():;{]*$/.test(
b.slice($.length))?b:`${$}\u2026`}const d=/^(?:- (?:name|uses): |(?:if|not|for|while|with|return|await|const|let|var|export) )*\$?[\w.]*/,h=/((?:pass|pwd|secret|token|key|credential)\w*)[\s"':=,>\]].*\w.*/is;
function m(s,{cited:b}){const{id:$,defines:M,target:R}=s.citation;return M&&b?`The definition ${(0,E.hD)(M)} in ${l(s)}`:$===null?`The path ${l(s)}`:b?void 0:`The cited ${v[R.kind]} at ${l(s).replace(
/^the value at /,"")}`}function p({citation:s,pin:b},{now:$,cited:M}){const R=b?.place??s.target,u=V=>(0,j.jm)(V).replace(/\d[\d,]*/g,""),g=$.kind==="artifact"&&u($)!==u(R)?`line ${M.start_line}, unde\
r another name`:(0,j.jm)($).replace(/^the value at /,"");return $.path===R.path?g:`${g} of ${(0,E.hD)($.path)}`}function i({accept:s,resolve:b,drop:$}){const M=$&&`If it no longer exists, run \`evidenc\
e-check drop ${$}\`.`;if(s===void 0)return S(w,M);const[R,u]=[`\`evidence-check accept ${s}\``,s.endsWith(o)];return b!==void 0?`If the finding is fixed, run \`evidence-check resolve ${b}\`. If it stil\
l applies, ${u?"say where:":"run"} ${R}.`:u?M?`If its evidence is elsewhere, say where: ${R}. ${M}`:`Remove what is no longer true, or say where its evidence is now: ${R}.`:`Correct what is no longer \
true, then run ${R}.`}const w="If it is elsewhere, correct its repository_path or fully_qualified_name.",o=" --at PATH:START-END";function n(s,b){return b==="finding"?`This change says that the findin\
g still applies, at ${l(s)}.`:`This change reaffirms the statement in ${b==="new words"?b:`the ${b}`}, for the code at ${l(s)}.`}function x({by:s,model:b,note:$}){return b?`The model ${(0,E.hD)(s??"")}\
 decided that${$?`: ${(0,E.hD)($,2e3)}`:"."}`:S(s&&`The review names ${(0,E.hD)(s)} (not verified).`,$&&`The note says: ${(0,E.hD)($,2e3)}`)}const S=(...s)=>s.filter(Boolean).join(" ");function C({path:s,
copies:b}){return`The cited text moved, and ${(0,E.hD)(s)} now has ${(0,E.zD)(b)} copies of it; which is meant is not known.`}const t="That was after this change recorded it, so a squash would leave i\
t stale."}),82071:(function(U,B,e){"use strict";e.d(B,{$4:function(){return P},Rf:function(){return y},UH:function(){return f},op:function(){return A},vF:function(){return T}});var E=e(32682),j=e(6983);
const D={edited:"was edited",deleted:"was deleted","edited-or-deleted":"was edited or deleted",changed:"changed",replaced:"was deleted or replaced",gone:"is gone","file-gone":"is gone with its file, a\
nd git shows no rename","commented-out":"is now inside a comment","in-comment-or-string":"is now inside a comment or a string",uncommented:"is no longer inside a comment",extended:"is now part of a lo\
nger statement",grown:"is now part of a longer word or number"};function P(l,a){if(a.kind==="renamed")return`${l} was ${a.isEdited?"edited and":"only"} renamed to ${(0,E.hD)(a.to)}.`;if(a.kind!=="nest\
ing")return`${l} ${D[a.kind]}.`;const{entered:c,left:r}=a;return c?`${l} is now inside ${I(c)}${r?` instead of ${I(r)}`:""}.`:`${l} is no longer inside ${r==="function"?"its function":I(r??"block")}.`}
const I=l=>l==="function"||l==="block"?`another ${l}`:`a block (${l})`;function T(l,{loss:a,caveats:c=[]}){return[P(l,a),...c.map(A)].join(" ")}function A(l){switch(l.kind){case"unparsed":return`The f\
ile ${(0,E.hD)(l.path)} ${l.detail??"does not parse there"}, so it was compared by lines alone.`;case"newly-broken":return`The file ${(0,E.hD)(l.path)} no longer parses, so a new block around the cite\
d lines may not be seen.`;case"other-files-not-searched":return"Other files were not searched, since too much code of its language changed.";case"definitions-not-compared":return"Its constants and gua\
rds in other files were not all compared: too much code changed, or a file does not parse.";case"in-several-files":return`Several files newly have it: ${(0,E.KE)(l.paths.map(a=>(0,E.hD)(a)))}.`;case"i\
n-no-commit":return"No commit that was searched has the text as it was cited.";case"another-row":return"What stands there now belongs to another row, element or notebook cell.";case"miss":return(0,j.g)(
l.path,l.miss,l.suggestion);case"unresolved":return`${y(l.path,l.symbol,l.why)} So edits to its code are not seen. Cite its lines.`;case"no-encoding":return'The file is UTF-8: without "encoding" the a\
nchor would hold.';case"table-layout":{const a=Object.entries(l.members).map(([c,r])=>`"${c}": ${JSON.stringify(r)}`);return`With ${(0,E.KE)(a)} the anchor would ${l.wouldHold?"hold":"select a value"}\
.`}}}function y(l,a,c){const[r,d]=[`The symbol ${(0,E.hD)(a)}`,(0,E.hD)(l)];switch(c.kind){case"folder":return`${r} was not looked for, since ${d} is a folder.`;case"not-text":return`${r} is in ${d}, \
which cannot be read as text.`;case"unparsed":return`${r} is in ${d}, which ${c.detail}.`;case"undefined":return`${r} names no definition in ${d}${c.hasErrors?", part of which does not parse":""}.`;case"\
several":{const h=c.namesakes.map(({name:p,line:i})=>`${(0,E.hD)(p)} at line ${i}`),m=c.count>h.length?", \u2026":"";return`${r} names ${c.count} definitions in ${d} (${h.join(", ")}${m}).`}}}const v={
renames:"it is gone, and too many files were added to look for a rename among them",repeats:"it changed, and repeats the cited text too often to search within the work budget",hash:"a search of it for\
 the cited text, by hash alone, is over the work budget",values:"a search of its values, by hash alone, is over the work budget","other-sources":"a search of the other sources is over the work budget",
history:"a search of its history for the cited text is over the work budget","no-origin":"the cited place is not in its earlier version",unparsed:"it does not parse"};function f({path:l,reason:a},c=`T\
he citation of ${(0,E.hD)(l)}`){const r=a.kind==="unparsed"&&a.detail?`it ${a.detail}`:v[a.kind];return`${c} was not checked: ${r}.`}}),6983:(function(U,B,e){"use strict";e.d(B,{D:function(){return f},
g:function(){return l}});var E=e(87967),j=e(54876),D=e(16738),P=e(32682),I=e(21476),T=e(52345);const A=300,y='Name its "encoding" in the anchor, as in `anchor --encoding windows-1252`, or save it as U\
TF-8.',v='so that row is not an object and the anchor needs a "column".';function f(c,r,d="file"){const h=`The ${d} ${(0,P.hD)(c,A)}`;switch(r.kind){case"missing":return`${h} does not exist. Correct t\
he path, or commit the file.`;case"directory":return`${h} is a folder. Cite a file inside it.`;case"symlink":return`${h} is a symlink or lies below one, and links are never followed. Cite the file tha\
t it points to.`;case"submodule":return`${h} is a submodule or lies in one, which this repository does not hold. Cite it from its own repository.`;case"too-large":return`${h} is over the limit of ${D.
g/1048576} MiB. Cite a smaller file.`;case"lfs":return`${h} is a Git LFS pointer, and its content is not in git. Commit it outside Git LFS, or cite another file.`;case"nul":return`${h} is not text: it\
 has NUL bytes, as binary files and UTF-32 do, and UTF-16 with no byte order mark. Save it as UTF-8, or cite another file.`;case"unsteady":return`${h} changed as it was read. Run again.`;case"undecoda\
ble":{const m=r.isNamed?'Correct "encoding".':"Save it as UTF-8.";return(0,E.WG)(r.encoding)?`${h} is not ${r.encoding.toUpperCase()} text. ${m}`:`${h} cannot be read as ${(0,P.hD)(r.encoding)}, which\
 is no known encoding. ${m}`}case"inexact-number":return`${h} has a number in the selected value that a double cannot hold, so the value has no RFC 8785 text. Write the number as a string, or cite its\
 line with a code anchor.`;case"raw-column-names":return`${h} has column names that are not UTF-8. ${y}`;case"raw-value":return`${h} is not UTF-8 at ${(0,I.jm)(r.place)}. ${y}`;case"raw-match":return`${h}\
 is not UTF-8, so the row where ${(0,T.V)(r.matches,"is")} cannot be picked. ${y}`;case"too-many-layouts":return`${h} is cited with over ${r.limit} delimiters and header rows. Split it, one table a fi\
le.`;case"not-json":return`${h} is not strict JSON at line ${r.line}, column ${r.column}. ${r.detail} Or cite its lines with a code anchor.`;case"not-json-lines":return`${h} is not JSON Lines: line ${r.
line} is not one JSON value (column ${r.column}). ${r.detail} Or cite its lines with a code anchor.`;case"bad-row":return`${h} is not an RFC 4180 table: the row at line ${r.line} has ${r.detail}. Quot\
e the cell and double the quotes in it, or cite its lines with a code anchor.`}}function l(c,r,d=null){const h=a(`The file ${(0,P.hD)(c,A)}`,r);return d===null?h:`${h} Did you mean ${(0,P.hD)(d)}?`}function a(c,r){
switch(r.kind){case"missing":return`${c} does not exist.`;case"directory":return`${c} is a folder.`;case"too-short":{const d=(0,P.hS)(r.size,r.place.kind==="code"?"line":"character"),h=r.hasLoneCr?" (\
git does not count a lone CR as a line end: convert them to LF)":"";return`${c} has ${d}${h}, so it has no ${(0,I.jm)(r.place)}.`}case"backwards":return`${c} has no ${(0,I.jm)(r.place)}: the range end\
s before it starts.`;case"blank":{const d=r.place.kind==="artifact"?": cite the row or object that holds it":"";return`${c} is empty or only white space at ${(0,I.jm)(r.place)}, which is no evidence${d}\
.`}case"needs-row":return`${c} is read by rows, and the anchor has no "row".`;case"needs-pointer":return`${c} is JSON, which takes a "pointer" and no "row" or "column".`;case"needs-column":return`${c}\
 is a table, which takes a "column" and no "pointer".`;case"column-in-json-lines":return`${c} is JSON Lines, which takes no "column": write "pointer": ${(0,P.hD)((0,j.xH)("",r.column))}.`;case"bad-poi\
nter":return`${c} has nothing at ${(0,P.hD)(r.pointer)}, which is not an RFC 6901 pointer.`;case"no-value":{const d=r.listLength===void 0?"":`: the list has ${(0,P.hS)(r.listLength,"item")}`;return`${c}\
 has nothing at ${(0,P.hD)(r.pointer)}${d}${r.row?` (row ${(0,P.zD)(r.row)})`:""}.`}case"no-header":return`${c} has no header at or after line ${(0,P.zD)(r.line)}.`;case"no-row":return`${c} has ${(0,P.
hS)(r.rows,"data row")}, so it has no row ${(0,P.zD)(r.row)}.`;case"no-match":return`${c} has no row where ${(0,T.V)(r.matches,"is")}.`;case"several-matches":return`${c} has several rows where ${(0,T.
V)(r.matches,"is")}, and "row" must select exactly one.`;case"no-column":return`${c} has no column ${(0,P.hD)(r.column)}.`;case"no-member":return`${c} has no line with the member ${(0,P.hD)(r.column)}\
.`;case"several-columns":return`${c} has several columns named ${(0,P.hD)(r.column)}.`;case"repeated-columns":return`${c} has several columns of one name, ${v}`;case"ragged":{const d=r.column===void 0?
v:`and none under ${(0,P.hD)(r.column)}.`;return`${c} has ${(0,P.hS)(r.cells,"cell")} in row ${(0,P.zD)(r.row)} for ${(0,P.hS)(r.columns,"column")}, ${d}`}}}}),25626:(function(U,B,e){"use strict";e.r(
B),e.d(B,{run:function(){return r}});var E=e(73024),j=e.n(E),D=e(76760),P=e.n(D),I=e(25767),T=e(20689),A=e(48039),y=e(93957),v=e(44707),f=e(32682),l=e(67772),a=e(72017);const c="No default branch was \
found (origin/HEAD, main or master), so this is an audit. Give --base to compare with a branch.",r=async(h,m)=>{const p=(0,D.resolve)(m.cwd,h.value("repo")??".");if(!(0,E.existsSync)(p))throw new y.z(
`There is no folder ${(0,f.hD)(p)}. Give --repo the path of a repository.`);const i={base:h.value("base"),head:h.value("head")},w=await(0,A.h)(p);if(!w&&(i.base??i.head)!==void 0)throw new y.z(`${(0,f.
hD)(p)} is not in a git repository, so it has no revisions. Give --repo the path of one.`);try{const o=w?await w.revisions(i):{head:(0,T.D)(p),base:null,target:null,history:null},n={scan:await d(h.values(
"scan"),o,{repository:w,dir:p},m.cwd)},x={files:h.values("files"),failOn:(0,a.t)(h),now:m.now,proposal:n},S=(0,v.Dm)(o),C=await(0,I.T)(S,x);return o.lacksDefaultBranch&&C.notes.push(c),await(0,a.Z)(C,
{root:w?.root??p,revisions:S},h,m)}finally{await w?.close()}};async function d(h,{head:m,target:p},{repository:i,dir:w},o){const[n]=h;if(n===void 0)return;const x=i?.root??w,S=(0,D.relative)(x,(0,E.realpathSync)(
w)).replaceAll(D.sep,"/");return{name:(0,D.basename)(n),logs:h.map(C=>()=>(0,l.V)(C,o)),checkout:{root:x,folder:i?S:""},commit:(await i?.headCommit())?.commit??null,code:i?.workTree??m,target:p}}}),61920:(function(U,B,e){
"use strict";e.d(B,{R5:function(){return l},VT:function(){return c},hB:function(){return f},uE:function(){return a},zh:function(){return m}});var E=e(73024),j=e.n(E),D=e(76760),P=e.n(D),I=e(93957),T=e(
16738),A=e(32682),y=e(47446);const v=1e3;function f(p,i){return(0,D.join)((0,D.dirname)(i.launcher),p)}function l(p,i){const w=(0,D.resolve)(i,p);try{return(0,E.statSync)(w).size>T.g?{unreadable:"too-\
large"}:{bytes:(0,E.readFileSync)(w)}}catch(o){const{code:n}=o;throw n==="ENOENT"||n==="ENOTDIR"?c(p,i):n==="EISDIR"?a(p):new I.z(`Cannot read ${(0,A.hD)(p)}: ${(0,I.b)(o)}`)}}function a(p){return new I.
z(`${(0,A.hD)(p)} is a folder; expected a file. Name the files in it.`)}function c(p,i){const w=(r(p,i)??d((0,D.basename)(p),i))?.replaceAll(D.sep,"/");return new I.z(`There is no file ${(0,A.hD)(p)}.${w&&
w!==p?` Did you mean ${(0,A.hD)(w)}?`:""}`)}function r(p,i){const w=(0,D.dirname)(p);if(w===p)return p;const o=r(w,i),n=(0,D.basename)(p);if(o===null)return null;const x=[".","..",...h((0,D.resolve)(i,
o)).map(t=>t.name)],C=(x.includes(n)?n:new y.Suggester().nearest(n,x))??x.find(t=>t.startsWith(`${n}.`));return C===void 0?null:(0,D.join)(o,C)}function d(p,i){const w=["."];for(const o of w)for(const n of h(
(0,D.resolve)(i,o))){if(n.isFile()&&n.name===p)return(0,D.join)(o,p);n.isDirectory()&&n.name!==".git"&&n.name!=="node_modules"&&w.length<v&&w.push((0,D.join)(o,n.name))}return null}function h(p){try{return(0,E.
readdirSync)(p,{withFileTypes:!0})}catch{return[]}}function m(p,i,w){const o=(0,D.resolve)(w,p);try{(0,E.mkdirSync)((0,D.dirname)(o),{recursive:!0}),(0,E.writeFileSync)(o,i)}catch(n){const x=n.code===
"EISDIR";throw new I.z(`Cannot write ${(0,A.hD)(p)}: ${x?"it is a folder. Name a file.":(0,I.b)(n)}`)}}}),67772:(function(U,B,e){"use strict";e.d(B,{V:function(){return v}});var E=e(73024),j=e.n(E),D=e(
76760),P=e.n(D),I=e(98803),T=e(93957),A=e(32682),y=e(61920);function v(f,l){if(/^(?:-$|\s*\{)/.test(f)&&!(0,E.existsSync)((0,D.resolve)(l,f)))throw new T.z(`There is no file ${(0,A.hD)(f)}. Put the JS\
ON in a file, or pipe it in and name /dev/stdin.`);const a=(0,y.R5)(f,l);return{path:f,..."bytes"in a?(0,I.qF)(a.bytes):{problems:[I.PH]}}}}),19966:(function(U,B,e){"use strict";e.r(B),e.d(B,{main:function(){
return t}});var E=e(73024),j=e(96098),D=e(93957),P=e(32682),I=e(56604),T=e(51030);const A={format:{value:"FORMAT",choices:["text","json"],help:"How to write the result. Default: text."}},y=s=>({...T.Y[s],
load:async()=>({run:(await Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(82),e.e(880),e.e(713),e.e(75),e.e(832),e.e(217)]).then(e.bind(e,35199))).decisionCommand(s)})}),v={accept:{...y(
"accept"),options:{statement:{value:"TEXT",verbatim:!0,help:"New words for the one claim that rests on the ID."},verdicts:{value:"FILE",help:"Record a model's answer to `prompt review`. `-` reads stan\
dard input."},...T.Y.accept.options}},drop:{operands:"KEY\u2026",takes:[1,1/0],summary:"Take an evidence row or an entity out of its package, with the rows that cannot stand without it.",options:{"dry\
-run":T.y},load:()=>Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(82),e.e(880),e.e(713),e.e(75),e.e(832),e.e(217)]).then(e.bind(e,71111))},dismiss:y("dismiss"),resolve:y("resolve"),prompt:{
operands:"package|update|findings|review [FILE]",takes:[1,2],summary:"Print the instruction for a coding agent to write or update a package or to write findings, or for a model to judge the statements\
 in doubt.",options:{format:{...A.format,help:"For `review`: how to write it. Default: text."}},load:()=>Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(82),e.e(880),e.e(713),e.e(75),e.e(
832),e.e(217)]).then(e.bind(e,13766))},refresh:{operands:"FILE\u2026",takes:[1,1/0],summary:"Bring a document up to date: hashes, ids, lines, its lock and its reviews. Exit 1 while anything is stale o\
r affected.",options:{"dry-run":T.y},load:()=>Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(82),e.e(880),e.e(713),e.e(75),e.e(832),e.e(217)]).then(e.bind(e,9083))},show:{operands:"FILE\
 [ID]",takes:[1,2],summary:"Print each finding or claim with the text that it cites. Long excerpts are cut, unless an ID is given.",options:{format:{value:"FORMAT",choices:["text","json","markdown"],help:"\
How to write the result. Markdown is a page for people, with diagrams and no code. Default: text."},"link-base":{value:"PREFIX",help:"Put before each link of the page, which starts at the repository's\
 root: `../` for a page in docs/."},"as-written":{help:"Leave out of the page what changes with the code: line numbers, doubts and the age of the scan."}},load:()=>Promise.all([e.e(220),e.e(865),e.e(825),
e.e(295),e.e(928),e.e(82),e.e(880),e.e(713),e.e(75),e.e(832),e.e(217)]).then(e.bind(e,12956))},impact:{operands:"[PATH[:LINE|#SYMBOL]\u2026]",takes:[0,1/0],summary:"List the entities, claims and findi\
ngs that rest on lines, symbols, files or folders. Default: the files that this change touches.",options:A,load:()=>Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(82),e.e(880),e.e(713),
e.e(75),e.e(832),e.e(217)]).then(e.bind(e,90792))},history:{operands:"FILE IDENTITY|KEY",takes:[2,2],summary:"Follow one item, or the claim that rests on an evidence key, through the commits that chan\
ged its document.",options:A,load:()=>Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(82),e.e(880),e.e(713),e.e(75),e.e(832),e.e(217)]).then(e.bind(e,67349))},score:{operands:"KEY CANDID\
ATE",takes:[2,2],summary:"Print the precision and recall of findings against an answer key.",options:A,load:()=>Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(82),e.e(880),e.e(713),e.e(
75),e.e(832),e.e(217)]).then(e.bind(e,65444))},evaluate:{operands:"PACK",takes:[1,1],summary:"Print the disposition that a Judgment Pack gives for one input.",options:{facts:{value:"FILE",required:!0,
help:"The facts, as one JSON document."},evidence:{value:"FILE",help:"The state of each evidence requirement. Default: all unknown."},"supported-extension":{value:"NAME",repeats:!0,help:"A required ex\
tension to accept. Default: supported_extensions in the settings."}},load:()=>Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(82),e.e(880),e.e(713),e.e(75),e.e(832),e.e(217)]).then(e.bind(
e,28991))},schema:{operands:"NAME",takes:[1,1],summary:"Print the JSON Schema of a format, or of `settings`, `report`, `lock`, `review` or `verdicts`.",options:{},load:()=>Promise.all([e.e(220),e.e(865),
e.e(825),e.e(295),e.e(928),e.e(82),e.e(880),e.e(713),e.e(75),e.e(832),e.e(217)]).then(e.bind(e,79871))},explain:{operands:"[RULE]",takes:[0,1],summary:"Print a rule's reason, example and remedy, or li\
st every rule.",options:{},load:()=>Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(82),e.e(880),e.e(713),e.e(75),e.e(832),e.e(217)]).then(e.bind(e,71025))},anchor:{operands:"PATH[:START\
[-END]|#SYMBOL]",takes:[1,1],summary:"Print a code, text or artifact anchor as JSON, with its hash.",options:{quote:{value:"TEXT",verbatim:!0,help:"Cite this exact text. Where it repeats, the lines af\
ter PATH say which is meant."},source:{value:"NAME",help:"A text anchor's source. Default: the name already declared for PATH, or PATH."},pointer:{value:"POINTER",verbatim:!0,help:"Cite the value at t\
his RFC 6901 pointer of a JSON file or a JSON line. `''` is the whole value."},row:{value:"COLUMN=VALUE",repeats:!0,help:"Cite this row of a table or of JSON Lines. Repeat it to pick by several column\
s. A number counts data rows from 1."},column:{value:"NAME",help:"Cite this cell of the row. Default: the whole row."},delimiter:{value:"CHARACTER",help:"A table's delimiter, or `tab`. Default: detect\
ed."},"header-row":{value:"LINE",help:"The line of a table's column names. Default: detected."},encoding:{value:"NAME",help:"A table's encoding, such as `windows-1252`. Default: UTF-8."}},load:()=>Promise.
all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(82),e.e(880),e.e(713),e.e(75),e.e(832),e.e(217)]).then(e.bind(e,45052))},import:{operands:"SARIF\u2026",takes:[1,1/0],summary:"Turn scanners' SARI\
F 2.1.0 files into findings with verified anchors.",options:{output:{value:"FILE",required:!0,help:"The findings document to write. If it exists, only these scanners' findings are replaced."},revision:{
value:"REV",help:"The commit that was scanned. Default: the one that the scan names, else the work tree."},prune:{help:"Also remove the findings that are no longer reported, though their code stands."},
incomplete:{help:"Import a scan that failed, and remove nothing."}},load:async()=>({run:(await Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(82),e.e(880),e.e(713),e.e(75),e.e(832),e.e(
217)]).then(e.bind(e,36027))).runImport})},export:{operands:"FILE",takes:[1,1],summary:"Print findings as SARIF for code scanning.",options:{dismissed:{help:"Include dismissed findings, as suppressed \
results."}},load:async()=>({run:(await Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(82),e.e(880),e.e(713),e.e(75),e.e(832),e.e(217)]).then(e.bind(e,36027))).runExport})}},f={format:{value:"\
FORMAT",choices:["text","json","markdown","sarif"],help:"How to write the report. Default: text."},output:{value:"FILE",help:"Write the report to this file and not to stdout."},"fail-on":{value:"LEVEL",
choices:["error","warning","never"],help:"The lowest level that fails the check."}},l={check:{operands:"",takes:[0,0],summary:"Validate, verify and compare every document against the base.",options:{base:{
value:"REV",help:"The target branch. Default: the default branch. Its merge base with head is used."},head:{value:"REV",help:"The commit to check. Default: the work tree, untracked files included."},repo:{
value:"DIR",help:"The repository. Default: the one around the current folder."},files:{value:"GLOB",repeats:!0,help:"Look for documents here and not at the usual patterns."},scan:{value:"FILE",repeats:!0,
takesList:!0,help:"SARIF of the code that is checked out. It stands in for its scanner's committed findings."},...f},load:()=>Promise.resolve().then(e.bind(e,25626))},validate:{operands:"FILE\u2026",takes:[
1,1/0],summary:"Audit these files against the work tree.",options:f,load:()=>e.e(664).then(e.bind(e,93986))},diff:{operands:"OLD NEW",takes:[2,2],summary:"Compare two files as one document, reading no\
thing that they cite.",options:f,load:()=>e.e(664).then(e.bind(e,27469))}},a=()=>Promise.all([e.e(220),e.e(782),e.e(987),e.e(928),e.e(82),e.e(941),e.e(872),e.e(146)]).then(e.bind(e,25669)),r={...l,...v,
...{init:{operands:"",takes:[0,0],summary:"Write the workflow file, and say what to do next. Overwrites nothing.",options:{action:{value:"OWNER/REPO@REF",help:"The workflow's `uses:`. Default: OWNER/e\
vidence-check@v2."},agents:{help:"Also add a short section to AGENTS.md, on keeping the statements true."},commands:{help:"Also write the workflow that carries out `/evidence` comments."}},load:()=>Promise.
all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(82),e.e(880),e.e(713),e.e(75),e.e(832),e.e(217)]).then(e.bind(e,87189))},register:{operands:"",takes:[0,0],summary:"Create the GitHub App through \
a browser, and save its secrets for `serve`.",options:{url:{value:"WEBHOOK_URL",required:!0,help:"Where GitHub can reach the bot, such as https://bot.example.com."},org:{value:"NAME",help:"The organiz\
ation that owns the App. Default: your own account."},output:{value:"FILE",help:"A new file for the secrets. Default: evidence-check.env."}},load:async()=>({run:(await a()).register})},serve:{operands:"",
takes:[0,0],summary:"Run the GitHub App. Needs APP_ID, PRIVATE_KEY or PRIVATE_KEY_PATH, and WEBHOOK_SECRET.",options:{"catch-up":{help:"At start, check the open pull requests that were missed. Without\
 REDIS_URL it always does."}},load:async()=>({run:(await a()).serve})}}};function d(s){const b=Object.hasOwn(r,s)?r[s]:void 0;if(b)return b;const $=(0,j.N)(s,[...Object.keys(r),"help","--help","--vers\
ion"]);if(!$&&s.startsWith("-"))throw new D.z(`The command comes before ${(0,P.hD)(s)}: evidence-check COMMAND [flags].`);const M=$?`Did you mean "${$}"?`:`The commands are ${(0,P.KE)(Object.keys(r),"\
and",30)}.`;throw new D.z(`There is no command ${(0,P.hD)(s)}. ${M}`)}var h=e(61920),m=e(75866);const p="Exit 0: passed. 1: failed. 2: could not run, with one line on stderr.";function i(s){const b=Math.
max(...s.map(([$])=>$.length));return s.map(([$,M])=>`  ${$.padEnd(b)}  ${M}
`).join("")}function w(){return`Checks committed evidence about code: is it valid, does what it cites exist, and what changed?

Usage: evidence-check COMMAND [flags]

${i(Object.entries(r).map(([s,{summary:b}])=>[s,b]))}
\`evidence-check COMMAND --help\` describes one command; \`--version\` prints the version.
${p}
`}function o(s,b){const $=Object.entries(b.options).map(([R,u])=>`  ${(0,m.i)(R,u)}
      ${u.help}
`);return[`${b.summary}
`,`Usage: ${(0,m.F)(s,b)}
`,$.join(""),`${p}
`].filter(Boolean).join(`
`)}const n=["--help","-h"];async function x(s,b){try{return await S(s,b)}catch($){const M=$ instanceof D.z?$.message:`An unexpected error stopped the run: ${(0,D.b)($)}`;return b.progress(""),b.warn(`\
evidence-check: ${(0,I.wh)((0,P.Hk)(M,2e3))}
`),2}}async function S([s,...b],$){if(s===void 0)throw new D.z("Name a command, such as `check`. `evidence-check --help` lists them.");if(s==="--version"||s==="-v")return $.print(`${JSON.parse((0,E.readFileSync)(
(0,h.hB)("package.json",$),"utf8")).version}
`),0;if(s==="help"||n.includes(s))return $.print(b[0]===void 0?w():o(b[0],d(b[0]))),0;const M=d(s);if((b.includes("--")?b.slice(0,b.indexOf("--")):b).some(O=>n.includes(O)))return $.print(o(s,M)),0;const u=(0,j.
W)(s,M,b);return(await M.load()).run(u,$)}const C="\r\x1B[K";async function t(s){const{stdout:b,env:$}=process;b.on("error",R=>{R.code!=="EPIPE"&&(process.stderr.write(`evidence-check: cannot write th\
e result: ${R.message}
`),process.exit(2))});const M={cwd:process.cwd(),env:$,launcher:s,now:new Date,colour:b.isTTY===!0&&!$.NO_COLOR&&$.TERM!=="dumb",columns:b.isTTY?b.columns||80:null,input:async()=>Buffer.concat(await process.
stdin.toArray()),print:R=>b.write(R),warn:R=>process.stderr.write(R),progress(R){const{stderr:u}=process;u.isTTY&&u.write(C+R.slice(0,(u.columns||80)-1))}};process.exitCode=await x(process.argv.slice(
2),M)}}),72017:(function(U,B,e){"use strict";e.d(B,{t:function(){return l},Z:function(){return a}});var E=e(76760),j=e(44707),D=e(56604);const P=1e3,I=3,T=d=>Array.isArray(d)&&d.length>P,A=(d,h)=>T(d)||
h<I&&d instanceof Object&&Object.values(d).some(m=>A(m,h+1));function*y(d){yield*v(d,0),yield`
`}function*v(d,h){const m=`
${"  ".repeat(h)}`,p=o=>(0,D.RU)(o).trimEnd().replaceAll(`
`,m),[i,w]=Array.isArray(d)?"[]":"{}";if(!A(d,h))return yield p(d);if(T(d))for(let o=0;o<d.length;o+=P){const n=p(d.slice(o,o+P)).slice(1,-m.length-1);yield(o===0?i:",")+n}else{const o=Object.entries(
d).filter(([,n])=>n!==void 0);for(const[n,[x,S]]of o.entries())yield`${n===0?i:","}${m}  ${Array.isArray(d)?"":`${p(x)}: `}`,yield*v(S,h+1)}yield m+w}var f=e(61920);function l(d){return d.value("fail-\
on")}async function a(d,h,m,p){const i=m.value("output")==="-"?void 0:m.value("output");if(i){const o=[...m.operands,...m.values("scan")].map(x=>(0,E.resolve)(p.cwd,x)),n={option:"--output",path:i,file:(0,E.
resolve)(p.cwd,i)};await(0,j.Zl)(n,{...h,named:o,documents:d.documents})}const w=await c(d,m.value("format"),i?{colour:!1,columns:null}:p);if(i)(0,f.zh)(i,[...w].join(""),p.cwd);else for(const o of w)
p.print(o),await new Promise(n=>process.nextTick(n));return d.conclusion==="success"?0:1}async function c(d,h="text",m){if(h==="json")return y(d);const p=await r(d,h,m);return[p.endsWith(`
`)?p:`${p}
`]}async function r(d,h,m){if(h==="sarif")return(await Promise.all([e.e(941),e.e(375)]).then(e.bind(e,62534))).renderSarif(d);if(h==="markdown")return(await Promise.all([e.e(941),e.e(375)]).then(e.bind(
e,43941))).renderMarkdown(d,{graph:!0});const{renderText:p}=await Promise.resolve().then(e.bind(e,37865)),{colour:i,columns:w}=m;if(w===null)return p(d,{colour:i});const{wrap:o}=await Promise.all([e.e(
941),e.e(375)]).then(e.bind(e,72934));return p(d,{colour:i,wrap:(n,x)=>o(n,w-x)})}}),62634:(function(U,B,e){"use strict";e.d(B,{$z:function(){return D},RG:function(){return P},a0:function(){return j}});
const E=16383;function j(I){return typeof I!="string"||I.length<=E?I:BigInt(`0x${process.getBuiltinModule("node:crypto").hash("sha256",Buffer.from(I,"utf16le"))}`)}function D(I,T){const A=new Map;for(const y of I){
const v=T(y);if(v==null)continue;const f=A.get(v);f?f.push(y):A.set(v,[y])}return A}function P(I,T){const A=new Map,y=[];return I.forEach((v,f)=>{const l=T(v);if(l===void 0)return;const a=A.get(j(l));
a===void 0?A.set(j(l),f):y.push({item:v,key:l,index:f,first:a})}),y}}),56916:(function(U,B,e){"use strict";e.d(B,{HK:function(){return j},Oo:function(){return P},cv:function(){return D},kY:function(){
return E}});function E(I,T,A){const y=I.get(T);if(y!==void 0||I.has(T))return y;const v=A(T);return I.set(T,v),v}function j(I){const T=new Map;return A=>E(T,A,I)}function D(I){const T=new WeakMap;return A=>E(
T,A,I)}function P(I){const T=j(I);return()=>T(null)}}),2612:(function(U,B,e){"use strict";e.d(B,{c:function(){return E}});async function E(j){const D=await Promise.all(j.filter(I=>I instanceof Promise));
let P=0;return j.map(I=>I instanceof Promise?D[P++]:I)}}),42532:(function(U,B,e){"use strict";e.d(B,{Y:function(){return E},g:function(){return j}});const E=D=>D.end-D.start,j=(D,P)=>D.start<=P.start&&
P.end<=D.end}),81651:(function(U,B,e){"use strict";e.d(B,{B:function(){return j},v:function(){return E}});function E(D,P){let I=0,T=D;for(;I<T;){const A=I+T>>>1;P(A)?T=A:I=A+1}return I}function j(D,P){
return E(D.length,I=>(D[I]??P)>=P)}}),61286:(function(U,B,e){"use strict";e.d(B,{c:function(){return A},d:function(){return P}});var E=e(95781),j=e(54876),D=e(31980);function*P(y,v=()=>!0,f=0){const l=v(
y,f)?I(y):null;if(l)for(const a of l)yield*P(a,v,f+1);else(0,E.V)(y.before,y.after)||(yield y)}function I({field:y,before:v,after:f}){if((0,D.Gv)(v)&&(0,D.Gv)(f))return[...new Set([...Object.keys(v),...Object.
keys(f)])].sort().map(r=>({field:`${y}.${r}`,before:(0,j.fK)(v,[r])??null,after:(0,j.fK)(f,[r])??null}));if(!Array.isArray(v)||!Array.isArray(f))return null;const l=v.length===f.length?0:T(v,f),[a,c]=[
v.slice(0,v.length-l),f.slice(0,f.length-l)];return Array.from({length:Math.max(a.length,c.length)},(r,d)=>({field:`${y}[${d}]`,before:a[d]??null,after:c[d]??null}))}function T(y,v){let f=0;for(;f<Math.
min(y.length,v.length)&&(0,E.V)(y.at(-1-f),v.at(-1-f));)f++;return f}function A(y,v,f,l){let a=0;for(;a<y.length&&y[a]===v[a];)a++;if(a<=f)return[y,v];const c=y.indexOf(" ",a-l),r=c!==-1&&c<a?c+1:a-l,
d=h=>`\u2026${h.slice(r).replace(/^[\udc00-\udfff]/,"")}`;return[d(y),d(v)]}}),15141:(function(U,B,e){"use strict";e.d(B,{p:function(){return j}});var E=e(95781);function j(D,P){const I=(T,A)=>Object.
hasOwn(T,A)?T[A]??null:null;return[...new Set([...Object.keys(D),...Object.keys(P)])].filter(T=>!(0,E.V)(I(D,T),I(P,T))).sort().map(T=>({field:T,before:I(D,T),after:I(P,T)}))}}),83115:(function(U,B,e){
"use strict";e.d(B,{s:function(){return j}});var E=e(62634);function j(I,T,A){const y={pairs:[],onlyBase:[...I],onlyHead:[...T]};for(const v of A){if(y.onlyBase.length===0||y.onlyHead.length===0)break;
P(y,v)}return y}const D=-1;function P(I,T){const{onlyBase:A,onlyHead:y}=I,v=new Map,f=new Int32Array(A.length);for(let r=A.length-1;r>=0;r--){const d=(0,E.a0)(T.key(A[r]));d!=null&&(f[r]=v.get(d)??D,v.
set(d,r))}if(v.size===0)return;const l=new Uint32Array(A.length),a=y.map(r=>{const d=(0,E.a0)(T.key(r)),h=v.get(d)??D;return h===D||f[h]!==D&&!T.repeats?D:(T.repeats&&v.set(d,f[h]??D),l[h]=(l[h]??0)+1,
h)}),c=new Uint8Array(A.length);I.onlyHead=y.filter((r,d)=>{const h=a[d]??D;return h===D||l[h]!==1||T.allows?.(A[h],r)===!1?!0:(I.pairs.push({base:A[h],head:r,by:T.name}),c[h]=1,!1)}),I.onlyBase=A.filter(
(r,d)=>c[d]===0)}}),21845:(function(U,B,e){"use strict";e.d(B,{AM:function(){return v},Kt:function(){return A},hy:function(){return f}});var E=e(45255),j=e(89066),D=e(98803),P=e(31980),I=e(32682),T=e(
40952);async function A(l,a){const{lock:c}=await(0,E.M)(T.F6.documentOf(l),a);if(!c)return(0,T.DT)(l);const r="value"in c?c.value.scanned:null;return r?.scan_job_id===l.data.document.scan_job_id?r.revision:
(await y(l,a))?.revision??(0,T.DT)(l)}async function y(l,{history:a,tree:c}){const r=(0,j.x4)(a,c,l.path);let d=null;for(let h=0,m=await r(0);m;m=await r(++h)){const p=await m.tree.read(m.path),i="byt\
es"in p&&(0,D.qF)(p.bytes),{scan_job_id:w,source:o}=i&&"json"in i&&(0,P.Gv)(i.json.value)?i.json.value:{},n=(0,P.Gv)(o)&&String(o.revision).toLowerCase();if(w!==l.data.document.scan_job_id||!n||!/^[\da-f]{7,64}$/.
test(n))break;d={...m,revision:n}}return d}async function v(l,a){const c=await A(l,a);return{revision:c,tree:await a.history?.commit(c)??(await y(l,a))?.tree??null}}async function f(l,a){const{history:c}=a,
r=c&&(a.tree.commit??(await c.parent(a.tree))?.commit);if(!r)return null;const{revision:d,tree:h}=await v(l,a),m=h?.commit,p=m&&!(c.isShallowEdge(m)&&!m.startsWith(d))?await c.countCommits(m,r):null,i=d.
slice(0,12),w=p===null?`The scan is of commit ${i}. How long ago that was is not known, since some history is missing here.`:m?.startsWith(d)?`The code was scanned ${(0,I.hS)(p,"commit")} ago, at ${i}\
.`:`The scan was committed ${(0,I.hS)(p,"commit")} ago. It is of commit ${i}, which is not in this repository.`;return{revision:d,commits_ago:p,sentence:w}}}),81633:(function(U,B,e){"use strict";e.d(B,
{i:function(){return C},v:function(){return t}});var E=e(11969),j=e(31980),D=e(34428),P=e(32682),I=e(40952),T=e(8758),A=e(21400),y=e(54318),v=e(21845),f=e(7757);const l=/\.(?:py|[cm]?[jt]sx?|vue|svelte|astro|go|rs|java|kts?|scala|groovy|clj[cs]?|cs|fs|vb|[ch](?:c|h|pp|xx)?|cu|mm?|swift|dart|rb|php|p[lm]|lua|r|jl|exs?|erl|hs|ml|elm|zig|nim|sol|sh|bash|ps1|sql|tf)$/i,
a=/(?:^|\/)(?:(?:[\w.]+[._-])?tests?|__tests__|__mocks__|specs?|e2e|cypress|testdata|fixtures|testing)\//i,c=/(?:^|\/)(?:test[_-][^/]*|tests?\.\w+|conftest\.py)$|[._-](?:tests?|spec|cy)\.\w+$|[a-z\d](?:Tests?|IT)\.\w+$/,
r=/(?:^|\/)(?:_*generated_*|gen|dist|vendor|third_party|node_modules)\/|^(?:build|out|target)\//i,d=/[._](?:min|bundle|pb|pb2(?:_grpc)?|pb\.gw|g|gen|generated|[Dd]esigner|freezed)\.\w+$|(?:^|\/)zz_generated/,
h=/@generated\b|\bauto-?generated\b|\bdo not edit\b|^\W*(?:code |this file (?:is|was) )?(?:automatically )?generated (?:by|from|with)\b/im,m=10,p=1e3,i=b=>l.test(b)&&![a,c,r,d].some($=>$.test(b));async function w(b,$){
if(b.length===0)return[];const M=await o($),R=b.filter(O=>!M(O)),u=await Promise.all(R.slice(0,p).map(O=>(0,f.q)($,O)));return R.filter((O,g)=>{const V=u[g];return!V||"text"in V&&/\S/.test(V.text)&&!h.
test(V.lines(0,m).slice(0,2e3))})}async function o(b){const $=await(0,f.q)(b,".gitattributes"),M="text"in $?[...$.text.matchAll(/^([^\s#]\S*)\s(?:.*\s)?([-!]?)linguist-(?:generated|vendored)(=false)?/gm)]:
[];if(M.length===0)return()=>!1;const{default:R}=await e.e(865).then(e.t.bind(e,70298,23)),u=R({ignorecase:!1,allowRelativePaths:!0}).add(M.map(([,O,g,V])=>`${g||V?"!":""}${O}`));return O=>u.ignores(O)}
const n=10,x={message:6e3,note:1800};function S(b){const{scope:$,status:M,excluded:R=null}=(0,j.Gv)(b)?b:{};return[$,M].every(A.l)&&(R===null||Array.isArray(R)&&R.every(A.l))}async function C(b,{entries:$},M,R){
const{tree:u,history:O}=M,g=b.data.document.coverage;if(!Array.isArray(g)||!g.every(S))return[];if(!g.some(({status:fe})=>(0,y.c5)(fe)==="COMPLETE"))return[];const V=R??(await(0,v.AM)(b,M)).tree;if(!V)
return[];const L=(await u.paths()).filter(fe=>i(fe)&&V.kind(fe)==="missing");if(L.length===0)return[];const W=await T.x.of(g),N=new Set($.flatMap(({citation:fe,status:ge})=>[fe.target.path,(0,E.ee)(ge)?.
path])),F=L.filter(fe=>{const ge=(0,I.C0)(b,fe);return ge!==null&&W.isComplete(ge)&&!N.has(fe)&&!N.has((0,D.yS)(fe))});if(F.length===0)return[];const se=(await V.paths()).filter(fe=>u.kind(fe)==="miss\
ing"),ae=new Set((await O?.renames(V,u,se))?.moved.values());return w(F.filter(fe=>!ae.has(fe)),u)}async function t(b,$,M,R){const u=(await C(b,$,M,R)).map(F=>(0,P.hD)(F,500));if(u.length===0)return{problems:[],
notes:[]};const O=(0,P.hS)(u.length,"source file"),g=R?`This change adds ${O}`:`Since the scan, the repository has gained ${O}`,[V=[],...L]=R?[u.slice(0,n)]:s(u),W=`${(0,P.KE)(u,"and",V.length)}${L.length>
0?" in the notes":""}`;return{problems:[{rule:"package/undescribed",message:`${g} that the package does not describe, in a scope that it calls COMPLETE: ${W}. Give \`evidence-check prompt update ${(0,P.
r7)(b.path)}\` to a coding agent, or lower the scope's status.`,pointer:"/coverage",inherited:!1}],notes:L.map(F=>`Not described either: ${F.join(", ")}.`)}}function s(b){const $=[[]];let M=x.message;
for(const R of b)R.length>M&&($.push([]),M=x.note),$.at(-1)?.push(R),M-=`${R}, `.length;return $}}),40952:(function(U,B,e){"use strict";e.d(B,{C0:function(){return m},DT:function(){return C},F6:function(){
return t},LO:function(){return v},SH:function(){return h},Yr:function(){return a},dW:function(){return w},t5:function(){return d},yk:function(){return i}});var E=e(56916),j=e(98803),D=e(31980),P=e(34428),
I=e(65558),T=e(5494),A=e(54318),y=e(2342);const v=s=>s.row,f=(0,E.cv)(s=>{const b=(0,T.RO)(s.data,"evidence").flatMap($=>c(s,$)??[]);for(const $ of s.data.keyed){const M=h(s,(0,A.Eb)($.value.repository_path));
M!==null&&b.push({row:$,id:null,pointer:`${(0,T.rq)($)}/repository_path`,target:{kind:"path",path:M},written:$.path??"",defines:$.collection==="entities"&&$.qualifiedName||void 0})}return b});function l({
start_line:s,end_line:b}){const $=s??b;return $==null?null:{start:$,end:b??$}}function a(s){const[b,$,M]=[(0,A.tp)(s.path),l(s),(0,A.Eb)(s.symbol)];return $===null&&M!==null?`${b}#${M}`:(0,P.Gy)(b,$)}
function c(s,b){const[$,M]=[h(s,b.value.path),l(b.value)];return $===null||M!==null&&M.end<M.start?null:{row:b,id:b.value.key,pointer:(0,T.rq)(b),target:M?{kind:"code",path:$,start_line:M.start,end_line:M.
end}:{kind:"path",path:$},written:a(b.value),symbol:(0,A.Eb)(b.value.symbol)??void 0}}const r=(0,E.cv)(s=>new Map(f(s).flatMap(b=>b.id===null?[]:[[b.id,b]])));function d(s,b){return b.flatMap($=>r(s).
get($)??[])}function h({root:s},b){return b===null||(0,P.TE)(b)!==null?null:(0,P.o1)(s,b)}function m({root:s},b){return b===s?".":s===""?b:b.startsWith(`${s}/`)?b.slice(s.length+1):null}const p=(0,E.cv)(
s=>{const $=["claims",...T._x.filter(R=>R!=="claims")].flatMap(R=>(0,T.RO)(s,R)),M=new Map;for(const R of $.concat(s.keyed.flatMap(T.CF)))for(const u of(0,T.vD)(R)){const O=(0,E.kY)(M,u,()=>[]);O.at(-1)!==
R&&O.push(R)}return M});function i({data:s},b){return b.id===null?[v(b)]:p(s).get(b.id)??[]}function w(s,b){const $=i(s,b);return $.length>0?$:[v(b)]}function o(s){const b=(0,j.qF)(s),$="json"in b?b.json.
value:null;if(!(0,D.Gv)($))return null;const M=g=>[$[g]??[]].flat().filter(D.Gv),R=M("evidence").flatMap(g=>typeof g.path=="string"&&typeof(g.symbol??"")=="string"?[{id:String(g.key),written:a(g)}]:[]),
u=T.eb.flatMap(M).flatMap(({repository_path:g})=>typeof g=="string"?[{id:null,written:(0,A.tp)(g)}]:[]),O=(0,D.Gv)($.source)?$.source.revision:null;return{revision:typeof O=="string"?O.toLowerCase():null,
rows:R.concat(u)}}function n(s,b){const $=v(b);if($.collection!=="evidence")return[$.externalId,$.qualifiedName,`${$.collection}\0${$.value.name}`];const M=i(s,b).map(R=>(0,I.Vb)(s.data,R));return[b.symbol===
void 0?null:`${b.target.path}\0${b.symbol}`,M.join("\0")||null,`${b.id}\0${$.value.summary}`]}const x={changes:{reformatted:{rule:"citation/reformatted"},"minor-edit":{rule:"citation/minor-edit"},"con\
text-changed":{rule:"citation/context-changed"},affected:{rule:"citation/affected"},stale:{rule:"citation/stale"}},minorEdits:["types","rename","logging","versions"],takesLock:!0},S=(0,E.cv)(s=>({path:s.
path,root:s.root,revision:C(s),rules:x,citations:f(s),statementsOn:b=>w(s,b).flatMap($=>(0,y.G)(s.data,$).map(({text:M})=>M)),keysOf:b=>n(s,b),citedIn:o})),C=({data:s})=>s.document.source.revision.toLowerCase(),
t={documentOf:S,documentsOn:(0,E.cv)(async s=>(await s.documents(T.Hy)).map(S))}}),8758:(function(U,B,e){"use strict";e.d(B,{x:function(){return v}});var E=e(56916),j=e(34428),D=e(54318);const P=/[*?[{]/,
I=4096,T=1e3,A=2e7,y="";class v{#e=new Map;#t=new Set;#s=new Map;#o=0;#a=new Map;isTotal=!0;static async of(a){const c=new v;for(const{scope:r,status:d,excluded:h}of a){const m=(0,j._L)(r),p=(0,D.c5)(
d)==="COMPLETE";c.isTotal&&=p,c.#e.set(m,p&&c.#e.get(m)!==!1);for(const i of h??[])await c.exclude((0,j._L)(i),m)}return c}isComplete(a){return(0,E.kY)(this.#a,a,()=>this.examine((0,j._L)(a)))}async exclude(a,c){
const d=((0,j.UO)(a,c)?a:(0,j._L)(`${c}/${a}`)).replace(/(?:^|\/)\*\*$/,"");this.#t.add(d);const h=c===""?d:d.slice(c.length+1);if(!P.test(h))return;const m=(0,j.yS)(d.slice(0,d.length-h.length+h.search(
P))),p=await f(h,!a.includes("/"));if(p===null){this.#t.add(m);return}const i=n=>n.length>c.length&&p.match(`${c===""?n:n.slice(c.length+1)}/`),w=(0,E.kY)(this.#s,m,()=>new Map),o=p.set.map(n=>n.findLast(
x=>typeof x=="string")??y);for(const n of new Set(o))(0,E.kY)(w,n,()=>[]).push(i)}examine(a){const c=[a];for(let m=a;m!=="";c.push(m))m=(0,j.yS)(m);const r=c.find(m=>this.#e.has(m));if(r===void 0||!this.#e.
get(r))return!1;const d=c.flatMap(m=>this.#s.get(m)??[]);if(d.length>0&&(a.length>I||this.#o>A))return!1;const h=d.flatMap(m=>[y,...a.split("/")].flatMap(p=>m.get(p)??[]));return this.#o+=h.length*c.length,
!c.some(m=>this.#t.has(m)||h.some(p=>p(m)))}}async function f(l,a){if(l.length>I)return null;const{Minimatch:c}=await e.e(248).then(e.bind(e,90100));try{const r={dot:!0,nonegate:!0,nocomment:!0,platform:"\
linux"};return new c(l,{...r,matchBase:a,braceExpandMax:T})}catch{return null}}}),44981:(function(U,B,e){"use strict";e.d(B,{E0:function(){return d},Pf:function(){return y},SH:function(){return m},nI:function(){
return h},tM:function(){return p},x0:function(){return T}});var E=e(15141),j=e(5247),D=e(95781),P=e(31980),I=e(54318);const T=["authentication","authorization","timeout","retry","idempotency"],A=new Set(
["description","purpose","note","why_it_matters"]);function y(w,o){const n=x=>x==null?null:o(x);switch(w.collection){case"entities":return{...v(w),type:(0,I.c5)(w.value.type),description:w.value.description};case"\
interfaces":{const{purpose:x,provider:S,consumers:C,protocol:t}=w.value,s=r([...new Set(C)].map(o));return{...v(w),purpose:x,provider:n(S),consumers:s,protocol:c(t)}}case"operations":return f(w.value);case"\
data_objects":return{...v(w),description:w.value.description};case"representations":{const{data_object:x,holder:S,format:C,fields:t}=w.value,s={data_object:n(x),holder:n(S)},b=t?.map(({name:$,type:M,description:R})=>a(
{name:$,type:M,description:R}));return{...v(w),...s,format:c(C),fields:r(b)}}case"structure":return{parent:n(w.value.parent)};case"relations":return{description:(0,I.Eb)(w.value.description)};case"dat\
a_flows":return{interface:n(w.value.interface),description:(0,I.Eb)(w.value.description)};case"mappings":{const x=w.value.fields?.map(({from:S,to:C,description:t})=>a({from:S,to:C,description:t}));return{
description:w.value.description,fields:r(x)}}case"claims":return{statement:w.value.statement,perspective:(0,I.c5)(w.value.perspective)};case"unknowns":{const{question:x,why_it_matters:S,priority:C}=w.
value;return{question:x,why_it_matters:S,priority:(0,I.c5)(C)}}case"coverage":{const x=r([...new Set(w.value.excluded?.map(I.tp))]);return{status:(0,I.c5)(w.value.status),excluded:x,note:(0,I.Eb)(w.value.
note)}}default:return{}}}function v({value:w}){const o=(0,I.Eb)(w.repository_path);return{name:w.name,repository_path:o&&(0,I.tp)(o),fully_qualified_name:(0,I.Eb)(w.fully_qualified_name),external_id:(0,I.
Eb)(w.external_id)}}function f({description:w,behaviour:o,algorithm:n}){return{description:(0,I.Eb)(w),algorithm:n?{name:n.name,steps:n.steps.map(l)}:null,...Object.fromEntries(T.map(x=>[`behaviour.${x}`,
(0,I.Eb)(o?.[x])]))}}function l({type:w,description:o,condition:n,children:x}){const S=x?.length?{children:x.map(l)}:null;return{type:(0,I.c5)(w),...a({condition:n,description:o}),...S}}function a(w){
return Object.fromEntries(Object.entries(w).flatMap(([o,n])=>n?[[o,n]]:[]))}function c(w){return w?(0,I.c5)(w):null}function r(w=[]){return w.length===0?null:(0,j.uI)(w)}function d(w,o){const[n,x]=[y(
w.row,w.id),y(o.row,o.id)];if((0,D.V)(n,x))return[];const[S,C]=[y(w.row,w.name),y(o.row,o.name)];return(0,E.p)(n,x).map(({field:t})=>({field:t,before:S[t]??null,after:C[t]??null}))}function h({field:w,
before:o,after:n}){return A.has(w)||w==="fields"&&(0,D.V)(i(o),i(n))}function m({field:w}){return w==="statement"||w==="algorithm"||w.startsWith("behaviour.")}function p(w){return m(w)&&w.before!==null&&
w.after!==null}function i(w){return r(Array.isArray(w)?w.filter(P.Gv).map(o=>({...o,description:null})):[])}}),94392:(function(U,B,e){"use strict";e.d(B,{Co:function(){return f},GE:function(){return A},
ZG:function(){return a},c1:function(){return y},rx:function(){return l}});var E=e(38010),j=e(83115),D=e(65558);const P=(c,r)=>c.externalId===null||r.externalId===null||c.externalId===r.externalId,I=(c,r)=>c===
null||r===null?null:`${c}\0${r}`,T=[{name:"external_id",key:c=>c.externalId},{name:"fully_qualified_name",key:c=>c.qualifiedName,allows:(c,r)=>c.path===r.path&&P(c,r)},{name:"fully_qualified_name",key:c=>I(
c.qualifiedName,c.path),allows:P},{name:"fully_qualified_name",key:c=>c.qualifiedName,allows:P},{name:"repository_path",key:c=>I(c.path,c.type),allows:P},{name:"repository_path",key:c=>c.qualifiedName===
null?c.path:null,allows:P},{name:"fully_qualified_name",key:c=>c.qualifiedName===null?null:(0,D.tI)(c)}];function A({base:c,head:r,by:d}){return d==="repository_path"&&c.value.name!==r.value.name&&c.qualifiedName!==
r.qualifiedName}async function y(c,r,d){const h=(0,j.s)(c,r,T);if(d===null)return h;const m=h.pairs.filter(A),p=await Promise.all(m.map(w=>v(w,d))),i=new Set(m.filter((w,o)=>p[o]));return{pairs:i.size===
0?h.pairs:h.pairs.filter(w=>!i.has(w)),onlyBase:h.onlyBase.concat([...i].map(w=>w.base)),onlyHead:h.onlyHead.concat([...i].map(w=>w.head))}}async function v({base:c,head:r},d){const h=(0,E.lastSegment)(
c.qualifiedName??"");return h===null||r.path===null||h===(0,E.lastSegment)(r.qualifiedName??"")?!1:d.hasWord(r.path,h)}function f(c,r){const d=(0,j.s)(c.onlyBase,c.onlyHead,r);return{...d,pairs:c.pairs.
concat(d.pairs)}}async function l(c,r,d){const h=w=>!w.untracked,m=await y(c.filter(h),r.filter(h),d),p={pairs:m.pairs,onlyBase:m.onlyBase.concat(c.filter(w=>w.untracked)),onlyHead:m.onlyHead.concat(r.
filter(w=>w.untracked))};return f(p,[{name:"equal row",key:w=>JSON.stringify([(0,D.tI)(w),w.value.name,w.collection==="entities"&&w.value.description]),repeats:!0}])}function a(c,r){const d=m=>(0,D.tI)(
m)==="",h=m=>`${c(m)}\0${(0,D.tI)(m)}`;return[{name:"name",key:m=>`${h(m)}\0${m.value.name}`},{name:"name",key:m=>`${h(m)}\0${m.value.name}\0${r(m)}`,repeats:!0},{name:"name",key:m=>`${h(m)}\0${m.value.
name}`,repeats:!0},{name:"name",key:m=>`${c(m)}\0${m.value.name}`,allows:(m,p)=>d(m)||d(p)},{name:"name",key:m=>d(m)?null:`${(0,D.tI)(m)}\0${m.value.name}`},{name:"owner",key:m=>c(m)===null?null:h(m)},
{name:"description",key:m=>m.collection==="data_objects"?`${(0,D.tI)(m)}\0${m.value.description}`:null}]}}),73765:(function(U,B,e){"use strict";e.d(B,{F:function(){return fe}});var E=e(7757),j=e(48986),
D=e(72336),P=e(64252),I=e(24531),T=e(31679),A=e(87073),y=e(56916),v=e(6303),f=e(40952),l=e(79361),a=e(54318);class c{before;after;forward=new Map;backward=new Map;notSearched=0;#e;#t=(0,y.Oo)(async()=>{
const{before:X,after:te}=this,H={base:X.side,before:X.doc},[k,{entries:_}]=await Promise.all([(0,I.D)(f.F6.documentOf(X.doc),{base:X.side,head:te.side}),(0,P.X)(te.doc,f.F6,{side:te.side,change:H})]),
z=new Map(k.map(({citation:K,atHead:J})=>[K,J]));for(const{citation:K,status:J}of _)z.set(K,J);return z});static async between(X,te,H){const[k,_]=await Promise.all([(0,l.r)(X,H.base),(0,l.r)(te,H.head,
H.head.tree)]),z=new c(k,_),[K,J]=[r(X.data),r(te.data)];return await Promise.all([Promise.all(d(K,J).map(({path:Z,others:q})=>z.traceForward(Z,q))),Promise.all(d(J,K).map(({path:Z})=>z.traceBackward(
Z)))]),z}constructor(X,te){this.before=X,this.after=te,this.#e=new T.v(te.side.history)}carried(X){const te=this.forward.get(X);return te!=="absent"&&te?.path||X}async hasWord(X,te){const H=(0,f.SH)(this.
after.doc,X);if(H===null)return!1;const k=await(0,E.q)(await(0,l.b)(this.after,H),H);return"text"in k&&m(k,te)}async linesAtHead(X){const te=(0,f.t5)(this.before.doc,X).filter(({target:k})=>k.kind==="\
code"),H=te.length>0?await this.#t():null;return te.flatMap(k=>H?.get(k)??[])}async placeAtHead(X){const te=X.target.kind==="code"?(await this.#t()).get(X):void 0,H=te&&"cited"in te?te.cited:null;return H?
{...X,target:{kind:"code",...H}}:X}async isUnchanged(X,te){const[H,k]=[(0,f.t5)(this.before.doc,X),(0,f.t5)(this.after.doc,te)];if(H.length===0||k.length===0)return!1;const _=await this.#t();return(await Promise.
all([...H,...k].map(K=>this.isAsScanned(K,_.get(K))))).every(Boolean)}get headTree(){return this.after.side.tree}async isAsScanned(X,te){if(!te||!(0,v.k)(te)||te.causes)return!1;const{now:H}=te,k=await(0,l.
b)(this.before,X.target.path);if(H.kind==="path"){const _=k.kind(H.path)==="missing"?X.target.path:H.path;return this.headTree.kind(H.path)==="file"&&(0,D.Dl)(k,this.headTree,_,H.path)}return(0,v.k)(await(0,j.
e6)({tree:this.headTree,place:H},k,{search:this.#e,isDeep:!1}))}async traceForward(X,te){const{before:H,after:k,headTree:_}=this,z=await this.trace(X,H,k,k.snapshot),K=ne=>ne!=="absent"&&te.has(ne?.path??
""),Z=z==="absent"||K(z)||k.snapshot===_?null:await this.trace(X,H,k,_),q=Z==="absent"||K(Z)?Z:z;q!==null&&this.forward.set(X,q)}async traceBackward(X){const te=await this.trace(X,this.after,this.before,
this.before.snapshot);te!==null&&this.backward.set(X,te)}async trace(X,te,H,k){const _=(0,f.SH)(te.doc,X);if(_===null)return null;const z=await(0,l.b)(te,_);if(z.kind(_)==="missing")return null;const K=await(0,D.
Zl)(_,z,k,te.side.history);return K.state==="gone"?"absent":(K.state==="not-searched"&&this.notSearched++,{path:(0,f.C0)(H.doc,K.state==="moved"?K.path:_)})}}function r({keyed:ie,document:X}){const te=new Set;
for(const{path:k}of ie)k!==null&&te.add(k);const H=new Set(te);for(const{path:k}of X.evidence??[])H.add((0,a.tp)(k));return{homes:te,all:H}}function d(ie,X){return[...ie.all].filter(H=>!(ie.homes.has(
H)?X.homes:X.all).has(H)).map(H=>({path:H,others:X.all.has(H)?X.homes:X.all}))}const h=/[\p{L}\p{N}_$]/u;function m(ie,X){for(const te of(0,A.T5)(ie,X))if(!h.test(ie.text.charAt(te-1)+ie.text.charAt(te+
X.length)))return!0;return!1}var p=e(94392),i=e(83115),w=e(5247),o=e(5494),n=e(44981);function x(ie,X,te){const{collection:H,index:k,value:_,parent:z}=ie;return{collection:H,index:k,value:_,parent:z,key:te,
side:X}}function S(ie,X){return(0,w.$N)((0,n.Pf)(ie,X.id))}function C(ie,X,te){const H=K=>`${K.key}\0${S(K,K.side)}`,k=(0,i.s)(ie,X,[{name:te,key:K=>K.key}]),_=K=>[...new Map(K.map(J=>[H(J),J])).values()],
z=(0,i.s)(_(k.onlyBase),_(k.onlyHead),[{name:te,key:H},{name:te,key:K=>K.key,repeats:!0}]);return{...z,pairs:k.pairs.concat(z.pairs)}}function t(ie,X,te){const H=ie.sharedIds.length+X.sharedIds.length,
k=new Map,_=J=>(0,y.kY)(k,(0,a.c5)(J),()=>k.size);function z(J){const[Z,q]=(te==="structure"?["child","child"]:["from","to"]).map(ne=>J.column(`${te}.${ne}`));return(J.data.document[te]??[]).map((ne,le)=>{
const pe={collection:te,index:le,value:ne,key:0,side:J},Ee=(Z?.[le]??0)*H+(q?.[le]??0),Ie=K(pe,J),xe=Ie*H*H+Ee;return pe.key=Number.isSafeInteger(xe)?xe:`${Ie} ${Ee}`,pe})}function K(J,Z){return J.collection===
"relations"?_(J.value.type):J.collection==="structure"?_(J.value.view):J.collection==="data_flows"?Z.id(J.value.data_object):0}return C(z(ie),z(X),te==="structure"?"child":"ends")}function s(ie,X){function te(H,k){
const _=K=>K.data.keyed.filter(J=>J.collection==="interfaces"),z=new Set(_(k).map(K=>k.sharedIdOf(K)));return _(H).filter(K=>z.has(H.sharedIdOf(K))).flatMap(o.CF).map(K=>x(K,H,`${H.sharedIdOf(K.parent)}\
\0${K.value.name}`))}return C(te(ie,X),te(X,ie),"name")}function b(ie,X){const te=H=>(0,o.RO)(H.data,"coverage").map(k=>x(k,H,(0,a.tp)(k.value.scope)));return C(te(ie),te(X),"scope")}function $(ie,X){
const te=H=>(0,o.RO)(H.data,"limitations").map(k=>x(k,H,k.value));return C(te(ie),te(X),"wording")}var M=e(21476),R=e(62634),u=e(65558);const O=200;async function g(ie,X,te,H){const k=({value:Z},q)=>Z.
subject==null?o.Rk:q.id(Z.subject),_=Z=>k(Z,Z.side),z=Z=>(0,o.RO)(Z.data,te).map(q=>x(q,Z,`${k(q,Z)}\0${(0,u.Vb)(Z.data,q)}`));function K(Z){return(0,f.t5)(Z.side.doc,(0,o.vD)(Z)).map(q=>{const ne=(0,f.
C0)(Z.side.doc,q.target.path)??q.target.path;return{row:Z,citation:q,file:`${_(Z)}\0${H?.carried(ne)??ne}`}})}let J=C(z(ie),z(X),"wording");return H&&(J=W(J,await L(J,K,H))),J=W(J,K),te==="claims"&&(J=
V(J,_)),(0,p.Co)(J,[{name:"subject",key:_}])}function V(ie,X){const te="evidence key",H=q=>(0,o.vD)(q).map(ne=>`${X(q)}\0${ne}`),k=q=>H(q).sort().join("\0")||null,_=q=>k(q)?.concat((0,u.Vb)(q.side.data,
q).replace(/\d+/g,"")),z=(0,p.Co)(ie,[{name:te,key:_},{name:te,key:k}]),[K,J]=[z.onlyBase,z.onlyHead].map(q=>new Set(q.flatMap(H))),Z=q=>H(q).sort().find(ne=>K?.has(ne)&&J?.has(ne));return(0,p.Co)(z,[
{name:te,key:Z}])}async function L({onlyBase:ie,onlyHead:X},te,H){const[k,_]=[ie.flatMap(te),X.flatMap(te)],[z,K]=[k,_].map(ne=>new Set(ne.map(({file:le})=>le))),J=k.concat(_).filter(({file:ne})=>z?.has(
ne)&&K?.has(ne)),Z=await Promise.all(J.map(async ne=>({...ne,citation:await H.placeAtHead(ne.citation)}))),q=(0,R.$z)(Z,({row:ne})=>ne);return ne=>q.get(ne)??[]}function W(ie,X){function te(k){const _=X(
k).map(({file:z,citation:K})=>`${z}\0${K.symbol??(K.target.kind==="code"?(0,M.v1)(K.target):"")}`);return[...new Set(_)].sort().join("\0")||null}let H=(0,p.Co)(ie,[{name:"evidence",key:te}]);for(const k of[
F,se]){const _=N(H,X,k),z=new Set(_.values()),K=J=>(z.has(J)?J:_.get(J))?.index;H=(0,p.Co)(H,[{name:"evidence",key:K}])}return H}function N({onlyBase:ie,onlyHead:X},te,H){const k=new Map;if(ie.length===
0)return k;const _=(0,R.$z)(ie.flatMap(te),({file:z})=>z);for(const z of X){const K=te(z).flatMap(({citation:Z,file:q})=>{const ne=_.get(q)??[];return ne.length>O?[]:ne.filter(le=>H(Z,le.citation))}),
[J]=K;J&&K.every(Z=>Z.row===J.row)&&k.set(z,J.row)}return k}function F({target:ie},{target:X}){return ie.kind==="code"&&X.kind==="code"&&(0,M.RR)(ie,X)}function se(ie,X){const te=({target:H,symbol:k})=>H.
kind==="path"&&k===void 0;return F(ie,X)||ie.symbol!==void 0&&ie.symbol===X.symbol||te(ie)||te(X)}class ae{doc;data;sharedIds;constructor(X,te){this.doc=X,this.data=X.data,this.sharedIds=new Int32Array(
X.data.keyed.length).map((H,k)=>te+k)}sharedIdOf(X){return this.sharedIds[X?.id??o.Rk]??o.Rk}id=X=>this.sharedIdOf(this.data.rowWithKey(X));name=X=>this.data.rowWithKey(X)?.value.name??X;column(X){return this.
data.columns.get(X)?.map(te=>this.sharedIds[te]??o.Rk)??new Int32Array}}async function fe(ie,X,te){const H=te&&await c.between(ie,X,te),k=new ae(ie,0),_=new ae(X,ie.data.keyed.length),z={entities:await ge(
"entities",k,_,H),data_objects:await ge("data_objects",k,_,H),interfaces:await ge("interfaces",k,_,H),representations:await ge("representations",k,_,H)},K={operations:s(k,_),structure:t(k,_,"structure"),
relations:t(k,_,"relations"),data_flows:t(k,_,"data_flows"),mappings:t(k,_,"mappings"),claims:await g(k,_,"claims",H),unknowns:await g(k,_,"unknowns",H),coverage:b(k,_),limitations:$(k,_)};return{base:k,
head:_,drift:H,keyed:z,others:K}}async function ge(ie,X,te,H){const k=({data:Z})=>Z.keyed.filter(q=>q.collection===ie),_=H===null?k(X):k(X).map(Z=>ce(Z,H)),z=Z=>te.data.keyed[Z.id]===Z?te:X;function K(Z){
return Z.collection==="interfaces"?z(Z).id(Z.value.provider):Z.collection==="representations"?z(Z).id(Z.value.data_object):null}const J=ie==="entities"?await(0,p.rx)(_,k(te),H):(0,p.Co)(await(0,p.c1)(
_,k(te),H),(0,p.ZG)(K,Z=>S(Z,z(Z))));for(const Z of J.pairs)te.sharedIds[Z.head.id]=Z.base.id;return J}function ce(ie,X){const te=ie.path&&X.carried(ie.path);return te===ie.path?ie:{...ie,path:te}}}),
65558:(function(U,B,e){"use strict";e.d(B,{B:function(){return y},M_:function(){return P},UI:function(){return T},Vb:function(){return c},mP:function(){return a},tI:function(){return A},xG:function(){
return I}});var E=e(56916),j=e(32682),D=e(54318);const P={entities:"entity",interfaces:"interface",data_objects:"data object",representations:"representation"},I={...P,claims:"claim",unknowns:"unknown",
operations:"operation",relations:"relation",data_flows:"data flow",mappings:"mapping"};function T({externalId:r,qualifiedName:d,path:h}){const m=[];return r!==null&&m.push(`external_id:${r}`),d!==null&&
m.push(`fully_qualified_name:${d}`),h!==null&&m.push(`repository_path:${h}`),m}function A(r){return[r.type,...T(r)].join("\0")}function y(r){return`${r.collection}\0${r.type}\0${T(r)[0]??r.value.name}`}
const v=2100;function f(r){const d=(0,E.cv)(h=>(0,j.Hk)(r(h),v));return h=>{const m=r(h);return m.length>v?d(h):m}}const l=f(r=>r.value.name),a=f(r=>T(r)[0]??`name:${r.value.name}`);function c(r,d){const h=m=>{
const p=r.rowWithKey(m);return p?l(p):m};switch(d.collection){case"coverage":return(0,D.tp)(d.value.scope);case"limitations":return d.value;case"structure":return`${h(d.value.child)} in ${h(d.value.parent)}`;case"\
relations":return`${h(d.value.from)} ${(0,D.c5)(d.value.type)} ${h(d.value.to)}`;case"data_flows":return`${h(d.value.from)} ${h(d.value.data_object)} ${h(d.value.to)}`;case"mappings":return`${h(d.value.
from)} MAPS_TO ${h(d.value.to)}`;case"evidence":return d.value.key;case"claims":return d.value.statement;case"unknowns":return d.value.question;default:return d.value.name}}}),5494:(function(U,B,e){"u\
se strict";e.d(B,{CF:function(){return v},Hy:function(){return E},RO:function(){return y},Rk:function(){return P},_x:function(){return A},eb:function(){return j},hT:function(){return D},j7:function(){
return l},rq:function(){return f},tf:function(){return T},vD:function(){return a}});const E={name:"evidence-package"},j=["entities","interfaces","data_objects","representations"],D=["repository_path",
"fully_qualified_name","external_id"],P=-1,I=r=>({member:r,to:"entities"}),T={structure:[I("parent"),I("child")],relations:[I("from"),I("to")],interfaces:[I("provider"),{...I("consumers"),isList:!0}],
representations:[{member:"data_object",to:"data_objects"},I("holder")],data_flows:[{member:"data_object",to:"data_objects"},I("from"),I("to"),{member:"interface",to:"interfaces"}],mappings:[{member:"f\
rom",to:"representations"},{member:"to",to:"representations"}],claims:[{member:"subject",to:null}],unknowns:[{member:"subject",to:null}]},A=[...j,"structure","relations","data_flows","mappings","claim\
s","unknowns"];function y(r,d){return(r.document[d]??[]).map((m,p)=>({collection:d,index:p,value:m}))}function v(r){return r.collection!=="interfaces"?[]:r.value.operations.map((d,h)=>({collection:"op\
erations",index:h,value:d,parent:r}))}function f(r){return`${r.parent?f(r.parent):""}/${r.collection}/${r.index}`}function l(r,d){if(d.parent)return[d.parent];const h=d.value;return(T[d.collection]??[]).
flatMap(({member:p})=>h[p]??[]).flatMap(p=>r.rowWithKey(p)??[])}function a(r){if(r.collection==="coverage"||r.collection==="limitations"||r.collection==="evidence")return[];const d=r.value.evidence??[];
return r.collection==="operations"?d.concat(c(r.value.algorithm?.steps)):d}function c(r){return(r??[]).flatMap(d=>(d.evidence??[]).concat(c(d.children)))}}),21400:(function(U,B,e){"use strict";e.d(B,{
l:function(){return D},r:function(){return j}});var E=e(31980);function j(P,I){const T=(0,E.S3)(P);for(let A=0;A<T.length;A++){const y=T[A];(0,E.Gv)(y)&&I(y,A)}}function D(P){return typeof P=="string"&&
(P.charCodeAt(0)>32||P.trim()!=="")}}),11010:(function(U,B,e){"use strict";e.r(B),e.d(B,{reader:function(){return an}});var E=e(40952),j=e(32682),D=e(65558),P=e(5494),I=e(62634),T=e(31980),A=e(54318),
y=e(21400);function v(G){const Y=[],ee=new Map,Q=we=>ee.get((0,I.a0)(we)),re=new Map,oe=new Set,de=[];for(const we of P.eb)(0,y.r)(G[we],(Le,Ye)=>{const Xe=f(we,Ye,Le,Y.length);if(Y.push(Xe),!(0,y.l)(
Le.key))return;const Ze=Q(Le.key);if(Ze===void 0){ee.set((0,I.a0)(Le.key),Xe);return}oe.add(Le.key),de.push(a(Le.key,(0,P.rq)(Xe),`${Ze.collection}[${Ze.index}]`))});(0,y.r)(G.evidence,({key:we},Le)=>{
if(!(0,y.l)(we))return;const Ye=re.get(we);Ye===void 0?re.set(we,Le):de.push(a(we,`/evidence/${Le}`,`evidence[${Ye}]`))});const ue=[...P.eb,"evidence"],me=new Map(ue.map(we=>[we,l(G,we)]));return{keys:{
keyed:Y,rowWithKey:Q,evidenceByKey:re},mistakes:{repeated:oe,keyless:me},problems:de}}function f(G,Y,ee,Q){const re=(0,A.Eb)(ee.repository_path);return{collection:G,index:Y,value:ee,id:Q,type:G==="ent\
ities"&&typeof ee.type=="string"?(0,A.c5)(ee.type):"",externalId:(0,A.Eb)(ee.external_id),qualifiedName:(0,A.Eb)(ee.fully_qualified_name),path:re===null?null:(0,A.tp)(re),untracked:!1}}function l(G,Y){
const ee=G[Y];if(!Array.isArray(ee)&&(ee!=null||Y==="entities"))return Number.POSITIVE_INFINITY;let Q=0;for(const re of(0,T.S3)(ee))(!(0,T.Gv)(re)||!(0,y.l)(re.key))&&Q++;return Q}function a(G,Y,ee){return{
rule:"reference/duplicate",message:`The key ${(0,j.hD)(G)} is already declared by ${ee}; a key names one row. Give this row another key, or remove it.`,pointer:`${Y}/key`}}var c=e(83115),r=e(44981),d=e(
53231);const h=`allow permit accept admit approve grant authorize authorise / refuse reject deny forbid forbidden block prohibit decline prevent ban bar revoke
before earlier prior precede / after later afterwards follow
above over exceed more greater higher larger bigger longer beyond / below under beneath less fewer lower smaller shorter within
most maximum max highest largest longest / least minimum min lowest smallest shortest
required mandatory compulsory must obligatory / optional voluntary may
enable activate / disable deactivate
include keep kept retain preserve / exclude omit skip drop discard ignore
add create insert keep kept retain / remove delete erase purge
succeed success successful pass / fail failure
true / false
public / private secret confidential
internal inside / external outside
open / close shut
start begin resume continue / stop end finish pause halt abort
first / last
oldest older old / newest newer new latest
ascending / descending
increase raise grow increment / decrease lower reduce shrink decrement
encrypt encode / decrypt decode plaintext
read / write written wrote
send sent outgoing outbound upload export / receive incoming inbound download import
present / absent missing
show shown visible reveal / hide hidden conceal
always / sometimes
all every / some
automatic automatically / manual manually
synchronous / asynchronous
temporary / permanent
local / remote
credit / debit
inclusive / exclusive
same equal identical / different
empty / full
valid / expired
safe / dangerous
weak / strong
fast faster quick / slow slower
online / offline
on / off
up / down`,m=/^(?:un|in|im|il|ir|dis|de|non)(?=.{3})/,p=G=>G.replace(/(?<=..)i(?:es|ed)$/,"y").replace(/(?<=..[^s])s$/,"").replace(/(?<=...)(?:ly|ing|(?<!e)ed|e)$/,"").replace(/(?<=..)(.)\1$/,"$1"),i=G=>(G.
toLowerCase().match(/\p{L}+/gu)??[]).map(p),w=h.split(`
`).map(G=>G.split("/").map(i));function o(G,Y){return w.some(([Q,re])=>Q?.some(oe=>G.has(oe))&&re?.some(oe=>Y.has(oe)))||[...Y].some(Q=>m.test(Q)&&G.has(Q.replace(m,"")))}function n(G,Y){if(G===Y)return!1;
const[ee,Q]=[new Set(i(G)),new Set(i(Y))];return o(ee,Q)||o(Q,ee)}const x=new Map([..."zero one two three four five six seven eight nine ten eleven twelve".split(" ").map((G,Y)=>[G,`${Y}`]),..."once t\
wice half double dozen fifteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion".split(" ").map(G=>[G,G])]),S=/^(?:no|not|non|never|none|nobody|nothing|nowhere|neither|nor|cannot|without|\p{L}+n['\u2019]t)$/u,
C=/^(?:only|solely|unless|except)$/,t=String.raw`"[^"]{0,200}"|\x60[^\x60]{0,200}\x60|\u201c[^\u201d]{0,200}\u201d|(?<![\p{L}\p{N}])['\u2018][^'\u2019]{0,200}['\u2019](?![\p{L}\p{N}])`,s=String.raw`(?:(?<![\p{L}\p{N}])-)?\p{N}+(?:[.,]\p{N}+)*`,
b=String.raw`(?:--|[/$@])?[\p{L}_][\p{L}\p{N}_]*(?:(?:['\u2019./]|::)[\p{L}\p{N}_]+)*(?:\(\))?`,$=(0,d.x)(String.raw`(${t})|(${s})|(${b})|[<>=!]=|[<>\u2264\u2265\u2260%\p{Sc}]`,"gu"),M=(0,d.x)(String.raw`[_./:($@\p{N}]|^--|.\p{Lu}`,
"u");function R(G){const Y=G.toLowerCase();return S.test(Y)?"not":C.test(Y)?"only":x.get(Y)??(M().test(G)?G:void 0)}function u(G){const Y=Array.from(G.matchAll($()),([ee,Q,re,oe])=>Q!==void 0?Q.slice(
1,-1):re!==void 0?re.replace(/,(?=\d{3}(?!\d))/g,""):oe===void 0?ee:R(oe));return JSON.stringify(Y.filter(ee=>ee!==void 0).sort())}function O(G,Y){return typeof G=="string"&&typeof Y=="string"?u(G)===
u(Y)&&!n(G,Y):Array.isArray(G)&&Array.isArray(Y)?G.length===Y.length&&G.every((ee,Q)=>O(ee,Y[Q])):!(0,T.Gv)(G)||!(0,T.Gv)(Y)?G===Y:Object.keys({...G,...Y}).every(ee=>O(G[ee],Y[ee]))}const g=10;function V({
document:G}){const ee=(G.interfaces??[]).flatMap(Q=>Q.operations??[]).flatMap(({algorithm:Q,behaviour:re})=>[Q,...r.x0.map(oe=>re?.[oe])]);return(G.claims?.length??0)+ee.filter(Boolean).length}async function L(G,{
base:Y,drift:ee}){const Q=G.flatMap(({fields:oe})=>oe.filter(r.tM)).length;if(ee===null||Q<g||Q*2<=V(Y.data))return;const re=G.map(async oe=>{const{base:de,head:ue,fields:me,wordingOnly:we}=oe;de===null||
ue===null||we||me.every(Le=>(0,r.nI)(Le)||(0,r.tM)(Le)&&O(Le.before,Le.after))&&(oe.wordingOnly=await ee.isUnchanged((0,P.vD)(de),(0,P.vD)(ue)))});await Promise.all(re)}function W(G){return new Set([...G.
filter(N),...F(G)])}function N({kind:G,base:Y,head:ee,fields:Q,wordingOnly:re}){if(re)return!1;const oe=ee===null;if(oe&&Y?.collection==="operations")return!!(Y.value.behaviour??Y.value.algorithm);switch((ee??
Y)?.collection){case"coverage":return!0;case"claims":return oe||G==="changed";case"unknowns":return oe||Q.some(({field:de})=>de==="priority");default:return Q.some(r.SH)}}function F(G){const Y=de=>G.flatMap(
ue=>{const me=ue[de];return me?.collection==="limitations"?{difference:ue,text:me.value}:[]}),ee=({text:de})=>de.toLowerCase().match(/\p{L}{4,}/gu)??[],Q=Y("head"),re=new Set(Q.flatMap(ee)),{onlyBase:oe}=(0,c.
s)(Y("base"),Q,[{name:"facts",key:({text:de})=>u(de),allows:(de,{text:ue})=>ee(de).some(me=>re.has(me))&&O(de.text,ue),repeats:!0}]);return oe.map(({difference:de})=>de)}function se(G,Y){return Y?"the\
 package no longer has it in these words":G.collection==="coverage"?`status ${(0,A.c5)(G.value.status)}`:G.collection==="unknowns"?`priority ${(0,A.c5)(G.value.priority)}`:void 0}var ae=e(8758),fe=e(56916);
class ge{absence;#e=new Map;#t=new Map;constructor(Y){this.absence=Y}markUntracked(Y){this.#e.set(Y.id,"untracked")}of(Y){return"id"in Y?(0,fe.kY)(this.#e,Y.id,()=>this.decide(this.absence.data.keyed[Y.
id]??Y)):this.decide(Y)}decide(Y){const{data:ee,coverage:Q,certain:re,uncertain:oe}=this.absence;if(Y.collection==="coverage"||Y.collection==="limitations")return re;const de=(0,P.j7)(ee,Y),ue=({collection:me,
id:we})=>me==="entities"&&this.#e.get(we)===oe;return de.some(ue)?oe:de.some(({id:me})=>this.#e.get(me)==="untracked")?"untracked":Q===null||(this.isSeen(Y)??Q.isTotal)?re:oe}isSeen(Y){const{data:ee}=this.
absence;if("id"in Y&&Y.path!==null)return this.isPathSeen(Y.path);const Q=(0,P.vD)(Y).flatMap(oe=>ee.document.evidence?.[ee.evidenceByKey.get(oe)??-1]??[]);if(Q.length>0)return Q.every(({path:oe})=>this.
isPathSeen((0,A.tp)(oe)));const re=(0,P.j7)(ee,Y).map(oe=>(0,fe.kY)(this.#t,oe.id,()=>this.isSeen(oe)));return re.includes(!1)?!1:re.includes(!0)||null}isPathSeen(Y){const ee=this.absence.tracedPaths?.
get(Y)??{path:Y};return ee==="absent"||ee.path!==null&&this.absence.coverage?.isComplete(ee.path)===!0}}async function ce(G,Y){const{base:ee,head:Q,drift:re,keyed:oe,others:de}=G,ue=new ge({data:ee.data,
coverage:await ae.x.of(Q.data.document.coverage),tracedPaths:re?.forward,certain:"removed",uncertain:"not_examined"}),me=new ge({data:Q.data,coverage:Y?null:await ae.x.of(ee.data.document.coverage),tracedPaths:re?.
backward,certain:"added",uncertain:"newly_examined"});ie(ue,ee.data.keyed,oe.entities.onlyBase,Q.data.keyed),ie(me,Q.data.keyed,oe.entities.onlyHead,ee.data.keyed);function we({pairs:Xe,onlyBase:Ze,onlyHead:mt}){
const Ae=Xe.filter(H).flatMap(Ne=>{const Ve=(0,r.E0)({row:Ne.base,id:ee.id,name:ee.name},{row:Ne.head,id:Q.id,name:Q.name});return Ve.length===0?[]:[{kind:"changed",...Ne,fields:Ve,wordingOnly:Ve.every(
r.nI)}]}).concat(mt.map(Ne=>({...X(Ne,me),head:Ne}))),He=Ze.map(Ne=>({...X(Ne,ue),base:Ne})),Qe=new Set(Ae.flatMap(Ne=>Ne.kind==="untracked"&&Ne.head?(0,D.Vb)(Q.data,Ne.head):[])),ln=({kind:Ne,base:Ve})=>Ne!==
"untracked"||Ve!==null&&Ve.collection!=="entities"&&!Qe.has((0,D.Vb)(ee.data,Ve));return Ae.sort((Ne,Ve)=>te(Ne.head,Ve.head)).concat(He.filter(ln).sort((Ne,Ve)=>te(Ne.base,Ve.base)))}const Le=we(oe.entities),
Ye=[oe.data_objects,oe.interfaces,oe.representations,...Object.values(de)];return{entities:Le,others:Ye.flatMap(Xe=>we(Xe))}}function ie(G,Y,ee,Q){const re=new Set(Q.filter(oe=>oe.untracked).map(D.tI));
for(const oe of Y)oe.untracked&&G.markUntracked(oe);for(const oe of ee)re.has((0,D.tI)(oe))&&G.markUntracked(oe)}function X(G,Y){return{kind:Y.of(G),base:null,head:null,by:null,fields:[],wordingOnly:G.
collection==="limitations"}}function te(G,Y){return(G?.parent?.index??0)-(Y?.parent?.index??0)||(G?.index??0)-(Y?.index??0)}function H({base:G,head:Y}){if(G.collection==="relations"&&Y.collection==="r\
elations")return G.value.description!==Y.value.description;if(G.collection!=="entities"||Y.collection!=="entities")return!0;const[ee,Q]=[G.value,Y.value];return ee.name!==Q.name||ee.type!==Q.type||ee.
description!==Q.description||ee.repository_path!==Q.repository_path||ee.fully_qualified_name!==Q.fully_qualified_name||ee.external_id!==Q.external_id}var k=e(40852);const _=3*k.I$;function z({base:G,head:Y},{
entities:ee,others:Q}){const re=({kind:Ae,wordingOnly:He})=>!He&&Ae!=="untracked",oe=new Map;for(const Ae of ee.filter(re))oe.set(Ae.head?Y.sharedIdOf(Ae.head):G.sharedIdOf(Ae.base??void 0),Ae.kind);const de=Q.
filter(Ae=>(Ae.head??Ae.base)?.collection==="relations"&&re(Ae)),ue=de.flatMap(Ae=>Ae.head?K(Ae.head,Y,Ae.kind):K(Ae.base,G,Ae.kind));if(oe.size===0&&ue.length===0)return;const me=new Map;function we(...Ae){
const He=[...new Set(Ae)].filter(Qe=>!me.has(Qe));if(me.size+He.length<=k.I$)for(const Qe of He)me.set(Qe,me.size)}for(const Ae of[...oe.keys()].slice(0,k.I$))we(Ae);for(const{from:Ae,to:He}of ue)we(Ae,
He);const Le=new Set(de.map(Ae=>Ae.head?.index)),Ye=J(Y,Ae=>oe.has(Ae)&&me.has(Ae),Le);for(const{from:Ae,to:He}of Ye)we(Ae,He);const Ze=ue.concat(Ye).flatMap(Ae=>{const[He,Qe]=[me.get(Ae.from),me.get(
Ae.to)];return He===void 0||Qe===void 0?[]:[{...Ae,from:He,to:Qe}]}).slice(0,_),mt=Math.min(oe.size,k.I$)+Ze.filter(Ae=>Ae.kind!==null).length,Pt=Ae=>(Y.data.keyed[Y.sharedIds.indexOf(Ae)]??G.data.keyed[Ae])?.
value.name??"";return{nodes:[...me.keys()].map(Ae=>({name:Pt(Ae),kind:oe.get(Ae)??null})),edges:Ze,omitted:oe.size+ue.length-mt}}function K(G,Y,ee){return G?.collection!=="relations"?[]:[{from:Y.id(G.
value.from),to:Y.id(G.value.to),label:(0,A.c5)(G.value.type),kind:ee}]}function J(G,Y,ee){const[Q,re]=[G.column("relations.from"),G.column("relations.to")],oe=[];return G.data.document.relations?.forEach(
({type:de},ue)=>{const me=Q[ue]??P.Rk,we=re[ue]??P.Rk;(Y(me)||Y(we))&&!ee.has(ue)&&oe.push({from:me,to:we,label:(0,A.c5)(de),kind:null})}),oe}var Z=e(73765),q=e(94392),ne=e(6303);async function le(G,Y){
const ee=ue=>`${ue.type}\0${ue.value.name}`,Q=G.flatMap(({kind:ue,base:me})=>ue==="removed"&&me?me:[]),re=G.flatMap(({kind:ue,head:me})=>ue==="added"&&me?me:[]),oe=(0,I.$z)(re.toReversed(),ee),de=Q.map(
ue=>{const me=oe.get(ee(ue))?.pop();return me?pe(ue,me):Y&&Ee(ue,Y)});return(await Promise.all(de)).filter(ue=>ue!==null)}function pe(G,Y){const ee=(Q,re)=>{const oe=(0,D.UI)(Q).filter(de=>!(0,D.UI)(re).
includes(de));return(0,j.KE)((oe.length>0?oe:(0,D.UI)(Q)).map(de=>(0,j.hD)(de,200)))};return{rule:"package/identity-drift",message:`The entity ${(0,j.hD)(Y.value.name)} is new as ${ee(Y,G)}, and one o\
f the same type and name was removed. If they are one thing, restore ${ee(G,Y)}, so that its history goes on.`,pointer:(0,P.rq)(Y),identity:(0,D.UI)(Y)[0],fault:{item:(0,D.B)(Y),part:"drift"}}}async function Ee(G,Y){
const ee=await Y.linesAtHead((0,P.vD)(G)),Q=ee.every(ne.k)&&ee[0]?.cited;return Q?{rule:"package/dropped",message:`The entity ${(0,j.hD)(G.value.name)} was removed from the package, but the lines that\
 it cited in ${(0,j.hD)(Q.path)} still hold. Put it back, or say in "coverage" that this place was not completely examined.`,pointer:"/entities",identity:(0,D.UI)(G)[0],cited:Q,fault:{item:(0,D.B)(G),
part:"dropped"}}:null}async function Ie(G,Y,ee){const Q=await(0,Z.F)(G??xe(Y),Y,G&&ee),re=await ce(Q,G===null),{entities:oe,others:de}=re;await L(de,Q);const ue=W(G===null?[]:de);return{changes:[...oe,
...de].flatMap(me=>ye(me,ue.has(me),Q)),problems:await le(oe,Q.drift),unchecked:Se(Q.drift?.notSearched??0),formerItems:Re(Q,[...oe,...de]),graph:z(Q,re)}}function xe(G){const{schema:Y,protocol_version:ee,
scan_job_id:Q,generated_by:re,source:oe}=G.data.document,de={schema:Y,protocol_version:ee,scan_job_id:Q,generated_by:re,source:oe,coverage:[],entities:[]};return{...G,data:{...v(de).keys,document:de,columns:new Map}}}
const ve=G=>G!==null&&"id"in G;function ye({kind:G,base:Y,head:ee,by:Q,fields:re,wordingOnly:oe},de,ue){const me=ee??Y;if(me===null)return[];const{data:we}=ee?ue.head:ue.base,Le=ve(Y)&&ve(ee)&&Q!==null&&
(0,q.GE)({base:Y,head:ee,by:Q});return[{kind:G,collection:me.collection,name:(0,D.Vb)(we,me),identity:$e(we,ve(me)?we.keyed[me.id]??me:me,Q),matchedBy:Q,pointer:ee?(0,P.rq)(ee):void 0,basePointer:Y?(0,P.
rq)(Y):void 0,wordingOnly:oe,leads:de,restated:re.some(r.tM),note:Le?"possibly renamed":G==="changed"?void 0:se(me,G==="untracked"&&de),fields:re}]}function $e(G,Y,ee){if(ve(Y)){const de=(0,D.UI)(Y);return de.
find(ue=>ue.startsWith(`${ee}:`))??de[0]??null}const[Q,re,oe]=(0,P.j7)(G,Y).map(D.mP);switch(Y.collection){case"coverage":return`scope:${(0,D.Vb)(G,Y)}`;case"operations":return`${Q} ${Y.value.name}`;case"\
structure":return`${(0,A.c5)(Y.value.view)} ${re}`;case"relations":return`${Q} ${(0,A.c5)(Y.value.type)} ${re}`;case"data_flows":return`${re} ${Q} ${oe}`;case"mappings":return`${Q} MAPS_TO ${re}`;default:
return null}}function Re({base:G,drift:Y},ee){const Q=new Map;if(Y===null)return Q;for(const re of ee)!ve(re.base)||!ve(re.head)||Q.set((0,D.B)(re.head),(0,D.B)(G.data.keyed[re.base.id]??re.base));return Q}
function Se(G){const Y=`Too many files changed between the two scans to look for renames of ${(0,j.hS)(G,"path")}, so a moved item may be listed as two.`;return G===0?[]:[{pointer:"/entities",reason:Y}]}
var je=e(14362);function Fe(G){const Y=Oe(G),ee=G.filter(Q=>Q.collection==="entities");for(const Q of ee){if(Te(Q)!==null)continue;Q.untracked=!0,P.hT.some(de=>typeof(Q.value[de]??"")!="string")||Y.push(
Be(Q,"has no identity","Give it a repository_path, a fully_qualified_name or an external_id."))}for(const Q of We(ee))for(const re of Q){if(re.untracked=!0,re.externalId!==null)continue;const oe=De(Q[re===
Q[0]?1:0]??re);Y.push(Be(re,`has the same type and identity as ${oe}`,"Give each its own fully_qualified_name or external_id."))}return Y}function Oe(G){const Y=[],ee=new Map;for(const Q of G){if(Q.externalId===
null)continue;const re=ee.get(Q.externalId);re?.collection!==Q.collection?ee.set(Q.externalId,Q):Y.push({rule:"package/identity-collision",message:`${De(Q)} and ${De(re)} share the external_id ${(0,j.
hD)(Q.externalId)}, which must name one thing. Give each its own, or merge the rows.`,pointer:`${(0,P.rq)(Q)}/external_id`,identity:(0,D.UI)(Q)[0],fault:{item:`${Q.collection}\0${Q.externalId}`,part:"\
collision"}})}return Y}function De({collection:G,index:Y,value:ee}){return typeof ee.name=="string"?(0,je.bp)(ee.name):`${G}[${Y}]`}function Te(G){return G.externalId??G.qualifiedName??G.path}function We(G){
const Y=(0,I.RG)(G,Q=>Te(Q)??void 0),ee=new Set(Y.flatMap(({item:Q,first:re})=>[G[re]??Q,Q]));return[...(0,I.$z)(ee,D.tI).values()].filter(Q=>Q.length>1)}function Be(G,Y,ee){return{rule:"package/no-id\
entity",message:`The entity ${De(G)} ${Y}, so it cannot be followed from one scan to the next. ${ee}`,pointer:(0,P.rq)(G),identity:(0,D.UI)(G)[0],fault:{item:(0,D.B)(G),part:"identity"}}}const Ue=6;function ke(G,Y,ee){
const[Q,re]=[ee.get("structure.parent"),ee.get("structure.child")],oe=[];return(0,y.r)(G.structure,({view:de},ue)=>{const me=Y[Q?.[ue]??P.Rk],we=Y[re?.[ue]??P.Rk];typeof de=="string"&&me&&we&&oe.push(
{index:ue,view:(0,A.c5)(de),parent:me,child:we})}),[...(0,I.$z)(oe,de=>de.view).values()].flatMap(qe)}function qe(G){const Y=[],ee=new Map;for(const re of G){const oe=ee.get(re.child);re.parent===re.child?
Y.push(st([re],re)):oe===void 0?ee.set(re.child,re):oe.parent!==re.parent&&Y.push(ze(oe,re))}const Q=new Map;for(const re of ee.values()){const oe=[];let de=re;for(;de!==void 0&&!Q.has(de);de=ee.get(de.
parent))Q.set(de,re),oe.push(de);if(de===void 0||Q.get(de)!==re)continue;const ue=oe.slice(oe.indexOf(de));Y.push(st(ue,ue.reduce((me,we)=>we.index>me.index?we:me)))}return Y}function ze(G,Y){const ee=`${De(
Y.child)} has two parents, ${De(G.parent)} and ${De(Y.parent)}; expected one`;return gt(Y,ee,(0,D.B)(Y.child),"parents")}function st(G,Y){const ee=G.slice(0,Ue).map(de=>De(de.child)),Q=G.length>ee.length?
[(0,j.hS)(G.length-ee.length,"other")]:[],re=`containment forms a cycle: ${[...ee,...Q,ee[0]].join(" in ")}; expected a tree`,[oe=""]=G.map(de=>(0,D.B)(de.child)).sort();return gt(Y,re,oe,"cycle")}function gt({
view:G,index:Y},ee,Q,re){return{rule:"package/containment",message:`In the ${(0,j.Hk)(G,40)} view, ${ee}. Remove a structure row, or state it as a relation.`,pointer:`/structure/${Y}`,fault:{item:Q,part:`${re}\
\0${G}`}}}var Tt=e(11739),xt=e(38242),yt=e(54876);const Rt=["external_id","fully_qualified_name","repository_path","path","scope","name","statement"];function vt(G,Y,ee){const Q=(0,yt.B_)(Y)??[],re=(0,yt.
fK)(G,Q.slice(0,2)),oe=(0,T.Gv)(re)?Rt.map(ue=>re[ue]).find(ue=>typeof ue=="string"):"",de=Q.filter(ue=>!/^\d+$/.test(ue));return{item:`${Q[0]}\0${oe??""}`,part:`${ee}\0${de.join("/")}`}}const be=(G,...Y)=>new RegExp(
Y.join(""),G),{raw:he}=String,Pe=he`[A-Za-z_$][\w$]{0,80}`,Ke=he`[A-Za-z_$][\w$]{0,80}(?:(?:\.|::|->)[\w$]{1,80}){0,8}`,et=he`\([^\n]{0,200}?\)`,_e=he`^[ \t]{0,40}`,Ge=he`[ \t]{0,8}\r?$`,bt=he` ?\{(?![\w.-]{1,60}\})`,
St=he`${Pe}(?:[([]|\.[A-Za-z_])`,Et=he` (?:async )?for \(?${Pe}(?:, ?${Pe}){0,4}\)? in `,ot=he`[^()[\]{}\n]`,wt=G=>he`[([{](?:${G}){0,80}[)\]}]`,Ot=`(?:${ot}|${wt(`${ot}|${wt(ot)}`)}){1,120}?${Et}`,At=he`(?: ?; ?|[ \t]{0,8}\r?\n\s{0,40})`,
nt=he`[a-z_][\w.-]{0,60}:[ \t]{0,8}\r?\n(?: {0,48}#[^\n]{0,200}\n){0,5}`,tt=he`[a-z_][\w.-]{0,60}: (?:\S{0,200}[^\s.,;]|["'[{][^\n]{1,200}["'\]}])${Ge}`,Je=he`[\w."\x60[\]]{1,120}`,at=he`(?:\w{1,30}\([^()]{0,80}\)|[\w."\x60*]{1,120})(?: [-+*/] [\w.]{1,120})?(?: [Aa][Ss] \w{1,60})?`,
lt=he`${at}(?:,\s{0,20}${at}){0,60}`,Ce=he`\s{1,40}`,dt=he`\(?[\w."]{1,120}\s{0,4}(?:[=<>]|!=|(?:in \(|like '|is (?:not )?null))`,jt=(0,fe.Oo)(()=>[{name:"a fenced code block",patterns:[/```[\w+#-]{0,20}\r?\n[^`]{1,4000}```/]},
{name:"a function definition",patterns:[be("",he`\b(?:function\*?|func|fn|fun|sub)(?: \([^()\n]{1,80}\))? ?(?:${Pe})?(?:<[^\n]{1,80}>)? ?${et}`,he`(?:(?::| ->)? [\w<>[\]()*&|:, ]{1,60})?`,he`\s?\{(?![\w.-]{1,60}\})`),
be("m",he`\bdef (?:self\.)?${Pe}[?!]?(?:${et}(?: ?-> ?[^\n:]{1,80})?(?::|${Ge})|\r?\n)`),be("",he`\b(?:public|private|protected|static|void|int|bool) (?:[\w<>[\],?*]{1,60} ){0,4}\*?${Ke} ?${et}(?: throws [\w, ]{1,80})?\s{0,8}\{`),
be("",he`\) ?=> ?(?:\{(?![\w.-]{1,60}\})|${Ke}(?:\(| [-+*/<>=]{1,3} ))`),be("",he`\.${Pe}\(${Pe} [-=]> ${Ke}`),be("",he`[=(,] ?lambda ${Pe}(?:, ?${Pe}){0,4}: \S|\b${Pe} <- function ?\(`),be("m",he`${_e}${Pe}\(\) ?\{\s`)]},
{name:"a comprehension",patterns:[be("",he`[[{(](?=${Ot})(?:${Pe}[(:] ?|\d{1,9} ?[-+*/] ?|f["'][^\n{]{0,80}\{(?=\w)){0,3}\(?(${Pe})(?:[.[(),:}][^\n]{0,120}?| (?:[-+*/%]{1,2}|if) [^\n]{1,120}?)?`,he` (?:async )?for \(?(?:${Pe}, ?){0,4}\1(?:, ?${Pe}){0,4}\)? in ${Pe}(?:[\]})([.]| (?:if|for) [^\n]{1,200}[\]})])`),
be("",he`(?:[[{]|\w\()(?!\s)${Ot}${St}[^\n]{0,200}[\]})]`),be("",he`[[{(]\r?\n[^\n]{1,160}\n? {0,40}${Et}\S{1,120}(?:\s{1,40}if [^\n]{1,200})?\r?\n {0,40}[\]})]`)]},{name:"a block or closure",patterns:[
be("",he`(?:\.${Pe}[?!]?(?:\([^()\n]{0,120}\))? ?(?:\{|do|\()|[\w)] do) ?\|\(?${Pe}(?:\)?, ?\(?${Pe}){0,4}\)?\|`),be("m",he` do\r?\n(?:[ \t][^\n]{0,200}\n){1,40}end${Ge}`),be("",he`\.${Pe} ?\{ (?:it\.\w|${Pe} -> |\$0)`)]},
{name:"a type definition",patterns:[be("",he`\b(?:class|interface|struct|enum|trait|impl|message) ${Pe}(?:<[^\n]{1,80}>)?(?: (?:extends|implements|for|:) [\w.<>, ]{1,120})?\s?\{(?![\w.-]{1,60}\})`),be(
"m",he`${_e}class [A-Z]\w{0,80}(?:\([\w., =]{0,120}\):|:\r?\n[ \t]| < [A-Z][\w:]{0,80}\r?\n)`),be("",he`\btype [A-Z]\w{0,80} (?:struct|interface|=)${bt}`)]},{name:"an import statement",patterns:[/\bimport (?:type )?(?:\{[^{}]{1,400}\}|\* as \w{1,80}|\w{1,80}) from ['"][^'"\s]{1,200}['"](?:;|\r?\n|$)/,
be("m",he`${_e}from [\w.]{1,200} import (?:\*|\w{1,80}(?:, ?\w{1,80}){0,20})${Ge}`),be("m",he`${_e}(?:import|using|use|package) (?:static )?\w{1,80}(?:(?:\.|::|\\)[\w*]{1,80}){1,12};`),be("m",he`${_e}import [\w.]{1,200}(?: as \w{1,80})?\r?\n\s{0,40}(?:import|from) [\w.]`),
/#include ?[<"][\w./-]{1,120}[>"]/]},{name:"a variable declaration",patterns:[be("",he`\b(?:const|var|val|let mut) (?:${Pe}|[{[][\w, ]{1,120}[}\]])(?:: [\w<>[\]]{1,60})? = \S`),be("m",he`${_e}let ${Pe}(?:: [\w<>[\]]{1,60})? = \S`),
be("m",he`${_e}${Pe}(?:, ${Pe})? := \S`)]},{name:"a control statement",patterns:[be("",he`\b(?:if|for|foreach|while|switch|catch) ?${et}(?:${bt}|\s{1,40}(?:return|throw)\b[^\n;]{0,120};)`),be("m",he`\bif [\w.]{1,80} [!=<>]=? [\w."']{1,80} \{`,
he`|\btry ?\{\s|\} ?else ?\{`),be("m",he`${_e}(?:if|elif|for|while|with|try|except)\b[^\n]{0,200}:\r?\n[ \t]{1,40}(?:(?:(?:return|raise)(?: [\w.]{1,80})?|pass|continue|break)(?:[([]| [-+*/] |${Ge})|${Ke}(?:\(| [-+*]?= ))`),
be("m",he`${_e}if [^\n:]{1,120}: (?:raise [A-Z]\w{0,80}|return ${Ke})\(`),be("m",he`\bfor (?:${Pe}, )?${Pe} (?:in|:= range) [\w.&()]{1,120} \{\s`),be("m",he`${_e}for ${Pe}(?:, ?${Pe}){0,4} in [^\s:]{1,120}: ${Ke}(?:\(| [-+*]?= )`),
be("m",he`${_e}(?:if|unless|while|for) [^\n]{1,200}\n(?:[ \t][^\n]{0,200}\n){1,40}end${Ge}`)]},{name:"a shell script",patterns:[be("",he`\bif \[\[? [^\n]{1,200} \]\]?${At}then\b`),be("",he`\b(?:for \w{1,80} in|for \(\(|while|until) ?[^\n;]{1,200}(?:;[^\n;]{1,80};[^\n;]{1,80}\)\))?${At}do\s[^]{1,600}?[;\n]\s{0,40}done(?:$|[;)\x60\r\n]| [<>|&])`),
be("",he`; ?do [^\n;]{0,200}\$[A-Za-z_{(][^\n]{0,200}; ?done\b`),be("",he`(?:;|\n)\s{0,40}(?:fi|esac)(?:$|[;\r\n])`),be("",he`\S \| (?:grep|sed|awk|xargs|sort|uniq|cut|tr|wc|head|tail|jq|tee) (?:-{1,2}\w|['"])`)]},
{name:"a block of YAML",patterns:[be("m",he`^([ ]{0,40})(?:- )?${nt}(?:\1 [^\n]{1,200}\n){0,20}?\1 {1,8}(?:- )?${nt} {1,48}(?:- )?[a-z_][\w.-]{0,60}:\s`),be("m",he`${_e}(?:- )?${nt}(?: {1,48}(?:- )?| {0,48}- )${tt}\n {0,48}(?:- )?(?:${tt}|${nt})`),
be("m",he`${_e}(?:${tt}|- \S{1,80}\r?)\n {0,48}${nt} {1,48}(?:- )?${tt}`),be("m",he`^(?:${tt}\r?\n){3}${tt}|^ {1,40}Type: \w{1,40}::\w`),be("m",he`${_e}(?:- )?(?:run: [|>]-?${Ge}|uses: [\w./-]{1,120}@\w|apiVersion: \S{1,80}\r?\nkind: )|^ {0,40}steps:\r?\n {0,48}- (?:run|name): `)]},
{name:"program statements",patterns:[be("m",he`${_e}(?:(?:return|await|throw|new) ){0,2}${Ke}${et};(?:${Ge}| ?\}| ${Ke}(?:\(| = ))`),be("m",he`${_e}(?:[\w<>[\]]{1,60} )?${Ke} [-+*]?= [^\n;]{1,200};(?:${Ge}| (?:return\b|${Ke}\())`),
be("m",he`${_e}${Ke} = (?:await |new )?${Ke}${et}${Ge}`),be("m",he`${_e}return ${Ke} (?:[-+*/%<>]|[!=<>]==?|&&|\|\|) ${Ke}[^\n;]{0,120};${Ge}`),be("m",he`\) ?\{\r?\n|; ?\r?\n[ \t]{0,40}\}`)]},{name:"a\
n SQL statement",patterns:[be("",he`\bSELECT${Ce}(?:DISTINCT |TOP \d{1,9} )?${lt}${Ce}FROM${Ce}[\w"\x60[(]`),be("",he`^select ${at}, ?${lt} from \w{1,120}$`),be("i",he`\bselect${Ce}(?:\*|count\([\w*.]{1,60}\))${Ce}from${Ce}\w`),
be("i",he`\bselect${Ce}(?:distinct )?${lt}${Ce}from${Ce}${Je}(?:;$|(?: \w{1,3})?${Ce}(?:where${Ce}${dt}|(?:left |inner )?join ${Je}(?: \w{1,20})? on ${dt}|(?:order|group) by \w))`),be("i",he`\binsert${Ce}into${Ce}${Je}\s{0,40}(?:\([^()]{1,600}\)\s{0,40}(?:values|select)\b|values\s{0,4}\()`),
be("i",he`\bupdate${Ce}${Je}${Ce}set${Ce}[\w."]{1,120} ?=`),be("i",he`\bdelete${Ce}from${Ce}${Je}(?:;$|${Ce}where${Ce}${dt})`),be("i",he`\bcreate${Ce}table${Ce}(?:if not exists )?${Je} ?\(\s{0,40}[\w"\x60]{1,80} {1,40}(?:\w{0,5}int|\w{0,3}serial|\w{0,4}char|text|uuid|numeric|decimal|bool|date|time)`),
be("",he`\b(?:ALTER TABLE ${Je} (?:ADD|DROP|ALTER|RENAME) |(?:DELETE FROM|(?:DROP|TRUNCATE) TABLE(?: IF EXISTS)?) ${Je}(?:;|(?<!\.)$)|CREATE (?:UNIQUE )?INDEX ${Je} ON )`)]},{name:"a script or markup",
patterns:[/^#!\/(?:usr|bin)\/|<\?php\s/,/<[a-z]\w{0,20}(?: [^<>]{1,200})?>\r?\n[ \t]{1,40}<[a-z]/]}]),Ct=/[({[=;\n<|#]/,Lt=/(?:import|[Ss]elect|SELECT|[Dd]elete|DELETE|TABLE|INDEX|uses:)\s/;function kt(G){
return!Ct.test(G)&&!Lt.test(G)?null:jt().find(({patterns:Y})=>Y.some(ee=>ee.test(G)))?.name??null}const Bt=8,Nt=new Set("name title description purpose note summary statement question why_it_matters c\
ondition authentication authorization timeout retry idempotency protocol format".split(" ")),Wt=/^\/limitations\/\d+$/;function _t(G,Y){const ee=new Set(Y.filter(Q=>Q.onName).map(Q=>Q.pointer));return(0,Tt.
d)(G,Ut).flatMap(({pointer:Q,onName:re,found:oe})=>{if("credential"in oe)return[{rule:"package/credential",message:`This text has the shape of ${oe.credential}, and a package may hold no credential. R\
evoke it if it is real, then name the setting and leave its value out.`,pointer:Q,onName:re}];const de=typeof oe.step=="string"?oe.step:Wt.test(Q)&&"limitation";return!de||Kt(ee,Q)?[]:[{rule:"package/\
source-text",message:`This ${de} reads like ${oe.source}; expected plain sentences. Say what the code does, and cite its lines in an evidence row.`,pointer:Q,fault:vt(G,Q,"source")}]})}function Ut(G,Y){
if(G.length<Bt)return null;const ee=(0,xt.L4)(G);if(ee!==null)return{credential:ee};const Q=typeof Y=="number"||Nt.has(Y)?kt(G):null;return Q===null?null:{source:Q,step:Y}}function Kt(G,Y){for(let ee=Y.
length;ee>0;ee=Y.lastIndexOf("/",ee-1))if(G.has(Y.slice(0,ee)))return!0;return!1}var Ft=e(34428);function Ht(G){const Y=[];function ee(Q,re,oe,de){if(typeof Q!="string")return;const ue=(0,Ft.TE)(Q);ue!==
null&&Y.push({rule:"package/unsafe-path",message:`The path ${(0,j.hD)(Q)} ${ue}; expected one that stays within the repository. Write it from the root, such as "src/app.ts", or "." for the root itself\
.`,pointer:`/${re}/${oe}/${de}`})}(0,y.r)(G.coverage,({scope:Q,excluded:re},oe)=>{ee(Q,"coverage",oe,"scope");for(const[de,ue]of(0,T.S3)(re).entries())ee(ue,"coverage",oe,`excluded/${de}`)});for(const Q of P.
eb)(0,y.r)(G[Q],(re,oe)=>ee(re.repository_path,Q,oe,"repository_path"));return(0,y.r)(G.evidence,(Q,re)=>ee(Q.path,"evidence",re,"path")),Y}var Mt=e(47446);function zt(G,Y,ee){const Q=new Map,re=[];for(const oe of P.
_x){for(const de of P.tf[oe]??[])de.isList?Yt(G,oe,de,Y,re):Q.set(`${oe}.${de.member}`,Gt(G,oe,de,Y,re));ut(G[oe],`/${oe}`,Y,re)}return(0,y.r)(G.interfaces,({operations:oe},de)=>{const ue=`/interfaces\
/${de}/operations`;ut(oe,ue,Y,re),(0,y.r)(oe,({algorithm:me},we)=>{(0,T.Gv)(me)&&Dt(me.steps,`${ue}/${we}/algorithm/steps`,Y,re)})}),{columns:Q,problems:Jt(Vt(re,Y,ee),Y)}}function ct(G,Y,ee){const Q=ee.
rowWithKey(G);return Q!==void 0&&(Y===null||Q.collection===Y)?Q.id:P.Rk}function Gt(G,Y,{member:ee,to:Q},re,oe){const de=new Int32Array((0,T.S3)(G[Y]).length).fill(P.Rk);return(0,y.r)(G[Y],(ue,me)=>{const we=ue[ee];
(0,y.l)(we)&&(de[me]=ct(we,Q,re),de[me]===P.Rk&&oe.push({key:we,to:Q,pointer:`/${Y}/${me}/${ee}`}))}),de}function Yt(G,Y,{member:ee,to:Q},re,oe){(0,y.r)(G[Y],(de,ue)=>{for(const[me,we]of(0,T.S3)(de[ee]).
entries())!(0,y.l)(we)||ct(we,Q,re)!==P.Rk||oe.push({key:we,to:Q,pointer:`/${Y}/${ue}/${ee}/${me}`})})}function ut(G,Y,ee,Q){(0,y.r)(G,({evidence:re},oe)=>{if(Array.isArray(re))for(const[de,ue]of re.entries())
!(0,y.l)(ue)||ee.evidenceByKey.has(ue)||Q.push({key:ue,to:"evidence",pointer:`${Y}/${oe}/evidence/${de}`})})}function Dt(G,Y,ee,Q){ut(G,Y,ee,Q),(0,y.r)(G,({children:re},oe)=>{re!=null&&Dt(re,`${Y}/${oe}\
/children`,ee,Q)})}function Vt(G,Y,{repeated:ee,keyless:Q}){const re=({key:ue,to:me})=>me!=="evidence"&&Y.rowWithKey(ue)!==void 0,oe=new Map;for(const ue of G)re(ue)||oe.set(ue.to,(oe.get(ue.to)??new Set).
add(ue.key));const de=ue=>(ue===null?P.eb:[ue]).reduce((me,we)=>me+(Q.get(we)??0),0);return G.filter(ue=>re(ue)?!ee.has(ue.key):(oe.get(ue.to)?.size??0)>de(ue.to))}function Jt(G,Y){const ee=new Mt.Suggester,
Q=new Map,re=new Map;function oe({key:de,to:ue}){const me=Xt(ue),we=Y.rowWithKey(de)?.collection??(Y.evidenceByKey.has(de)?"evidence":void 0);if(we!==void 0)return`The key ${(0,j.hD)(de)} is declared \
in "${we}"; expected the key of ${/^[ei]/.test(me)?"an":"a"} ${me}. Correct the reference.`;const Le=(0,fe.kY)(Q,ue,()=>Zt(ue,Y)),Ye=ee.didYouMean(de,Le);return`No ${me} has the key ${(0,j.hD)(de)}.${Ye||
" Declare it, or correct the reference."}`}return G.map(de=>({rule:"reference/undeclared",message:(0,fe.kY)(re,`${de.to}\0${de.key}`,()=>oe(de)),pointer:de.pointer}))}function Xt(G){return G===null?"e\
ntity, interface, data object or representation":G==="evidence"?"evidence row":D.M_[G]}function Zt(G,Y){if(G==="evidence")return[...Y.evidenceByKey.keys()];const ee=Q=>(0,y.l)(Q.value.key)&&ct(Q.value.
key,G,Y)===Q.id;return Y.keyed.filter(ee).map(Q=>Q.value.key)}var ft=e(12160),Qt=e(32584);const ht="1adk.evidence-package/",$t="Write the package in that version, or upgrade Evidence Check.",qt=[["sou\
rce/revision","scan_job_id","claims/statement","unknowns/question","entities/type","relations/type"],["key","path","symbol","start_line","end_line"].map(G=>`evidence/${G}`),["name","evidence","algorit\
hm"].map(G=>`interfaces/operations/${G}`),P.eb.flatMap(G=>["key","name",...P.hT].map(Y=>`${G}/${Y}`)),P._x.map(G=>`${G}/evidence`),Object.entries(P.tf).flatMap(([G,Y])=>Y.map(({member:ee})=>`${G}/${ee}`))].
flat();function en({schema:G,protocol_version:Y}){return typeof G=="string"&&G.startsWith(ht)&&G!==`${ht}1`?(0,ft.s7)("/schema",(0,j.hD)(G),`"${ht}1"`,$t):(typeof Y=="string"||typeof Y=="number")&&String(
Y)!=="1"?(0,ft.s7)("/protocol_version",`${(0,je.bp)(Y)} of the protocol`,'"1"',$t):null}function tn(G){const Y=new Mt.Suggester,{problems:ee,usable:Q,isSound:re}=(0,ft.eA)(Qt.$,G,{unknownMemberRule:"p\
ackage/unknown-member",explain:ue=>nn(ue,Y)??sn(ue)}),oe=(0,T.Gv)(G)?rn(G):[];return{problems:ee.map(ue=>ue.onName?{...ue,fault:vt(G,ue.pointer,"unknown")}:ue).concat(oe),isVerifiable:Q||re(qt)}}function nn(G,Y){
const ee=G.parentSchema?.examples;if(ee===void 0)return;const Q=typeof G.data=="string"?Y.didYouMean(G.data,ee):"";return`${(0,je.fW)(G)} is ${(0,je.bp)(G.data)}; expected ${(0,j.KE)(ee,"or")}.${Q||" \
Use one of those."}`}function sn(G){const Y=G.keyword==="required"?`${G.instancePath}/${G.params.missingProperty}`:G.instancePath,ee=G.keyword==="type"&&G.data!==null;return!/^\/claims\/\d+\/evidence$/.
test(Y)||ee?void 0:`${(0,je.fW)(G).replace(/\.evidence$/,"")} cites no evidence; an OBSERVED or DECLARED claim needs at least one evidence key. Add one, or make the perspective INFERRED.`}function rn(G){
const Y=[];return(0,y.r)(G.evidence,({start_line:ee,end_line:Q},re)=>{typeof ee!="number"||typeof Q!="number"||Q>=ee||Q<1||Y.push({rule:"schema/invalid",message:`evidence[${re}].end_line is ${Q}; expe\
cted at least its start_line, ${ee}. Correct the range.`,pointer:`/evidence/${re}/end_line`})}),Y}function on({value:G}){const Y=(0,T.Gv)(G)?G:{},ee=en(Y);if(ee)return{problems:[ee]};const Q=tn(G),{keys:re,
...oe}=v(Y),{columns:de,...ue}=zt(Y,re,oe.mistakes),me=[Q.problems,_t(Y,Q.problems),Ht(Y),oe.problems,ue.problems,Fe(re.keyed),ke(Y,re.keyed,de)].flat();return Q.isVerifiable?{data:{...re,columns:de,document:Y},
problems:me}:{problems:me}}var It=e(78492);const an={parse:on,verify:It.MX,verifyAlone:It.X0,compare:Ie,citing:E.F6,tools:async()=>(await Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(
82),e.e(880),e.e(713),e.e(75),e.e(832),e.e(217)]).then(e.bind(e,38825))).tools}}),79361:(function(U,B,e){"use strict";e.d(B,{b:function(){return I},r:function(){return P}});var E=e(89066),j=e(56916),D=e(
40952);async function P(T,A,y){const{history:v,tree:f}=A,l=(0,j.Oo)(async()=>{if(y)return y;const c=(0,E.x4)(v,f,T.path);let r=await c(0);for(let d=1,h=await c(d);r&&h&&!(!(h.tree.blobId(h.path)===r.tree.
blobId(r.path))||h.tree.kind(T.root)!=="directory");h=await c(++d))r=h;return r?.tree??f}),a=await v?.commit((0,D.DT)(T));return{doc:T,side:A,snapshot:a??await l(),fallback:l}}async function I({snapshot:T,
fallback:A},y){return T.kind(y)==="missing"?A():T}}),54318:(function(U,B,e){"use strict";e.d(B,{Eb:function(){return T},c5:function(){return P},tp:function(){return I}});var E=e(34428);const j=1e3,D=new Map;
function P(A){let y=D.get(A);return y===void 0&&(y=A.trim().toUpperCase().replace(/[\s_-]+/g,"_"),D.size===j&&D.clear(),D.set(A,y)),y}function I(A){return(0,E._L)(A)||"."}function T(A){return typeof A==
"string"&&A!==""?A:null}}),2342:(function(U,B,e){"use strict";e.d(B,{G:function(){return T},i:function(){return I}});var E=e(31980),j=e(32682),D=e(65558),P=e(21400);function I(A,y){if(y.collection==="\
evidence"){const{key:v,summary:f}=y.value;return(0,P.l)(f)?{kind:"evidence summary",text:f}:{kind:"evidence",text:v}}return{kind:y.collection==="structure"?"placing of":D.xG[y.collection]??"",text:(0,D.
Vb)(A,y)}}function T(A,y){if(y.collection!=="operations")return[I(A,y)];const{name:v,behaviour:f,algorithm:l}=y.value,a=Object.entries({...(0,E.Gv)(f)&&f,algorithm:l?.name}).flatMap(([c,r])=>typeof r==
"string"&&r!==""?{kind:`${c} of ${(0,j.hD)(v)}`,text:r}:[]);return a.length>0?a:[I(A,y)]}}),30935:(function(U,B,e){"use strict";e.d(B,{B:function(){return P}});var E=e(34428),j=e(32682);const D='merge\
 an entry for it in "scan_jobs" in the settings first';function P(A,{side:y,change:v,now:f}){const l=y.settings.scan_jobs;if(l==null||!v||!v.edited&&v.before?.path===A.path)return[];const a=A.data.document.
scan_job_id,c=l.filter(h=>(0,E._L)(h.path)===A.path),r=c.filter(h=>h.id===a).map(h=>T(h,A,f));return(r.find(h=>h.length===0)??r[0]??[I(a,c)]).map(h=>({rule:"package/scan-job",message:h,pointer:"/scan_\
job_id",refuses:!0,inherited:!1}))}function I(A,y){const v=`The scan job ${(0,j.hD)(A)} was not issued for this path`;if(y.length===0)return`${v}, and no other was. To add or edit this package, ${D}.`;
const f=y.map(l=>(0,j.hD)(l.id));return`${v}; expected ${(0,j.KE)(f,"or",5)}. Scan under that job, or ${D}.`}function T({id:A,expires_at:y,max_bytes:v},{json:f},l){const a=[];return y!=null&&!(l.getTime()<
Date.parse(y))&&a.push(`The scan job ${(0,j.hD)(A)} expired at ${(0,j.hD)(y)}. Scan under a new job: ${D}.`),v!=null&&f.byteLength>v&&a.push(`The package has ${(0,j.hS)(f.byteLength,"byte")}, and the \
scan job ${(0,j.hD)(A)} allows ${(0,j.hS)(v,"byte")}. Shorten it, or first merge a higher "max_bytes" in the settings.`),a}}),78492:(function(U,B,e){"use strict";e.d(B,{Gy:function(){return ae},MX:function(){
return se},X0:function(){return fe}});var E=e(64252),j=e(80076),D=e(99486),P=e(32682),I=e(21845),T=e(81633),A=e(40952),y=e(5494),v=e(8848),f=e(11969),l=e(38010),a=e(11980),c=e(6983),r=e(62634),d=e(6303),
h=e(47446),m=e(65558),p=e(2342),i=e(56916),w=e(34428);const o=ce=>(0,w.yS)(ce).toLowerCase(),n=ce=>(0,w.bV)(ce).toLowerCase(),x=(0,i.cv)(async ce=>{const ie=await ce.paths(),[X,te]=[(0,r.$z)(ie,o),(0,r.
$z)(ie,n)];return function*(H){yield*X.get(o(H))??[],yield*te.get(n(H))??[]}}),S=5;function C(ce,ie){const X=(0,A.dW)(ce,ie),te=[...(0,r.$z)(X,({collection:H})=>H).values()].flatMap(H=>H.slice(0,S));return{
resting:t(te.map(H=>(0,p.i)(ce.data,H)),X.length),statements:te.flatMap(H=>(0,p.G)(ce.data,H))}}function t(ce,ie){const X=ce.map(({kind:te,text:H},k)=>`${k===0?"The":"the"} ${te} ${(0,P.hD)(H,200)}`);
return ie>X.length&&X.push((0,P.hS)(ie-X.length,"more row")),{name:(0,P.KE)(X,"and",X.length),count:ie}}function s(ce,ie){const X=(H,k)=>H.some(({kind:_,text:z})=>_===k.kind&&z===k.text),te=(0,r.$z)(ie.
filter(H=>!X(ce,H)),({kind:H})=>H);return ce.map(H=>{const k=X(ie,H)?void 0:te.get(H.kind)?.shift()?.text;return k===void 0?H:{...H,before:k}})}async function b(ce,{side:ie,change:X}){const te=new h.Suggester,
H=await(0,a.v)(ce.path,A.F6,ie);return{argument:H,dropArgument:({citation:k})=>H((0,A.LO)(k).value.key),subjectOf({citation:k,before:_,isReaffirmed:z}){const{statements:K,resting:J}=C(ce,k),Z=z&&_&&X?.
before?C(X.before,_.citation).statements:[];return{resting:J,about:{...$(k),statements:s(K,Z)}}},async explain(k,{statements:_,...z}){const K=await M(k,ce,ie,te);return{problems:[{...z,rule:"citation/\
invalid",message:K}],unchecked:[]}}}}function $(ce){const{pointer:ie,target:X,symbol:te}=ce,H=(0,A.LO)(ce);if(H.collection!=="evidence")return{pointer:ie,identity:(0,m.UI)(H)[0],fault:{item:(0,m.B)(H),
part:`place\0${H.path}`}};const k=X.kind==="code"?`${X.start_line}-${X.end_line}`:"";return{pointer:ie,fault:{item:`${X.path}\0${te===void 0?k:`#${te}`}`,part:"place"}}}async function M(ce,ie,X,te){const{
path:H}=ce.citation.target,{cause:k,miss:_}=ce.status;if(k==="folder")return`The path ${(0,P.hD)(H)} is a folder, which has no lines. Cite a file inside it, or leave the lines out.`;if(k==="too-short")
return`The citation ${(0,D.bz)(ce)} does not exist. ${(0,c.g)(H,_)} Correct start_line and end_line.`;const z=X.history&&te.nearest(H,(await x(X.tree))(H)),K=z&&(0,A.C0)(ie,z),J=K?` Did you mean ${(0,P.
hD)(K)}?`:"",Z=ie.root===""?"the repository's root":(0,P.hD)(ie.root);return`The path ${(0,P.hD)(H)} does not exist in the code that was scanned.${J} Correct it (paths start from ${Z}, and letter case\
 counts), or remove the row.`}async function R(ce,{side:ie,change:X}){const{citation:te,before:H}=ce,{symbol:k=""}=te,_=await u(ce,ie);if(_===null)return null;const z=X&&H?.citation.symbol===k&&await u(
H,X.base);return{rule:"citation/symbol-absent",message:`The symbol ${(0,P.hD)(k)} is not named anywhere in ${(0,P.hD)(_)}. Correct the symbol or the path.`,pointer:`${te.pointer}/symbol`,fault:{item:$(
te).fault?.item??"",part:"symbol"},inherited:!!z}}async function u({citation:ce,source:ie,status:X},te){const H=async(_,z)=>_.kind(z)==="file"&&!await(0,l.mentionsSymbol)(_,z,ce.symbol??"");if(ie&&await H(
(await(0,v.yv)(ie,te)).tree,ie.place.path))return ie.place.path;const k=(0,d.k)(X)&&X.now.kind==="path"?X.now.path:null;return k!==null&&await H(te.tree,k)?k:null}function O(ce,ie,{entries:X,removed:te}){
const H=X.filter(({status:K})=>(0,f.cd)(K)),k=[...te,...H.flatMap(K=>K.before??[])].filter(({citation:K,atHead:J})=>K.id!==null&&(0,f.cd)(J));if(k.length===0)return[];const _=(0,r.$z)((0,y.RO)(ce.data,
"claims"),({value:K})=>K.statement),z=new Set([...X.filter(K=>K.isReaffirmed),...H].map(({citation:K})=>K.id));return k.flatMap(K=>(0,A.yk)(ie,K.citation).flatMap(J=>{const Z=J.collection==="claims"?_.
get(J.value.statement)?.pop():void 0;if(!Z||Z.value.evidence?.some(pe=>z.has(pe)))return[];const[q,ne]=[[(0,p.i)(ce.data,Z)],(0,f.L8)(K.atHead)],le=`${(0,D.uQ)(K,K.atHead)} This change keeps the claim\
 and removes that citation.`;return[{rule:"citation/reaffirmed",message:`${(0,D.SR)(t(q,1),K,"past")} ${le} Check that the claim is still true.`,detail:le,pointer:(0,y.rq)(Z),statements:q,inherited:!1,
...ne&&{cited:ne},fault:{item:Z.value.statement,part:"reaffirmed"}}]}))}var g=e(45255);async function V({records:ce,entries:ie},{change:X}){const{path:te,revision:H,citations:k}=ce.document,{history:_}=ce.
side;if(_===null||H===null)return[];const z=`\`evidence-check refresh ${(0,P.r7)(te)}\``;if(ce.isLocked)return X?ie.filter(L).slice(0,1).map(Ee=>W(Ee,z)):[];const[K,J]=await Promise.all([_.commit(H),X?.
before&&(0,g.M)(A.F6.documentOf(X.before),X.base)]),Z=J?.document.revision===H&&!J.isLocked,q={pointer:"/source/revision",fault:{item:"source",part:H},inherited:Z},ne=[];if(K===null){const Ee=`The rep\
ository has no commit ${(0,P.hD)(H)}, as after a squash or a rebase, so each citation is read in the commit that wrote its row. Run ${z} to record a commit that exists, and a lock.`;ne.push({...q,rule:"\
package/revision-unknown",message:Ee})}const le=X?.base.tree.commit,pe=k.some(({target:Ee,symbol:Ie})=>Ee.kind!=="path"||Ie!==void 0);if(le&&!Z&&pe&&!(K?.commit&&await _.isAncestor(K.commit,le))){const Ee=`\
The package has no current lock, and the commit that it describes, ${(0,P.hD)(H.slice(0,12))}, is not on the target branch. A squash or a rebase would lose what its lines mean. Run ${z}, and commit th\
e lock.`;ne.push({...q,rule:"package/unpinned",message:Ee})}return ne}const L=({citation:ce,pin:ie,before:X})=>ie===null&&ce.target.kind==="code"&&X?.citation.written!==ce.written;function W({citation:ce},ie){
return{rule:"package/unpinned",message:`The lock does not have the lines that this change gives to ${(0,P.hD)(ce.id??"")}. If the target branch shifts them, a squash or a rebase would lose what they m\
ean. Run ${ie}, and commit the lock.`,pointer:"/source/revision",fault:{item:"source",part:"lock"},inherited:!1}}var N=e(30935);const F={pointer:"/source/revision",reason:"Outside a git repository the\
 revision cannot be read, so citations were held against the files as they are."};async function se(ce,ie){const{side:X,change:te,isAudit:H}=ie,k=await(0,E.X)(ce,A.F6,ie),{records:_,entries:z}=k,[K,J,
Z]=await Promise.all([ae(ce,ie),V(k,ie),new j.a8(k,await b(ce,ie),ie).reaffirmed()]),q=te?.before?O(ce,te.before,k):[],ne=te||H?await(0,T.v)(ce,k,X,te?.base.tree):null,le=H&&await(0,I.hy)(ce,X),pe=X.history===
null&&!_.isLocked&&z.length>0;return{problems:[(0,N.B)(ce,ie),J,K.flatMap(Ee=>Ee.problems),Z,q,ne?.problems??[]].flat(),unchecked:[pe?[F]:[],z.some(Ee=>Ee.isCutOff)?[D.Lr]:[],K.flatMap(Ee=>Ee.unchecked)].
flat(),notes:[...ge(z),...le&&le.commits_ago!==0?[le.sentence]:[],...ne?.notes??[]]}}async function ae(ce,ie){const[X,te]=await Promise.all([(0,E.X)(ce,A.F6,ie),b(ce,ie)]),[H,k]=await Promise.all([new j.
a8(X,te,ie).each(),Promise.all(X.entries.map(_=>_.citation.symbol===void 0?null:R(_,ie)))]);return H.map((_,z)=>k[z]?{..._,problems:[..._.problems,k[z]]}:_)}function fe({data:ce}){const ie=[];function X(te,H,k){
const _=`${(0,P.hS)(H,k)} ${H===1?"was":"were"} not looked up, since this command reads no other file.`;H>0&&ie.push({pointer:`/${te}`,reason:_})}for(const te of y.eb){let H=0;for(const k of ce.keyed)
k.collection===te&&k.path!==null&&H++;X(te,H,"repository path")}return X("evidence",ce.document.evidence?.length??0,"citation"),{problems:[],unchecked:ie}}function ge(ce){function ie(X,te,H){const k=ce.
filter(({citation:z})=>z.id===null===X),_=k.filter(({status:z})=>z.state==="stale").length;return _===0?[]:[`${(0,P.zD)(_)} of ${(0,P.hS)(k.length,te)} ${_===1?"is":"are"} ${H}.`]}return[...ie(!1,"cit\
ation","stale"),...ie(!0,"repository path","gone")]}}),76268:(function(U,B,e){"use strict";e.d(B,{Gd:function(){return j},YT:function(){return E},yl:function(){return D}});const E={name:"judgment-pack"},
j={name:"judgment-cases"},D={name:"judgment-project"}}),91672:(function(U,B,e){"use strict";e.d(B,{Od:function(){return P},xZ:function(){return D},yQ:function(){return j}});var E=e(82771);const j={name:"\
markdown"},D=I=>!E.kH.test(I)&&(E.N0.test(I)||E.yM.test(I)||!E.gv.test(I));function P(I,T,A){if(A.settings.markdown||A.isGiven(I))return"all";const y=E.N0.test(I);return!y&&E.kN.test(T.split(`
`,E.o1).join(`
`))?"none":(y||E.yM.test(I)||E.oT.test(I)&&!E.q7.test(I))&&!E.q0.test(I)?"all":"links"}}),82771:(function(U,B,e){"use strict";e.d(B,{AL:function(){return w},DH:function(){return n},Lq:function(){return M},
N0:function(){return v},Wj:function(){return t},ZE:function(){return b},ZF:function(){return o},fI:function(){return $},gv:function(){return l},h5:function(){return y},iL:function(){return p},kH:function(){
return m},kN:function(){return d},n6:function(){return i},o1:function(){return h},oT:function(){return f},op:function(){return s},q0:function(){return c},q7:function(){return a},uC:function(){return x},
uq:function(){return S},yM:function(){return r}});const E=R=>`(?:${R.trim().split(/\s+/).join("|")})`,j=R=>new RegExp(R,"i"),D=R=>`(?:^|/)${E(R)}/`,P=R=>`(?:^|/)${E(R)}(?:\\.[^/]*)?$`,I=R=>`(?<![a-z0-\
9])${E(R)}(?![a-z0-9])`,T=R=>j(`\\.${E(R)}$`),A=(...R)=>j(R.join("|")),y=/\.(?:md|mdx|mdc|markdown)$|(?:^|\/)\.(?:cursor|windsurf|cline)rules$/i,v=A(P("agents? claude gemini skill copilot-instructions\
 \\.(?:cursor|windsurf|cline)rules"),D(`skills \\.clinerules \\.kiro/steering \\.github/(?:instructions|prompts|agents|chatmodes)
    \\.(?:claude|cursor|agents?|codex|gemini|opencode|windsurf|roo|amazonq|continue|augment|kilocode|trae)/(?:rules[\\w-]*|commands?|agents?|prompts|workflows)`)),f=A(P(`readme(?:[-_][\\w-]+)? architec\
ture contributing development developing developers? hacking testing security install
    installation building setup usage quick[-_]?start getting[-_]started releasing maintaining conventions
    style[-_]?guide troubleshooting onboarding deployment configuration faq`),`^(?!\\.(?!github/))(?:.*/)?${E("docs? documentation")}/`,D("[^/]*wiki")),l=A(I(`change-?logs? changesets? release[-_\\x20]\
?notes migrations? migrating upgrading upgrade[-_]guide
    plans? planning specs?(?!(?<=(?:^|/)spec)\\.md$) adrs? rfcs? decisions? proposals? prds? audits? reports?
    post-?mortems? retros? retrospectives? investigations? hand-?offs? archived? archives`),P("changes history news releases upgrade"),D("_?posts blogs? news releases old drafts? thoughts journal meet\
ings? versioned_docs v?\\d+\\.[\\dx.]+"),"(?<!\\d)(?:19|20)\\d\\d(?:[-_./]\\d\\d[-_./]\\d\\d|[-/][01]\\d|[01]\\d[0-3]\\d)(?!\\d)"),a=A(I("roadmaps? todos? backlog research analysis deprecated legacy"),
P("[^/]*[-_]summary"),D("reviews history designs? tasks issues tickets")),c=j(D("templates?")),r=j(`^${E("src lib libs app apps packages crates internal pkg cmd services modules")}/(?:(?!${E("docs? sp\
ecs? plans? adrs? rfcs? archived?")}/)[^/\\d]+/)+readme\\.md$`),d=/^[ >*_|-]{0,8}(?:date|status)[*_]{0,2} ?:/im,h=15,m=j(D(`_*fixtures?_* test[-_]?data __snapshots__ golden evals?/files vendor vendore\
d third[-_]?party
    node_modules site-packages`)),p=A(D("examples? samples? demos? templates?"),m.source),i=T(`py pyi [cm]?[jt]s [jt]sx vue svelte astro go rs java kts? scala groovy cs fs swift
  mm? [ch] cc [ch]pp [ch]xx rb rake php sh bash zsh ps1 lua dart exs? erl hs ml clj zig jl r pl sql proto tf s?css`),w=T("jsonc? ya?ml toml hcl"),o=T(`png jpe?g gif webp avif ico icns svg pdf mp[34] m\
ov webm wav ogg woff2? [ot]tf eot
  zip t?gz bz2 xz br jar wasm bin exe dll so dylib db sqlite parquet onnx`),n=j(`^${E(`main index app application server client cli lib mod init __init__ __main__ setup config settings utils?
    helpers? types constants models? views routes? schema page layout handler middleware tests? conftest example demo
    script run build install foo bar file styles? readme agents claude gemini skill contributing changelog license
    todo plan notes spec tasks design requirements`)}\\.\\w+$`),x=j(`^${E(`src source lib libs app apps bin cmd pkg internal packages dist build out target tmp temp logs? data docs?
    tests? __tests__ specs? e2e fixtures examples? scripts tools utils config public static assets images templates
    components pages views routes models services controllers helpers api types vendor node_modules tasks plans agents commands skills hooks rules references plugins`)}$`),S=/^\.[^/.][^/]*(?:\/[^/]+)?$/,
t=(R=>j(`\\b${E(R).replaceAll("~"," ")}(?!\\w)`))(`no~longer formerly former previously originally used~to~(?:be|live|have)
  removed deleted renamed moved~(?:from|to|into) replace[sd] superseded deprecated legacy obsolete retired was were
  e\\.g\\. examples? for~instance hypothetical imagine suppose`),s=/^[\s>]*(?:[-*+]|\d+[.)])\s+\[[ xX]\]|[\u274c\u2610\u2611]/,b=j(`^${E(`install i ci add remove update upgrade link unlink publish pack version\
 audit outdated exec dlx x init
    create why list setup deploy`)}$`),$=/^(?:|sh|bash|zsh|fish|shell|shell-?session|console|terminal|powershell|text|txt)$/i,M=/^(?:|text|txt|plain|plaintext|tree|sh|bash|shell|console|md|markdown)$/i}),
37799:(function(U,B,e){"use strict";e.d(B,{hR:function(){return C},FD:function(){return t},vq:function(){return b},KJ:function(){return s}});var E=e(31980);const D={name:"evidence-package",patterns:["\
.evidence/**/*.json","**/*.evidence.json"],suffix:".evidence.json",rules:{"package/credential":{level:"error",fixed:!0,summary:"A string in a package has the shape of a credential.",headline:["credent\
ial in a package","credentials in a package"],reason:"A package is committed and passed around, so a secret in it is a leaked secret.",example:"A description repeats a connection URL with its password\
.",remedy:"Revoke the credential if it is real. Name the setting that holds it, and leave its value out."},"package/unsafe-path":{level:"error",fixed:!0,summary:"A path, scope or exclusion is absolute\
, or climbs out of the repository.",headline:["unsafe path","unsafe paths"],reason:"Such a path means nothing on another machine, and gives away the layout of its author's.",example:'An evidence row h\
as the path "/srv/shop/src/pay.py".',remedy:'Write the path from the root of the repository, such as "src/pay.py".'},"package/source-text":{level:"error",summary:"Free text reads like source code or S\
QL.",headline:["text that reads like code","texts that read like code"],reason:"A package describes and cites code. It can be shared because it holds none.",example:'A summary is "if (total > limit) {\
 refuse(); }".',remedy:"Say what the code does in a sentence, and cite its lines in an evidence row."},"package/unknown-member":{level:"error",summary:"An object in a package has a member that the for\
mat does not name.",headline:["unknown member","unknown members"],reason:"Objects are closed so that code, data and secrets have nowhere to go.",example:'An evidence row has a member "snippet".',remedy:"\
Remove or rename the member; `evidence-check schema evidence-package` prints the allowed ones."},"package/identity-collision":{level:"error",summary:"Two rows of one section share an `external_id`.",headline:[
"shared external id","shared external ids"],reason:"An external id names one thing permanently, so that a later scan can be matched to this one.",example:'Two databases both have the external id "main\
-db".',remedy:"Give each thing its own `external_id`, or merge the rows if they are one thing."},"package/containment":{level:"error",summary:"Within one view, containment forms a cycle or a child has\
 two parents.",headline:["containment error","containment errors"],reason:"Each view is a tree: everything sits in one place.",example:"In the APPLICATION view, Cart contains Billing and Billing conta\
ins Cart.",remedy:"Remove one of the `structure` rows, or state it as a relation."},"package/scan-job":{level:"error",summary:"An added, edited or renamed package names no job issued for its path, or \
an expired one, or is too large for it.",headline:["package outside its scan job","packages outside their scan jobs"],reason:"Where `scan_jobs` is set, only scans that were asked for are accepted.",example:'\
The package names "job-6", and the settings issue "job-7" for its path.',remedy:"Scan again under a current job, or first merge a new entry in `scan_jobs`."},"package/no-identity":{level:"warning",summary:"\
An entity has no identity, or the same type and identity as another.",headline:["entity without identity","entities without identity"],reason:"Keys and names change from scan to scan, so such an entit\
y cannot be followed. It is `untracked`.",example:"A queue has no `repository_path`, `fully_qualified_name` or `external_id`.",remedy:"Give it a `repository_path`, `fully_qualified_name` or `external_\
id` of its own."},"package/identity-drift":{level:"warning",summary:"A removed and an added entity have the same type and name.",headline:["identity drifted","identities drifted"],reason:"A rescan tha\
t invents a new identity for the same thing cuts off its history.",example:'The external id of "Main database" goes from "orders-db" to "db-orders".',remedy:"Restore the old identity if it is the same\
 thing. `evidence-check prompt package` lists those to keep."},"package/dropped":{level:"warning",summary:"An entity was removed from the package, and the lines that it cited still hold.",headline:["e\
ntity dropped","entities dropped"],section:"decision",reason:"The scan left it out while the code is still there, so the package claims more coverage than it has.",example:'A rescan omits "Fax orders"\
, and legacy/fax.py is unchanged.',remedy:"Put the entity back, or add its path to `coverage` with a status other than `COMPLETE`."},"package/undescribed":{level:"notice",summary:"Source files were ad\
ded in a scope that the package calls `COMPLETE`, and nothing in it names them or their folder.",headline:["package with undescribed files","packages with undescribed files"],section:"summary",reason:"\
No citation can go stale for code that the package has never heard of, so it would age unseen.",example:"A pull request adds refunds/refund.py, and no entity or evidence row has that file or refunds/.",
remedy:"Give `evidence-check prompt update` to a coding agent, or exclude the files or lower the scope's status in `coverage`."},"package/revision-unknown":{level:"notice",summary:"The package has no \
current lock, and the commit in `source.revision` does not exist in this repository.",headline:["unknown revision","unknown revisions"],reason:"A squash or a rebase drops the commit that was scanned. \
Without a lock, each citation is then read in the commit that wrote its row.",example:"A package with no lock was written on a branch that was squashed when it merged.",remedy:"Run `evidence-check ref\
resh FILE` to record a commit that exists, and a lock."},"package/unpinned":{level:"notice",summary:"A change brings a package with no current lock, whose `source.revision` is not on the target branch\
, or adds lines that its lock lacks.",headline:["package without a lock","packages without a lock"],reason:"A squash or a rebase would drop that commit, and with it the record of which text the cited \
lines mean.",example:"An agent scans a pull request's own branch, and the package is committed without `refresh`.",remedy:"Run `evidence-check refresh FILE`, and commit the lock that it writes beside \
the package."},"citation/invalid":{level:"error",summary:"A cited path or line range exists neither at `source.revision` nor in the commit that wrote the row.",headline:["citation invalid","citations \
invalid"],reason:"A statement that cites what never existed has no evidence.",example:"An evidence row cites lines 90-95 of a file of 30 lines.",remedy:"Correct the path or the lines, or remove the ro\
w and what rests on it."},"citation/symbol-absent":{level:"warning",summary:"The last segment of an evidence row's symbol is nowhere in the cited file.",headline:["symbol absent","symbols absent"],reason:"\
The row probably cites the wrong file, or names something that is not there.",example:'The symbol is "Billing.refund", and the file never says "refund".',remedy:"Correct the `symbol` or the `path`."},
"citation/reformatted":{level:"notice",summary:"Cited code has a new layout: white space, comments, quotes, or optional commas and brackets.",headline:["citation reformatted","citations reformatted"],
section:"folded",reason:"Only the layout differs, so what rests on it still holds. It is listed only for information.",example:"A formatter spreads a cited call over three lines.",remedy:"Nothing. `ev\
idence-check refresh FILE` writes the new lines."},"citation/stale":{level:"warning",summary:"Cited code was edited or deleted since the scan, or an item's path or definition is gone.",headline:["cita\
tion stale","citations stale"],section:"doubt",reason:"The claims and entities that rest on that code may no longer be true.",example:'A pull request rewrites the check behind the claim "Amounts above\
 the limit are refused."',remedy:"Correct what is no longer true, then run `evidence-check accept KEY` and commit the review with the code."}},tools:["items","refresh","prompt","updatePrompt","age","p\
age"],prompt:{name:"package",usualPath:".evidence/system.json",takesScanJobs:!0},recognise:$=>(0,E.Gv)($)&&typeof $.schema=="string"&&$.schema.startsWith("1adk.evidence-package/"),reader:async()=>(await Promise.
resolve().then(e.bind(e,11010))).reader},P={"anchor/moved":{level:"notice",summary:"An anchor's exact text is now elsewhere: in its file, in the file's rename, or in another file.",headline:["anchor m\
oved","anchors moved"],section:"folded",reason:"The evidence still stands, but a reader who opens the lines in the document lands on other text.",example:"An anchor cites lines 20-21 of train.py, and \
two lines are added above them.",remedy:"Nothing. `evidence-check refresh FILE` writes the new place."},"anchor/reformatted":{level:"notice",summary:"An anchor's code has a new layout: white space, co\
mments, quotes, or optional commas and brackets.",headline:["anchor reformatted","anchors reformatted"],section:"folded",reason:"Only the layout differs, so the finding still stands, though its hash n\
o longer matches.",example:"A formatter spreads a cited call over three lines.",remedy:"Nothing. `evidence-check refresh FILE` writes the new place and hash."},"anchor/stale":{level:"error",summary:"T\
he text or value of an anchor that held before was edited or deleted.",headline:["anchor stale","anchors stale"],section:"doubt",reason:"The finding rests on something that is no longer there, so it m\
ay be fixed or false by now.",example:"A finding cites the line that fits a scaler on all rows, and that line is rewritten.",remedy:"If the finding is fixed, run `evidence-check resolve ID`. If it sti\
ll applies, run `evidence-check accept ID`."},"anchor/source-mismatch":{level:"error",summary:"An anchor that never held names a missing file or source, or its hash is that of other text in that file \
or in another declared source.",headline:["anchor in the wrong place","anchors in the wrong place"],reason:"Evidence that is not where the finding says it is cannot be checked by a reader.",example:"A\
n anchor names lines 10-11 and carries the hash of lines 8-9.",remedy:"Correct the path, source or position; `evidence-check anchor PATH:START-END` prints an anchor that holds."},"anchor/out-of-range":{
level:"error",summary:"An anchor that never held selects lines, offsets, a pointer, a row or a column that do not exist, or only white space.",headline:["anchor out of range","anchors out of range"],reason:"\
An anchor that selects nothing is no evidence.",example:"An anchor cites lines 90-91 of a file of 30 lines.",remedy:"Replace the anchor with one from `evidence-check anchor PATH:START-END`, then run `\
evidence-check refresh FILE` to update the id."},"anchor/fabricated":{level:"error",summary:"An anchor that never held selects a place that exists, and its hash is not the hash of that place.",headline:[
"anchor fabricated","anchors fabricated"],reason:"The hash is the proof that the author read the excerpt. A model can invent one that looks right.",example:"An anchor cites lines 3-5 of train.py with \
a hash that no lines of the file have.",remedy:"Read the cited place. If it supports the finding, remove the `hash` and run `evidence-check refresh FILE`; otherwise remove the finding."},"findings/id-\
mismatch":{level:"error",summary:"A `finding_id` is not the one derived from the finding's rule, evidence and occurrence.",headline:["wrong finding id","wrong finding ids"],reason:"Only a derived id s\
tays the same when a finding is reworded, moved or found again by another run.",example:"A finding has the id F-0000000000000001, which its author chose.",remedy:"Run `evidence-check refresh FILE`, or\
 write the id that the message gives."},"findings/unknown-rule":{level:"error",summary:"A finding's `rule_id`, `taxonomy_version` or a `field` of its `missing_information` is not in the taxonomy.",headline:[
"unknown rule","unknown rules"],reason:"Findings can be counted and compared only against a finite, versioned list of rules.",example:"A finding has the rule HUNCH, and the taxonomy lists only LEAKAGE\
.",remedy:"Use what the taxonomy lists, or add the rule to it, or the field to the rule's `needs`."},"findings/credential":{level:"error",fixed:!0,summary:"A string in a findings document or a taxonom\
y has the shape of a credential.",headline:["credential in findings","credentials in findings"],reason:"Findings are committed and shown in reports, so a secret in one is published.",example:"A ration\
ale repeats the access token that the finding is about.",remedy:"Describe the secret without its value, and revoke it if it is real."},"findings/detected":{level:"warning",summary:"A finding is DETECT\
ED or is about a whole file, its evidence stands, and it is not dismissed. A new HIGH or CRITICAL one is an error on code that the change wrote or affected.",headline:["finding detected","findings det\
ected"],reason:"A finding whose evidence stands belongs on the code it is about, where its author will see it.",example:"A change adds a HIGH finding whose anchor reproduces its hash.",remedy:"Make th\
e finding's repair, then run `evidence-check resolve ID`. To leave it, run `evidence-check dismiss ID`."},"findings/dropped":{level:"warning",summary:"A DETECTED finding was removed, given another sta\
tus or pointed at other code, though its evidence stands.",headline:["finding dropped","findings dropped"],section:"decision",reason:"A finding that vanishes while its evidence stands was missed or si\
lenced, not fixed.",example:"A second audit leaves out a finding, and the lines that the finding cited are untouched.",remedy:"Restore the finding. Then fix what it cites, or run `evidence-check dismi\
ss ID` with a reason and a note. Nothing, if it was about layout and a formatter fixed it."},"findings/downgraded":{level:"warning",summary:"A DETECTED finding's severity was lowered.",headline:["find\
ing downgraded","findings downgraded"],section:"decision",reason:"A lower severity can hide a finding, or put it below `fail_on_severity`, with no change to the code.",example:"A finding goes from CRI\
TICAL to LOW.",remedy:"Nothing, if the reviewer agrees. Otherwise restore the severity."},"findings/dismissed":{level:"notice",summary:"This change dismisses a finding, or changes the reason, note or \
date of its dismissal.",headline:["finding dismissed","findings dismissed"],section:"decision",reason:"A dismissed finding no longer warns or blocks, so a reviewer should see the decision once.",example:"\
A pull request adds the review that `evidence-check dismiss` wrote for a false positive.",remedy:"Nothing, if the reviewer agrees. Otherwise run `evidence-check dismiss ID --undo`."},"findings/resolve\
d":{level:"notice",summary:"This change says that a finding is fixed.",headline:["finding resolved","findings resolved"],section:"decision",reason:"A resolved finding no longer warns or blocks, and on\
ly a reader can tell a fix from another edit.",example:"A pull request rewrites a cited query, and adds the review that `evidence-check resolve` wrote.",remedy:"Nothing, if the reviewer agrees. Otherw\
ise run `evidence-check accept ID`."},"findings/fixed":{level:"notice",summary:"The code of a finding was edited or affected, and the change's own scan no longer reports it.",headline:["finding fixed",
"findings fixed"],section:"decision",reason:"A fix should cost nothing, and a reviewer should still see that a finding is gone.",example:"A pull request replaces a cited `eval`, and `check --scan` is \
given a scan of the new code.",remedy:"Nothing. The next `evidence-check import` takes the finding out of its document."},"review/expired":{level:"warning",summary:"A dismissal's last day has passed, \
so its finding counts again.",headline:["dismissal expired","dismissals expired"],reason:"A risk that was accepted for a time must not stay accepted forever. No pull request is blamed for it.",example:"\
A finding was dismissed with `--until 2026-06-30`, and it is July.",remedy:"Fix the finding, or run `evidence-check dismiss ID` again with a later `--until`."}},I=($,M)=>(0,E.Gv)($)&&typeof $.schema==
"string"&&$.schema.startsWith(M),T={name:"findings",patterns:["**/*.findings.json"],suffix:".findings.json",rules:P,tools:["items","refresh","prompt","score","page","sourceName","importSarif","exportS\
arif"],prompt:{name:"findings",usualPath:".evidence/audit.findings.json"},recognise:$=>I($,"evidence-check.findings/"),verifyScan:async(...$)=>(await Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.
e(928),e.e(82),e.e(880),e.e(713),e.e(75),e.e(832),e.e(217)]).then(e.bind(e,15265))).verifyScan(...$),reader:async()=>(await Promise.all([e.e(880),e.e(75),e.e(469)]).then(e.bind(e,75183))).reader},A={name:"\
taxonomy",patterns:[],rules:{},recognise:$=>I($,"evidence-check.taxonomy/"),reader:async()=>(await Promise.all([e.e(880),e.e(75),e.e(469)]).then(e.bind(e,79517))).reader};var y=e(76268);const v={"pack\
/unsupported-extension":{level:"warning",summary:"A pack requires an extension that is not in `supported_extensions`.",headline:["required extension unsupported","required extensions unsupported"],reason:"\
The extension may be the part that decides, so the pack is readable but cannot be fully interpreted.",example:"`metadata.requiredExtensions` holds `com.example.dual-control`, and the settings list no \
extension.",remedy:"If your runtime supports it, add its name to `supported_extensions` in `.github/evidence-check.json`."},"pack/version-unchanged":{level:"warning",summary:"A pack's content changed \
and its `version` did not.",headline:["pack changed under the same version","packs changed under the same version"],reason:"A recorded decision names the version that made it. Two packs under one vers\
ion make that record ambiguous.",example:'A threshold moves from `"100"` to `"150"`, and `version` stays `1.0.0`.',remedy:"Raise `version`, and any `expectedVersion` that pins it in `jpack.json`."},"p\
ack/decision-changed":{level:"warning",summary:"Some input gets a different disposition than at the base.",headline:["pack decides differently","packs decide differently"],section:"decision",reason:"O\
ne character can change who is approved, and a text diff does not show for whom.",example:'`less-than` becomes `less-than-or-equal`, so an amount of exactly `"100"` is now approved.',remedy:"If that i\
s intended, keep the reported input as a case; the warning stays, for the reviewer. If not, undo the edit. `evidence-check evaluate PACK --facts FILE` replays the input."}},f={"case/mismatch":{level:"\
error",summary:"The pack gives a case a different result than it expects.",headline:["case fails","cases fail"],reason:"Cases are a pack's regression tests: either the pack or the expectation is wrong\
.",example:"A case expects the outcome `refund`, and the pack gives `unresolved` with the reason `conflict`.",remedy:"Correct the pack, or the case's expectation if the new result is intended."},"case\
/illegal":{level:"error",summary:"A case expects a disposition that its pack could never give.",headline:["expectation is illegal","expectations are illegal"],reason:"No evaluator can give that dispos\
ition for any input, so the case tests nothing.",example:"`outcomeId` names no outcome of the pack, or `handoff.triggeredBy` holds a reason that `reasons` lacks.",remedy:"Correct `expectedDisposition`\
. `evidence-check evaluate PACK --facts FILE` prints the one that the pack gives."},"case/frozen":{level:"warning",summary:"The rows of a manifest changed and its `suiteVersion` did not.",headline:["f\
rozen suite changed","frozen suites changed"],section:"decision",reason:"A claim to have passed a suite names its version, so one version must always mean the same rows.",example:"A row is added to `e\
valuation/manifest.json`, and `suiteVersion` stays `2027-01`.",remedy:"Give the suite a new `suiteVersion`, or restore the rows."},"case/uncovered":{level:"notice",summary:"The cases of a pack miss on\
e of its rules, exceptions or outcomes, or no row names a fixture.",headline:["item has no case","items have no case"],reason:"What no case reaches can be edited or broken without any case failing.",example:"\
No case makes the condition of the rule `late-return` true.",remedy:"Add a case that reaches it, or remove it if nothing can."}},l={"pack/version-pin":{level:"error",summary:"`jpack.json` pins a pack \
to a version that the pack does not have.",headline:["version pin broken","version pins broken"],reason:"The pin says which revision the project was reviewed with.",example:"`expectedVersion` is `1.0.\
0`, and the pack is now at `1.1.0`.",remedy:"Set `expectedVersion` to the pack's `version`, or restore the pinned revision of the pack."}},a={...y.YT,patterns:["**/*.pack.json"],suffix:".pack.json",rules:v,
tools:["evaluate"],recognise:$=>(0,E.Gv)($)&&"specVersion"in $&&["decision","outcomes","rules"].some(M=>M in $),reader:async()=>(await e.e(703).then(e.bind(e,56920))).reader},c={...y.Gd,patterns:["**/\
*.matrix.json","**/evaluation/manifest.json"],suffix:".matrix.json",rules:f,recognise:$=>(0,E.Gv)($)&&Array.isArray($.cases)&&("matrixVersion"in $||$.cases.some(M=>(0,E.Gv)(M)&&"facts"in M)),reader:async()=>(await e.
e(703).then(e.bind(e,90804))).reader},r={...y.yl,patterns:["**/jpack.json"],rules:l,recognise:$=>(0,E.Gv)($)&&"configVersion"in $&&"packs"in $,reader:async()=>(await e.e(703).then(e.bind(e,33960))).reader};
var d=e(91672);const h={"mention/broken":{level:"warning",summary:"A Markdown document mentions a file, folder, script or name that was there and is gone.",headline:["mention broken","mentions broken"],
reason:"People and coding agents act on what a README or an AGENTS.md says.",example:"A pull request moves `src/pay.py`, and AGENTS.md still says that payments are there.",remedy:"Correct the line. Fo\
r a renamed file or folder, `evidence-check refresh FILE.md` does it."}};var m=e(82771);const p=async $=>(await $.prosePaths(d.yQ)).length>0,i={...d.yQ,patterns:[],rules:h,tools:["items","refresh"],recognise:()=>!1,
prose:{isFileName:$=>m.h5.test($),patternsIn:$=>$.markdown,isChosenByDefault:d.xZ,concerned:async $=>await p($.head)?(await Promise.all([e.e(713),e.e(764)]).then(e.bind(e,34761))).concerned($):[],hasStatements:async $=>await p(
$)&&(await Promise.all([e.e(713),e.e(764)]).then(e.bind(e,34761))).hasMentions($)},reader:async()=>(await Promise.all([e.e(865),e.e(825),e.e(295),e.e(713),e.e(832),e.e(241)]).then(e.bind(e,24056))).reader},
o={name:"qa-state",patterns:["**/*.qa.json"],suffix:".qa.json",rules:{"qa/verdict":{level:"error",summary:"A QA state's verdict does not follow from its status, findings and preflight.",headline:["QA \
verdict contradicted","QA verdicts contradicted"],reason:"The verdict is derived from the findings. One that contradicts them did not come from this review.",example:'`"verdict": "pass"` beside an obj\
ective finding against a required criterion.',remedy:"Fetch the state again, or set the verdict that the message gives."},"qa/verdict-changed":{level:"warning",summary:"The state of one version of a t\
ask failed at the base, and now passes.",headline:["QA verdict changed","QA verdicts changed"],section:"decision",reason:"The task is as it was, so the pass comes from an edit of the state, or from a \
narrower or luckier review.",example:"`verdict` goes from `fail` to `pass`, while `task_id` and `task_version_id` stay.",remedy:"Restore the state, or correct the task and commit the review of its new\
 version."},"qa/count":{level:"error",summary:"`judgment_call_count` is not the number of legal-judgment findings in the sections.",headline:["QA count wrong","QA counts wrong"],reason:"Judgment calls\
 never change the verdict, so the count is how a reader learns of them.",example:'`"judgment_call_count": 0` beside a finding with `"basis": "legal_judgment"`.',remedy:"Fetch the state again, or set t\
he count that the message gives."},"qa/score":{level:"error",summary:"A step of a QA score's arithmetic does not follow from the one before it.",headline:["QA score step wrong","QA score steps wrong"],
reason:"The score carries its own derivation so that it can be checked. How high it is never matters here.",example:'`"score": 90` in a dimension with `"severity_earned": 2` and `"severity_total": 3`.',
remedy:"Fetch the state again, or set the value that the message gives."},"qa/unreliable":{level:"warning",summary:"A QA state comes from an outdated policy, a failed run, or a run that met a tooling \
fault.",headline:["QA result unreliable","QA results unreliable"],reason:"The review may have missed what a sound run would find.",example:'`"policy_outdated": true`',remedy:"Run the review again and \
commit its state."}},recognise:$=>(0,E.Gv)($)&&("task_version_id"in $||"task_key"in $&&"status"in $),reader:async()=>(await e.e(944).then(e.bind(e,37254))).reader};var n=e(47720);const x={"record/unwi\
tnessed-quote":{level:"error",summary:"A defect's quote is in none of the observations that it cites, on the quote's channel.",headline:["quote unwitnessed","quotes unwitnessed"],reason:"The quote is \
the evidence for the defect. One that was never observed may have been made up.",example:'The quote `"total": 0` on `response-body`, where the canonical body reads `{"total":0}`.',remedy:"Copy the quo\
te exactly from the channel, or cite the observation that holds it."},"record/unscored":{level:"error",summary:"A judge's score is null.",headline:["criterion unscored","criteria unscored"],reason:"A \
null score records a judge that failed, which makes the whole run invalid.",example:'`{ "rubricId": "R-001", "criterionId": "RC-001", "score": null, "note": null }`',remedy:"Run the judge again and se\
al a new record."},"record/value-domain":{level:"error",summary:"A record holds an unsafe integer, a number that overflows or a lone surrogate.",headline:["value with no canonical form","values with n\
o canonical form"],reason:"Readers disagree about such a value, so they would disagree about the digest of the record.",example:'`"orderId": 9007199254740993` in a response body.',remedy:"Write the nu\
mber as a string, or complete or remove the surrogate."},"record/encoding":{level:"warning",summary:"A record is saved with a byte order mark or as UTF-16.",headline:["record not plain UTF-8","records\
 not plain UTF-8"],reason:"It is read here, but the format's own tools refuse it.",example:"A record written with `>` in Windows PowerShell 5.",remedy:"Save it as UTF-8 with no byte order mark."},"rec\
ord/lineage":{level:"error",summary:"A revision's count or version does not follow from its parent, or differing records claim one parent.",headline:["lineage fault","lineage faults"],reason:"A sealed\
 record is corrected by a chain of revisions. With a gap or a fork, nobody can tell which counts.",example:'`"revisionCount": 3` in a record whose parent has `"revisionCount": 0`.',remedy:"Set `parent\
Digest` to the canonical digest of the latest revision, and `revisionCount` to its count plus 1."},"record/digest-mismatch":{level:"error",summary:"Neither the bytes nor the canonical form of a public\
 artifact have the digest that the record gives.",headline:["artifact digest mismatch","artifact digest mismatches"],reason:"The file is not the one that the run was sealed with.",example:"A line is a\
dded to `actions.jsonl` after the run.",remedy:"Restore the artifact, or run the evaluation again and commit the record with its artifacts."},"record/unresolved":{level:"warning",summary:"The parent o\
f a revision, or a public artifact, is not in the repository.",headline:["reference unresolved","references unresolved"],reason:"Its digest could not be checked. The record may still be sound.",example:"\
A record names `runs/7/actions.jsonl`, and `runs/` is ignored by git.",remedy:"Commit the file, or name the folder that the paths start from in the setting `roots`."},"record/disposition":{level:"warn\
ing",summary:"An oracle is held or violated with no observation, or its disposition contradicts the record's defects.",headline:["disposition unsupported","dispositions unsupported"],reason:"A disposi\
tion is a claim about the observations, and should agree with the findings drawn from them.",example:'`O-001` is `held`, and the defect `F-001` has `"oracleId": "O-001"`.',remedy:"Cite the observation\
s, and correct the disposition or the finding."},"record/incomplete":{level:"warning",summary:"A record says that its evidence is incomplete, or that its run is invalid.",headline:["run incomplete","r\
uns incomplete"],reason:"Evidence against its conclusions may be missing.",example:'`"reportedIncomplete": true`',remedy:"Remove the cause and run the evaluation again."},"record/verdict-changed":{level:"\
warning",summary:"The record of one run and trial now gives a better recommendation than at the base.",headline:["verdict changed","verdicts changed"],section:"decision",reason:"One run has one result\
. A better one without a new run was written by someone, not observed.",example:"`evaluatorRecommendation` goes from `FAIL` to `PASS`, while `runId` and `trialIndex` stay.",remedy:"Restore the verdict\
, or run the evaluation again and commit its record under the new `runId`."},"record/resealed":{level:"notice",summary:"The record of one run and trial was rewritten in place, with no lineage.",headline:[
"record resealed","records resealed"],section:"decision",reason:"The record no longer shows that an earlier version said something else.",example:"A finding's severity is lowered, while `runId` stays \
and `parentDigest` is null.",remedy:"Give a new run its own `runId`. For a correction, set `parentDigest` and `revisionCount`."}},S={...n.Ox,patterns:["**/*run-record*.json"],rules:x,recognise:$=>(0,E.
Gv)($)&&("sealedBriefDigest"in $||"oracleDispositions"in $),reader:async()=>(await e.e(413).then(e.bind(e,27861))).reader},C=[D,T,A,S,o,a,c,r,i],t=C.flatMap($=>$.prose?{format:$,prose:$.prose}:[]),s=$=>t.
find(({prose:M})=>M.isFileName($))?.format??null;function b({name:$}){const M=C.find(R=>R.name===$);if(!M)throw new Error(`No format is named ${$}.`);return M}}),47720:(function(U,B,e){"use strict";e.
d(B,{AZ:function(){return D},Cv:function(){return y},Ox:function(){return E},bm:function(){return P},g4:function(){return A},gv:function(){return j},xR:function(){return T},zJ:function(){return I}});const E={
name:"sealed-run-record"},j="record",D=v=>`findingId:${v.findingId}`,P=v=>`observationId:${v.observationId}`,I=v=>`oracleId:${v.oracleId}`,T=v=>`${v.rubricId}/${v.criterionId}`,A=v=>`criterion:${T(v)}`;
function y(v,f,l){return{pointer:v,fault:{item:f,part:l},...f!==j&&{identity:f}}}}),91760:(function(U,B,e){"use strict";e.d(B,{Q:function(){return j}});function E(){let D=()=>{},P=()=>{};return{promise:new Promise(
(T,A)=>{D=T,P=A}),resolve:D,reject:P}}function j(D){let P=new Map,I=!1;async function T(){const A=P;P=new Map;try{const y=await D([...A.keys()]);for(const[v,{resolve:f}]of A)f(y(v))}catch(y){for(const{
reject:v}of A.values())v(y)}I=P.size>0,I&&setImmediate(T)}return A=>{I||setImmediate(T),I=!0;const y=P.get(A)??E();return P.set(A,y),y.promise}}}),23967:(function(U,B,e){"use strict";e.d(B,{gE:function(){
return f},ov:function(){return a},z1:function(){return P}});var E=e(56916),j=e(34428);const D=new Map([["40000","directory"],["040000","directory"],["120000","symlink"],["160000","submodule"]]),P=c=>D.
get(c)??"file",I=/^(?:\.\.?|\.git)?$|\//i,T={kind:"missing",id:"",tree:null};function A(c,r){const d=new Map;for(let h=0;h<c.length;){const m=c.indexOf(0,h);if(m<0)break;const p=c.toString("utf8",h,m),
i=p.indexOf(" "),w=p.slice(i+1);if(h=m+1+r,I.test(w))continue;const o=P(p.slice(0,i));d.set(w,{kind:o,id:c.toString("hex",m+1,h),tree:null})}return d}function y(c){const r=[],d=[["",c]];for(const[h,m]of d)
for(const[p,i]of m)i.tree?d.push([`${h}${p}/`,i.tree]):i.kind!=="submodule"&&r.push(h+p);return r.sort()}const v=new WeakMap;function f(c,r){const d=[],h=(m,p,i)=>{if(!(!p||p===i))for(const[w,o]of p){
const n=i?.get(w);o.tree?h(`${m}${w}/`,o.tree,n?.tree):o.kind!==n?.kind&&d.push(m+w)}};return h("",v.get(c),v.get(r)),h("",v.get(r),v.get(c)),d}function l(c,r,d){const h={kind:"directory",id:"",tree:r},
m=(o,n)=>o.tree?o.tree.get(n)??T:o.kind==="file"||n===".."?T:{...o,id:""},p=(0,E.HK)(o=>o===""?h:o.split("/").reduce(m,h)),i=(0,E.HK)(o=>o===""?h:o.startsWith("/")?T:m(p((0,j.yS)(o)),(0,j.bV)(o))),w={
commit:c,store:d,paths:(0,E.Oo)(async()=>y(r)),kind:o=>i(o).kind,blobId(o){const{kind:n,id:x}=i(o);return n==="file"?x:null},async read(o){const{kind:n,id:x}=i(o);return n==="file"?d.blob(x):{unreadable:n}}};
return v.set(w,r),w}function a(c){const r=(0,E.HK)(async m=>{const p=A(await c.tree(m),m.length/2),i=[...p.values()].filter(w=>w.kind==="directory");return await Promise.all(i.map(async w=>{w.tree=await r(
w.id)})),p}),d=new Map,h=({id:m,tree:p})=>(0,E.kY)(d,m,()=>r(p).then(i=>l(m,i,c)));return async m=>{const p=d.get(m);if(p)return p;const i=await c.commit(m);return i&&h(i)}}}),62637:(function(U,B,e){"\
use strict";e.d(B,{W:function(){return j}});var E=e(1648);async function j(D,P,I,T){const{status:A,stdout:y}=await(0,E.Ii)(D,["rev-list","--boundary",T,`^${I}`,"--"]),v=y.toString().split(`
`).filter(Boolean),f=v.filter(a=>!a.startsWith("-")),l=P.has(I)&&f.length>0&&!v.includes(`-${I}`);return A!==0||l||f.some(a=>P.has(a))?null:f.length}}),90920:(function(U,B,e){"use strict";e.d(B,{m:function(){
return r}});var E=e(73024),j=e.n(E),D=e(76760),P=e.n(D),I=e(56916),T=e(93957),A=e(16738),y=e(34428),v=e(32682);const f=/^\.git$/i,l=E.constants.O_RDONLY|(E.constants.O_NOFOLLOW??0)|(E.constants.O_NONBLOCK??
0);function a(h){return h.isFile()?"file":h.isDirectory()?"directory":h.isSymbolicLink()?"symlink":"missing"}function c(h,m){const{code:p}=m;return new T.z(`Cannot read ${(0,v.hD)(h||".")} (${p}). Che\
ck that it exists and that you may read it.`)}class r{root;options;listingOf=(0,I.HK)(m=>this.list(m));rawNamesIn=(0,I.HK)(m=>new Map((0,E.readdirSync)(this.locate(m),"buffer").map(p=>[String(p),p])));folderAt=(0,I.
HK)(m=>this.walkTo(m));namesOnDisk=new Map;trackedNames=new Map;constructor(m,p){this.root=m,this.options=p}kind(m){if(m==="")return"directory";if(m.startsWith("/"))return"missing";const p=d(this.folderAt(
(0,y.yS)(m)),(0,y.bV)(m));return p==="directory"?this.folderAt(m).kind:p}children(m){return[...this.folderAt(m).listing?.keys()??[]].map(i=>(0,y.cm)(m,i))}trackedPath(m){return m.split("/").reduce((p,i)=>(this.
folderAt(p),(0,y.cm)(p,this.trackedNames.get((0,y.cm)(p,i))??i)),"")}pathOnDisk(m){return m===""||this.namesOnDisk.size===0?m:(0,y.cm)(this.pathOnDisk((0,y.yS)(m)),this.namesOnDisk.get(m)??(0,y.bV)(m))}read(m){
const p=this.kind(m);if(p!=="file")return{unreadable:p};let i;try{i=(0,E.openSync)(this.locate(m),l);const w=(0,E.fstatSync)(i);return w.isFile()?w.size>A.g?{unreadable:"too-large"}:{bytes:(0,E.readFileSync)(
i)}:{unreadable:"missing"}}catch(w){throw c(m,w)}finally{i!==void 0&&(0,E.closeSync)(i)}}locate(m){if(!m.includes("\uFFFD"))return(0,D.join)(this.root,this.pathOnDisk(m));const p=(0,y.bV)(m),i=(0,y.yS)(
m),w=this.rawNamesIn(i).get(p)??Buffer.from(p);return Buffer.concat([Buffer.from(this.locate(i)),Buffer.from(D.sep),w])}list(m){const p=this.entriesOf(m);for(const[i,w]of[...p]){const o=this.options.trackedAs?.(
(0,y.cm)(m,i));o===void 0||p.has((0,y.bV)(o))||(p.delete(i),p.set((0,y.bV)(o),w),this.namesOnDisk.set((0,y.cm)(m,(0,y.bV)(o)),i),this.trackedNames.set((0,y.cm)(m,i),(0,y.bV)(o)))}return p}entriesOf(m){
try{const p=(0,E.readdirSync)(this.locate(m),{withFileTypes:!0}),i=w=>process.platform==="darwin"?w.name.normalize():w.name;return new Map(p.map(w=>[i(w),a(w)]))}catch(p){throw c(m,p)}}walkTo(m){const p={
kind:"directory",path:"",listing:this.listingOf("")};return m===""?p:m.split("/").reduce((i,w)=>this.enter(i,w),p)}enter(m,p){const i=d(m,p);if(i!=="directory")return{kind:i,path:"",listing:null};const w=(0,y.
cm)(m.path,p),o=this.listingOf(w);return this.options.isSubmodule(w,o)?{kind:"submodule",path:w,listing:null}:{kind:i,path:w,listing:o}}}function d(h,m){return h.kind==="file"||m===".."||f.test(m)?"mi\
ssing":h.listing?h.listing.get(m)??"missing":h.kind}}),20689:(function(U,B,e){"use strict";e.d(B,{D:function(){return I}});var E=e(76760),j=e.n(E),D=e(56916),P=e(90920);function I(y){const v=new P.m((0,E.
resolve)(y),{isSubmodule:(f,l)=>l.get(".git")==="file"});return{commit:null,paths:(0,D.Oo)(async()=>T(v)),kind:f=>v.kind(f),blobId:()=>null,read:async f=>v.read(f)}}function T(y){const v=[],f=[""];for(const l of f)
for(const a of y.children(l)){const c=A(y,a);c==="directory"?f.push(a):(c==="file"||c==="symlink")&&v.push(a)}return v.sort()}function A(y,v){try{return y.kind(v)}catch{return null}}}),3112:(function(U,B,e){
"use strict";e.d(B,{A:function(){return t},o:function(){return s}});var E=e(56916),j=e(61015),D=e(73024),P=e(48161),I=e(76760),T=e(20835),A=e(91760),y=e(1648),v=e(76059);const f=["diff","--no-index","\
--no-color","--no-ext-diff","--no-textconv","--no-renames","--no-prefix"],l=["-U0","--text","--inter-hunk-context=0","--diff-algorithm=myers"],a=/^diff --git a\/(\d+) /,c=/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/,
r=80,d=10,h=43,m=45,p=$=>$===""||$.endsWith(`
`)?$:`${$}
`;function i($){const M=new Map;let R=[];for(let u=0;u<$.length;u=$.indexOf(d,u)+1||$.length){if($[u]===h||$[u]===m)continue;const O=$.toString("latin1",u,u+r),g=a.exec(O);g&&(R=[],M.set(Number(g[1]),
R));const[,V,L=1,W,N=1]=c.exec(O)??[];V!==void 0&&R.push({oldStart:Number(V),oldCount:Number(L),newStart:Number(W),newCount:Number(N)})}return M}const w=$=>({GIT_DIR:$,GIT_CONFIG_GLOBAL:$,XDG_CONFIG_HOME:$,
GIT_CONFIG_NOSYSTEM:"1",GIT_ATTR_NOSYSTEM:"1",GIT_CONFIG_COUNT:"0",GIT_CONFIG_PARAMETERS:""});async function o($){const M=(0,v.lP)((0,P.tmpdir)());try{for(const V of["a","b"])(0,D.mkdirSync)((0,I.join)(
M,V));for(const[V,{before:L,after:W}]of $.entries())(0,D.writeFileSync)((0,I.join)(M,"a",String(V)),(0,T.ZJ)(p(L))),(0,D.writeFileSync)((0,I.join)(M,"b",String(V)),(0,T.ZJ)(p(W)));const R=[...f,...l,"\
--","a","b"],{status:u,stdout:O,stderr:g}=await(0,y.Ii)({cwd:M,env:w((0,I.join)(M,"none"))},R);if(u!==0&&(u!==1||O.length===0))throw(0,y.gk)(R,g);return O}catch(R){throw(0,y.b$)(R)?(0,y.xg)(M):R}finally{
(0,v.ZU)(M)}}const n=(0,A.Q)(async $=>{const M=i(await o($)),R=new Map($.map((u,O)=>[u,M.get(O)]));return u=>R.get(u)??[]});async function x($,M){return $===M?[]:n({before:$,after:M})}var S=e(36743);const C=/^[0-9a-f]{4,64}$/i,
t=4;function s($){const M=(0,E.HK)($.commit),R=(0,E.HK)(N=>(0,E.HK)(F=>$.lastChange(F,N))),u=(0,E.Oo)(async()=>(await e.e(561).then(e.bind(e,65322))).renameFinder($.objects,$)),O=(0,E.HK)(N=>(0,E.HK)(
F=>$.changes(F,N))),g=(0,E.HK)(async N=>{if(N.commit===null)return $.headCommit();const F=(await $.objects.peeled(N.commit))?.firstParent;return F?M(F):null}),V=(0,j.r4)($.objectFormat),L=(0,E.HK)(N=>(0,E.
HK)(async F=>{const se=await N.read(F);return"bytes"in se?(0,S.m)(se.bytes,$.objectFormat):null}));async function W(N,F,se){const ae=se.filter(fe=>b(fe,N,F));return ae.length===0?{moved:new Map,complete:!0}:
(await u())(N,F,ae)}return{commit:async N=>C.test(N)?M(N.toLowerCase()):null,blob:(0,E.HK)(async N=>V.test(N)?$.objects.blobIfAny(N):null),idOf:async(N,F)=>N.blobId(F)??L(N)(F),lastChange:(N,F)=>R(F)(
N),changes:(N,F)=>O(F)(N),parent:g,isShallowEdge:$.isShallowEdge,isAncestor:async(N,F)=>N===F||$.isAncestor(N,F),countCommits:async(N,F)=>N===F?0:$.countCommits(N,F),renames:W,origin:(0,E.Oo)($.origin),
diffLines:x}}function b($,M,R){const u=M.kind($);return(u==="file"||u==="directory")&&R.kind($)!==u}}),67150:(function(U,B,e){"use strict";e.d(B,{O:function(){return T},g:function(){return I}});var E=e(
16738),j=e(1648);const D=4,P=["--first-parent","-m","--root","--no-renames","--name-only","-z","--format=/%H %P","--stdin"];async function I(y,v,f){return(0,j.c8)(await(0,j.$Y)(y,["rev-list","--topo-o\
rder",`--max-count=${E.F}`,f,"--",v]))}async function T(y,v,f,l){const a=new Map;async function c(h,m){const p=(await l(()=>(0,j.$Y)(y,["rev-list","--max-count=1",h,"--",m]))).trim();p!==""&&a.set(m,p)}
async function r(h,m){const p=new Set(m.length>D?m.filter(o=>!/[\r\n]/.test(o)):[]),i=p.size>0?await l(()=>A(y,h,p)):[],w=m.filter(o=>!p.has(o));await Promise.all([...i.map(d),...w.map(o=>c(h,o))])}async function d({
commit:h,merged:[m,...p],paths:i}){if(m===void 0){for(const S of i)a.set(S,h);return}const w=await l(()=>(0,j.$Y)(y,["diff-tree","-r","-z","--name-only","--no-renames",m,h])),o=new Set((0,j.c8)(w,"\0")),
[n,x]=[i.filter(S=>o.has(S)),i.filter(S=>!o.has(S))];await Promise.all([r(m,x),n.length>0&&d({commit:h,merged:p,paths:n})])}return await r(v,f),a}function A(y,v,f){return new Promise((l,a)=>{const c=(0,j.
BE)(y,["-c","log.diffMerges=separate","-c","log.follow=false","log",...j.yz,...P]),r=new Set(f),d=[];let h="",m="";function p(i){if(i.startsWith("/")){const[w="",,...o]=i.slice(1).trim().split(" ");d.
push({commit:w,merged:o,paths:[]})}else{const w=i.replace(/^\n/,"");r.delete(w)&&d.at(-1)?.paths.push(w)}}c.stdout.setEncoding("utf8").on("data",i=>{const w=(h+i).split("\0");h=w.pop()??"";for(const o of w)
p(o);r.size===0&&c.kill()}),c.stderr.on("data",i=>{m+=i}),c.on("error",i=>a((0,j.m3)(i))),c.on("close",i=>{i===0||r.size===0?l(d.filter(w=>w.paths.length>0)):a((0,j.gk)(["log"],m))}),c.stdin.end((0,j.
lv)([v,"--",...f]))})}}),61015:(function(U,B,e){"use strict";e.d(B,{E3:function(){return c},r4:function(){return f},th:function(){return l},w5:function(){return v}});var E=e(73024),j=e.n(E),D=e(76760),
P=e.n(D),I=e(93957),T=e(32682),A=e(1648);const y=["rev-parse","--show-object-format","--git-common-dir","--is-inside-work-tree","--absolute-git-dir","--show-cdup"];async function v(h){const m=a(h),{status:p,
stdout:i,stderr:w}=await(0,A.Ii)({cwd:m},y);if(p!==0){if(w.includes("not a git repository (or any"))return null;throw d(w)??(0,A.gk)(y,w)}const[o="",n="",x,S="",C=""]=(0,A.c8)(i.toString()),t=x==="tru\
e",s=(0,D.resolve)(m,n);return{directory:{cwd:t?(0,D.resolve)(m,C):(0,D.resolve)(S)},hasWorkTree:t,objectFormat:o,objectsDir:(0,D.join)(s,"objects"),isSparse:(0,E.existsSync)((0,D.join)(S,"info","spar\
se-checkout")),shallowCommits:c(s),mergeHeads:r((0,D.join)(S,"MERGE_HEAD"))}}function f(h){return h==="sha256"?/^[0-9a-f]{64}$/:/^[0-9a-f]{40}$/}function l({objectsDir:h}){const m=(0,D.join)(h,"pack");
return(0,E.existsSync)(m)&&(0,E.readdirSync)(m).some(p=>p.endsWith(".promisor"))}function a(h){if((0,E.existsSync)(h)&&(0,E.statSync)(h).isDirectory())return E.realpathSync.native(h);throw new I.z(`Th\
ere is no folder ${(0,T.hD)(h)}.`)}function c(h){return new Set(r((0,D.join)(h,"shallow")))}function r(h){return(0,E.existsSync)(h)?(0,A.c8)((0,E.readFileSync)(h,"utf8")):[]}function d(h){const m=/(?:dubious ownership in repository at |unsafe repository \()'(.*)'/.
exec(h)?.[1];if(m===void 0)return null;const p=`git config --global --add safe.directory ${(0,T.r7)(m)}`;return new I.z(`Git refuses ${(0,T.hD)(m)} for dubious ownership: it is another user's. If you \
trust it, run: ${p}`)}}),48039:(function(U,B,e){"use strict";e.d(B,{h:function(){return ie}});var E=e(48161),j=e(70370),D=e(56916),P=e(93957),I=e(91760),T=e(23967),A=e(62637),y=e(1648);const v=/([0-9a-f]{40,64}) (\S+) ([^\0]*)\0[\n\0]?(?:([RC])\d+\0[^\0]*|([A-Z]+))\0([^\0]*)\0/g;
async function f(H,k,_){const z=["--follow","-M","-c","--root","--topo-order","--name-status","-z","--format=%H %cI %s"],K=await(0,y.$Y)(H,["log",...y.yz,...z,_,"--",k]),J=[];for(const[,Z="",q="",ne="",
le,pe,Ee=""]of K.matchAll(v))if(pe?.includes("D")||J.push({commit:Z,path:Ee,date:q,subject:ne}),le==="C")break;return J.reverse()}var l=e(3112),a=e(67150),c=e(61015),r=e(36743),d=e(71535),h=e(32682);const m=[
"refs/remotes/origin/HEAD","refs/remotes/origin/main","refs/heads/main","refs/remotes/origin/master","refs/heads/master"],p='This clone is shallow: run "git fetch --unshallow", or check out with "fetc\
h-depth: 0".';async function i(H,k){const{layout:_}=H;if(k.head===void 0&&!_.hasWorkTree)throw new P.z("This repository has no work tree to check. Name a commit with --head.");const[z,K]=await Promise.
all([k.base===void 0?S(_):o(_,k.base),k.head===void 0?H.headId():o(_,k.head)]),J=k.head===void 0?_.mergeHeads:[],[Z,q,ne]=await Promise.all([z===null?null:x(H,z),k.head===void 0||K===null?null:x(H,K),
z===null||K===null?null:C(_,z,[K,...J])]);if(k.base!==void 0&&Z===null)throw await s(_,"base",k.base);if(k.head!==void 0&&q===null)throw await s(_,"head",k.head);const le=q??H.workTree,pe={head:le,base:null,
target:null};if(K===null&&k.base===void 0)return pe;if(Z===null)return{...pe,lacksDefaultBranch:!0};if(ne instanceof P.z)throw ne;if(ne===null)throw t(_,k);if(ne===(q?.commit??K)&&(q!==null||(await H.
uncommitted()).size===0))return pe;const Ee=await H.commit(ne);if(Ee===null)throw await s(_,"base",ne);return{head:le,base:Ee,target:Z}}async function w(H,k){const _=await o(H.layout,k),z=_===null?null:
await x(H,_);if(z===null)throw await s(H.layout,"revision",k);return z}async function o(H,k){if((0,c.r4)(H.objectFormat).test(k))return k;if(k===""||/^[-^]|\0/.test(k))return null;const z=["-c","core.\
warnAmbiguousRefs=true","rev-parse","--verify",k.startsWith(":/")?k:`${k}^{commit}`],{status:K,stdout:J,stderr:Z}=await(0,y.Ii)(H.directory,z),q=/^warning: refname '(.+)' is ambiguous/m.exec(Z)?.[1];return q!==
void 0&&await n(H,q),K===0?J.toString().trim():null}async function n(H,k){const _=["heads","tags","remotes"].map(J=>`refs/${J}/${k}`),z=await Promise.all(_.map(J=>o(H,J)));if(new Set(z.filter(J=>J!==null)).
size<2)return;const K=_.filter((J,Z)=>z[Z]!==null).map(J=>(0,h.hD)(J));throw new P.z(`The name ${(0,h.hD)(k)} is ambiguous: ${(0,h.KE)(K)} are different commits. Give one of these full names.`)}async function x(H,k){
const _=await H.objects.peeled(k);return _&&H.commit(_.id)}async function S({directory:H}){const k=await(0,y.$Y)(H,["for-each-ref","--format=%(refname) %(objectname)",...m]),_=new Map((0,y.c8)(k).map(
z=>z.split(" ")));return m.map(z=>_.get(z)).find(z=>z!==void 0)??null}async function C({directory:H},k,_){const z=["merge-base",k,..._],{status:K,stdout:J,stderr:Z}=await(0,y.Ii)(H,z);return K===0?J.toString().
trim():K===1?null:(0,y.gk)(z,Z)}function t({shallowCommits:H},{base:k,head:_}){const z=`${k===void 0?"The default branch":`The base ${(0,h.hD)(k)}`} and ${(0,h.hD)(_??"HEAD")}`,K=H.size>0?p:"Give --ba\
se a revision that shares history with the head.";return new P.z(`${z} have no merge base. ${K}`)}async function s(H,k,_){const z=await b(H,_),K=`Fetch it, or give --${k} a branch, a tag or a commit i\
d.`,J=H.shallowCommits.size>0?`${z} ${p}`:z||` ${K}`;return new P.z(`The ${k} ${(0,h.hD)(_)} is not a commit of this repository.${J}`)}async function b({directory:H},k){if(/[~^:]|@\{/.test(k))return"";
const[{Suggester:_},z]=await Promise.all([Promise.resolve().then(e.bind(e,47446)),(0,y.$Y)(H,["for-each-ref","--format=%(refname:lstrip=2)","refs/heads","refs/remotes","refs/tags"])]),K=[...(0,y.c8)(z),
"HEAD"],J=k.startsWith("origin/")?k.slice(7):`origin/${k}`;return K.includes(J)?` Did you mean ${(0,h.hD)(J)}?`:new _().didYouMean(k,K)}var $=e(34428),M=e(76059);const R=["filter","ident","working-tre\
e-encoding"];async function u(H,k,_){const z=await g(H,[...k.keys()]);async function K([q,ne]){return R.some(pe=>z(q,pe))?!0:O(ne)?!(z(q,"text")==="auto"||!(z(q,"text")||z(q,"eol")))||!O(await _(q)):!1}
const J=await Promise.all([...k].map(K)),Z=[...k.keys()].filter((q,ne)=>J[ne]);return Z.length===0?new Map:V(H,Z)}const O=H=>H!==null&&"bytes"in H&&H.bytes.includes(`\r
`);async function g(H,k){const _=k.map(J=>`${J}\0`).join(""),z=_&&await(0,y.$Y)(H,["check-attr","--stdin","-z","--all"],_),K=new Map([...z.matchAll(/([^\0]*\0[^\0]*)\0([^\0]*)\0/g)].map(([,J,Z])=>[J,Z]));
return(J,Z)=>K.get(`${J}\0${Z}`)}async function V({cwd:H,env:k},_){const z=(0,M.lP)((0,E.tmpdir)()),K={cwd:H,env:{...k,GIT_OBJECT_DIRECTORY:z}},J=new r.L(K,null);try{const q=[...["-c","core.safecrlf=f\
alse","-c","core.looseCompression=0"],"hash-object","-w","--stdin-paths"],ne=(0,y.c8)(await(0,y.$Y)(K,q,(0,y.lv)(_.map(y.yE))));return new Map(await Promise.all(_.map(async(le,pe)=>[le,await J.blob(ne[pe]??
"")])))}finally{await J.close(),(0,M.ZU)(z)}}var L=e(90920);const W=/^(?:\? |(\S) (\d+) (\w+) \d\t)(.*)$/s,N="H",F="S";function se({directory:H,isSparse:k,objectFormat:_},z){const K=(0,D.Oo)(()=>fe(H)),
J=new L.m(H.cwd,{isSubmodule(ve,ye){return ye.size===0?K().get(ve)?.kind==="submodule":ye.has(".git")&&K().get(ve)?.kind!=="directory"},trackedAs:ae(H,K)}),Z=ve=>{const ye=k&&J.kind(ve)==="missing"?K().
get(ve):void 0;return ye?.isLeftOut?ye:void 0},q=ve=>Z(ve)?.kind??J.kind(ve),ne=ve=>{const ye=q(ve);return ye==="file"||ye==="symlink"&&q((0,$.yS)(ve))==="directory"},le=new Map,pe=ve=>q(ve)==="file"&&
(le.get(ve)??Z(ve)?.id)||null;async function Ee(){const ve=["-z","-v","--stage","--cached","--modified","--others","--exclude-standard"],ye=new Set;for(const $e of(0,y.c8)(await(0,y.$Y)(H,["ls-files",
...ve]),"\0")){const[,Re,,Se="",je=""]=W.exec($e)??[];Re===N?le.set(je,Se):le.delete(je),ye.add(Re===void 0?J.trackedPath(je):je)}return[...ye].filter(ne).sort()}const Ie=(0,D.Oo)(Ee),xe=(0,I.Q)(async ve=>{
const ye=new Map(ve.map(Se=>[J.pathOnDisk(Se),J.read(Se)])),$e=new Map([...ye].filter(([Se])=>!Se.includes("\uFFFD"))),Re=await u(H,$e,async Se=>{const je=K().get(J.trackedPath(Se));return je?.kind===
"file"?z.blobIfAny(je.id):null});return Re.size>0&&await Ie(),Se=>{const je=ye.get(J.pathOnDisk(Se)),Fe=Re.get(J.pathOnDisk(Se)),Oe=Fe&&"bytes"in je&&le.get(Se)===(0,r.m)(je.bytes,_);return Fe&&!Oe?Fe:
je}});return{commit:null,paths:Ie,kind:q,blobId:pe,async read(ve){const[ye,$e]=[q(ve),pe(ve)];return ye!=="file"?{unreadable:ye}:$e===null?xe(ve):z.blob($e)},trackedPath:ve=>J.trackedPath(ve)}}function ae(H,k){
const _=(0,D.Oo)(()=>(0,y.Ur)(H,["config","--type=bool","--default=false","core.ignoreCase"])===`true
`?new Map([...k().keys()].map(K=>[K.toLowerCase(),K])):null);return z=>_()===null||k().has(z)?void 0:_()?.get(z.toLowerCase())}function fe(H){const k=new Map;for(const _ of(0,y.c8)((0,y.Ur)(H,["ls-fil\
es","-z","-t","--stage"]),"\0")){const[,z,K="",J="",Z=""]=W.exec(_)??[],q=z===F;k.set(Z,{kind:(0,T.z1)(K),id:J,isLeftOut:q});for(let ne=(0,$.yS)(Z);ne!=="";ne=(0,$.yS)(ne)){const le=k.get(ne);if(le&&(le.
isLeftOut||!q))break;k.set(ne,{kind:"directory",id:"",isLeftOut:q})}}return k}async function ge(H){const k=["--porcelain","-z","--no-renames","--untracked-files=normal","--ignore-submodules=dirty"],_=(0,y.
c8)(await(0,y.$Y)(H,["status",...k]),"\0");return new Set(_.map(z=>z.slice(3)))}const ce=6e4;async function ie(H){const k=await(0,c.w5)(H);if(k===null)return null;const{directory:_,shallowCommits:z,objectFormat:K}=k,
{objects:J,close:Z}=await X(k),q={layout:k,workTree:k.hasWorkTree?se(k,J):te(),objects:J,commit:(0,T.ov)(J),headId:(0,D.Oo)(()=>o(k,"HEAD")),uncommitted:(0,D.Oo)(()=>ge(_))},ne=(0,j.A)(l.A),le=(0,D.HK)(
ye=>(0,I.Q)(async $e=>{const Re=await(0,a.O)((0,y.f$)(_),ye,$e,ne);return Se=>Re.get(Se)}));async function pe(){const ye=await q.headId();return ye===null?null:q.commit(ye)}async function Ee(ye){const[
$e,Re]=await Promise.all([pe(),q.uncommitted()]);return $e===null||$e.kind(ye)==="missing"||Re.has(ye)?null:$e.commit}async function Ie(ye,$e){const Re=$e.commit??await Ee(ye),Se=Re===null?void 0:await le(
Re)(ye);return Se===void 0?null:q.commit(Se)}async function xe(ye){if(!(0,c.r4)(K).test(ye)||await J.commit(ye))return;const $e=z.size>0?["--depth=1"]:[],Re=["--quiet","--no-tags","--no-write-fetch-he\
ad","--recurse-submodules=no","--no-auto-gc"];await ne(()=>(0,y.Ii)(_,["fetch",...Re,...$e,"origin",ye],"",AbortSignal.timeout(ce)))}const ve=(0,l.o)({objects:J,objectFormat:K,objectsDirs:[k.objectsDir],
scratchParent:(0,E.tmpdir)(),commit:q.commit,headCommit:pe,lastChange:Ie,changes:(ye,$e)=>ne(()=>(0,a.g)((0,y.f$)(_),ye,$e)),origin:()=>(0,d.v)(_),isShallowEdge:ye=>z.has(ye),countCommits:(ye,$e)=>ne(
()=>(0,A.W)(_,z,ye,$e)),isAncestor:async(ye,$e)=>(await ne(()=>(0,y.Ii)(_,["merge-base","--is-ancestor",ye,$e]))).status===0});return{root:_.cwd,history:ve,workTree:q.workTree,revisions:async ye=>({...await i(
q,ye),history:ve}),commitNamed:ye=>w(q,ye),headCommit:pe,fetchCommit:xe,userName:async()=>(await(0,y.Ii)(_,["config","user.name"])).stdout.toString().trim()||void 0,isIgnored:async ye=>(await(0,y.Ii)(
{..._,env:{GIT_LITERAL_PATHSPECS:"0"}},["check-ignore","--quiet","--",`./${ye}`])).status===0,isOutsideCheckout:async ye=>(await e.e(561).then(e.bind(e,48613))).isOutsideCheckout(k,ye),async fileLog(ye,$e){
const Re=$e??await q.headId();return Re===null?[]:f((0,y.f$)(_),ye,Re)},close:Z}}async function X(H){if((0,c.th)(H))return(await e.e(561).then(e.bind(e,1e4))).openPartialClone(H);const k=new r.L(H.directory,
null);return{objects:k,close:()=>k.close()}}function te(){const H=()=>{throw new P.z("This repository has no work tree. Run the command in a checkout of it.")};return{commit:null,paths:async()=>H(),kind:H,
blobId:H,read:async()=>H(),trackedPath:H}}}),36743:(function(U,B,e){"use strict";e.d(B,{L:function(){return r},m:function(){return c}});var E=e(93957),j=e(91760),D=e(16738),P=e(1648);const I=["cat-fil\
e","--batch"],T=/^([0-9a-f]+) ([a-z]+) (\d+)$/,A=10;class y{header="";body=null;*take(p){let i=0;for(;i<p.length;){if(this.body){const{id:S,type:C,bytes:t,filled:s}=this.body,b=p.copy(t,s,i);if(i+=b,this.
body.filled+=b,this.body.filled<t.length)return;this.body=null,yield{id:S,type:C,bytes:t.subarray(0,-1)};continue}const w=p.indexOf(A,i);if(this.header+=p.toString("latin1",i,w<0?p.length:w),w<0)return;
i=w+1;const[,o,n="",x]=T.exec(this.header)??[];this.header="",o===void 0?yield null:Number(x)>D.g?yield{id:o,type:n,bytes:null}:this.body={id:o,type:n,bytes:Buffer.allocUnsafe(Number(x)+1),filled:0}}}}
class v{directory;child=null;pending=null;constructor(p){this.directory=p}read(p){return p.length===0?Promise.resolve([]):new Promise((i,w)=>{this.pending={names:p,objects:[],resolve:i,reject:w},this.
request(p)})}async close(){const{child:p}=this;p!==null&&(this.keepAlive(!0),await new Promise(i=>{p.on("close",i),p.stdin.end()}))}request(p){this.child??=this.start(),this.keepAlive(!0),this.child.stdin.
write((0,P.lv)(p))}start(){const p=(0,P.BE)(this.directory,I),i=new y;let w="";const o=n=>{this.child===p&&(this.child=null,this.pending?.reject(n),this.pending=null)};return p.stdout.on("data",n=>{for(const x of i.
take(n))if(this.child===p&&this.receive(x),this.child!==p)return}),p.stderr.on("data",n=>{w=String(n)}),p.on("error",n=>o((0,P.m3)(n))),p.on("close",()=>o((0,P.gk)(I,w))),p}receive(p){if(this.pending===
null)return;const{names:i,objects:w,resolve:o}=this.pending;w.push(p),p?.bytes===null&&this.killChild(),w.length===i.length?(this.pending=null,this.keepAlive(!1),o(w)):this.child===null&&this.request(
i.slice(w.length))}killChild(){this.child?.stdout.destroy(),this.child?.kill(),this.child=null}keepAlive(p){if(this.child===null)return;const{stdin:i,stdout:w,stderr:o}=this.child,n=i.writableEnded;for(const x of[
this.child,w,o])p||n?x.ref():x.unref()}}const f=/^[0-9a-f]+$/,l=/^tree (\w+)\n(?:parent (\w+)\n)?/,a=150;function c(m,p){const{createHash:i}=process.getBuiltinModule("node:crypto");return i(p).update(
`blob ${m.length}\0`).update(m).digest("hex")}class r{directory;source;catFile;object=(0,j.Q)(p=>this.load(p));fetchIfAny=(0,j.Q)(async p=>(await this.source?.objectsIfAny(p),()=>{}));knownSizes=new Map;measure=(0,j.
Q)(async p=>(await this.loadSizes([...new Set(p.flat())]),()=>{}));constructor(p,i){this.directory=p,this.source=i,this.catFile=new v(p)}async blob(p){return d(await this.object(p)??h(p))}async blobIfAny(p){
const i=()=>this.object(`${p}^{object}`),w=async()=>this.source&&this.fetchIfAny(p).then(i),o=await i()??await w()??await w();return o?.type==="blob"?d(o):null}async tree(p){return(await this.object(p))?.
bytes??h(p)}async commit(p){const i=await this.peeled(p);if(i===null||i.id.startsWith(p))return i;const w=(0,P.c8)(await(0,P.$Y)(this.directory,["rev-parse",`--disambiguate=${p}`])),n=(await Promise.all(
w.map(x=>this.peeled(x)))).filter((x,S)=>x?.id===w[S]);return n.length===1?n[0]??null:null}async sizes(p){return p.some(i=>!this.knownSizes.has(i))&&await this.measure(p),i=>this.knownSizes.get(i)??0}async loadSizes(p){
const i=this.knownSizes,w=async n=>{const x=await(0,P.$Y)(this.directory,["cat-file","--batch-check=%(objectname) %(objectsize)"],(0,P.lv)(n));for(const[,S="",C]of x.matchAll(/^(\w+) (\d+)$/gm))i.set(
S,Number(C));return n.filter(S=>!i.has(S))},o=await w(p.filter(n=>!i.has(n)));o.length>0&&this.source&&(await this.source.objects(o),await w(o))}close(){return this.catFile.close()}async peeled(p){const i=await this.
object(`${p}^{commit}`);if(!i?.bytes)return null;const[,w="",o=null]=l.exec(i.bytes.toString("latin1",0,a))??[];return{id:i.id,tree:w,firstParent:o}}async load(p){const i=new Map,w=async n=>{const x=await this.
catFile.read(n);for(const[S,C]of n.entries())i.set(C,x[S]??null)};await w(p);const o=p.filter(n=>i.get(n)===null&&f.test(n));return o.length>0&&this.source&&(await this.source.objects(o),await w(o)),n=>i.
get(n)??null}}const d=({bytes:m})=>m===null?{unreadable:"too-large"}:{bytes:m};function h(m){throw new E.z(`The repository lacks the object ${m}, which a commit needs. Run "git fsck", or clone it agai\
n.`)}}),71535:(function(U,B,e){"use strict";e.d(B,{i:function(){return j},v:function(){return D}});var E=e(1648);function j(P,I){const T=/^(?:(?!file:)[a-z+]+:\/\/[^/]+\/|[^/:]{2,}:(?!\/))(?:.*\/)?([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.
exec(P)?.[1];return T===void 0?null:{repository:T,defaultBranch:I}}async function D(P){const I=async(...y)=>(await(0,E.Ii)(P,y)).stdout.toString().trim(),[T,A]=await Promise.all([I("config","remote.or\
igin.url"),I("symbolic-ref","--quiet","refs/remotes/origin/HEAD")]);return j(T,A.replace("refs/remotes/origin/","")||null)}}),1648:(function(U,B,e){"use strict";e.d(B,{$Y:function(){return x},BE:function(){
return m},Ii:function(){return n},Sc:function(){return t},Ur:function(){return S},WK:function(){return a},b$:function(){return w},c8:function(){return s},e5:function(){return c},f$:function(){return l},
gk:function(){return C},lv:function(){return b},m3:function(){return p},xg:function(){return o},yE:function(){return r},yz:function(){return h}});var E=e(31421),j=e.n(E),D=e(76760),P=e.n(D),I=e(57075),
T=e.n(I),A=e(93957),y=e(32682);const v=/^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|SHALLOW_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|DIFF_OPTS|EXTERNAL_DIFF|FLUSH|CURL_VERBOSE|TRACE.*|.*_PATHSPECS)$/;
function f($){return{...Object.fromEntries(Object.entries(process.env).filter(([M])=>!v.test(M))),LC_ALL:"C",GIT_LITERAL_PATHSPECS:"1",GIT_NO_LAZY_FETCH:"1",GIT_NO_REPLACE_OBJECTS:"1",GIT_OPTIONAL_LOCKS:"\
0",GIT_TERMINAL_PROMPT:"0",...$.env}}function l($){return{cwd:$.cwd,env:{...$.env,GIT_NO_LAZY_FETCH:process.env.GIT_NO_LAZY_FETCH??"0"}}}function a({cwd:$,env:M}){return{cwd:$,env:{...M,GIT_ALLOW_PROTOCOL:"\
none"}}}function c({cwd:$,env:M},...R){const u=R.map(O=>O.includes(D.delimiter)?r(O):O);return{cwd:$,env:{...M,GIT_ALTERNATE_OBJECT_DIRECTORIES:u.join(D.delimiter)}}}function r($){return`"${$.replace(
/["\\]/g,"\\$&").replaceAll(`
`,"\\n").replaceAll("\r","\\r")}"`}const d=["-c","core.fsmonitor="];process.platform==="win32"&&(process.env.NoDefaultCurrentDirectoryInExePath="1");const h=["--no-color","--no-show-signature","--no-n\
otes","--no-ext-diff","--no-textconv","--encoding=UTF-8"];function m($,M){const R=(0,E.spawn)("git",[...d,...M],{cwd:$.cwd,env:f($),windowsHide:!0});return R.stdin.on("error",()=>{}),R}function p($){return new A.
z($.code==="ENOENT"?"The program git was not found. Install git, or add its folder to PATH.":`The program git could not be started (${$.code}).`)}const i=/^(?!remote:).*(?:No space left on device|Out of diskspace|Disk quota exceeded)/m,
w=$=>["ENOSPC","EDQUOT"].includes($.code??"");function o($){return new A.z(`The disk is full at ${(0,y.hD)($,4096)}. Free some space there, then run the command again.`)}function n($,M,R="",u){return new Promise(
(O,g)=>{const V=m($,M),L=[];let W="";const N=()=>{V.kill(),V.stdout.destroy(),V.stderr.destroy()};if(u?.addEventListener("abort",N),V.stdout.on("data",F=>L.push(F)),V.stderr.on("data",F=>{W+=F}),V.on(
"error",F=>g(p(F))),V.on("close",F=>{u?.removeEventListener("abort",N),F!==0&&i.test(W)?g(o($.env?.GIT_OBJECT_DIRECTORY??$.cwd)):O({status:F,stdout:Buffer.concat(L),stderr:W})}),typeof R=="string")V.stdin.
end(R||void 0);else{const F=se=>{N(),g(se)};I.Readable.from(R).on("error",F).pipe(V.stdin)}})}async function x($,M,R=""){const{status:u,stdout:O,stderr:g}=await n($,M,R);if(u!==0)throw C(M,g);return O.
toString()}function S($,M){const R={cwd:$.cwd,env:f($),windowsHide:!0,maxBuffer:Number.POSITIVE_INFINITY},{error:u,status:O,stdout:g,stderr:V}=(0,E.spawnSync)("git",[...d,...M],R);if(u)throw p(u);if(O!==
0)throw C(M,V.toString());return g.toString()}function C($,M){const R=$.find((u,O)=>u!=="-c"&&$[O-1]!=="-c");return new A.z(`git ${R} failed: ${t(M)}`)}function t($){const M=$.split(/[\r\n]+/).filter(
u=>u.trim()!==""),R=M.find(u=>/^(?:fatal|error): /.test(u))??M.at(-1)??"it gave no reason";return(0,y.Hk)(R.replace(/^(?:fatal|error): /,""),300)}function s($,M=`
`){return $.split(M).slice(0,-1)}function b($){return $.map(M=>`${M}
`).join("")}}),76059:(function(U,B,e){"use strict";e.d(B,{L$:function(){return c},ZF:function(){return r},ZU:function(){return a},lP:function(){return l}});var E=e(73024),j=e.n(E),D=e(76760),P=e.n(D),
I=e(56916),T=e(93957),A=e(32682),y=e(1648);const v=new Set,f=(0,I.Oo)(()=>{const d=()=>v.forEach(a);process.on("exit",d);for(const h of["SIGINT","SIGTERM","SIGHUP"]){const m=()=>{process.listenerCount(
h)>1||(d(),process.off(h,m).kill(process.pid,process.platform==="win32"?"SIGTERM":h))};process.prependListener(h,m)}});function l(d){f();try{const h=(0,E.mkdtempSync)((0,D.join)((0,D.resolve)(d),"evid\
ence-check-"));return v.add(h),h}catch(h){const{code:m}=h;throw new T.z(`Cannot make a temporary folder in ${(0,A.hD)(d)} (${m}). Check that you may write there.`)}}function a(d){try{(0,E.rmSync)(d,{recursive:!0,
force:!0,maxRetries:3}),v.delete(d)}catch{}}async function c(d,h){const m=l(d),p={cwd:m,env:{GIT_DIR:m}};try{return await(0,y.$Y)(p,["init","--quiet","--bare","--template=",`--object-format=${h}`]),p}catch(i){
throw a(m),i}}async function r(d,h){await Promise.allSettled(h.map(m=>m.close())),a(d.cwd)}}),5247:(function(U,B,e){"use strict";e.d(B,{$N:function(){return P},FQ:function(){return D},sc:function(){return A},
uI:function(){return I}});var E=e(20835),j=e(32682);function D(y){return function v(f){return typeof f!="object"||f===null?y(f):Array.isArray(f)?`[${f.map(v).join(",")}]`:`{${Object.keys(f).sort().map(
a=>`${JSON.stringify(a)}:${v(f[a]??null)}`).join(",")}}`}}const P=D(JSON.stringify);function I(y){return y.map(f=>({item:f,key:P(f)})).sort((f,l)=>(0,j.X)(f.key,l.key)).map(({item:f})=>f)}let T;function A(y){
return T??=process.getBuiltinModule("node:crypto"),`sha256:${T.hash("sha256",typeof y=="string"&&!y.isWellFormed()?(0,E.ZJ)(y):y)}`}}),28393:(function(U,B,e){"use strict";e.d(B,{AN:function(){return v},
Hv:function(){return A},KE:function(){return j},WL:function(){return P},eo:function(){return l},jA:function(){return E},oH:function(){return D},rc:function(){return y},t9:function(){return f},wt:function(){
return T}});const E=34,j=44,D=58,P=91,I=92,T=93,A=123,y=125;function v(a,c){let r=c;for(let d=a.charCodeAt(r);d===32||d===10||d===13||d===9;)d=a.charCodeAt(++r);return r}function f(a,c){for(let r=a.indexOf(
'"',c+1);r!==-1;r=a.indexOf('"',r+1)){let d=r-1;for(;a.charCodeAt(d)===I;)d--;if((r-d)%2===1)return r+1}return a.length}function l(a,c,r){const d=a.slice(c+1,r-1);return d.includes("\\")?JSON.parse(a.
slice(c,r)):d}}),87967:(function(U,B,e){"use strict";e.d(B,{C8:function(){return T},D4:function(){return v},Lc:function(){return y},NS:function(){return I},WG:function(){return A},lF:function(){return f}});
var E=e(4573),j=e.n(E),D=e(32682);const P="version https://git-lfs.github.com/spec/";function I(l){return l.length<1024&&l.startsWith(P)}function T(l){const a=l.toString("hex",0,3);return a==="efbbbf"?
"utf-8-bom":a.startsWith("fffe")?"utf-16le":a.startsWith("feff")?"utf-16be":null}function A(l){try{return new TextDecoder(l).encoding!==""}catch{return!1}}function y(l,a){if(!A(a))return{undecodable:`\
cannot be read as ${(0,D.hD)(a)}, which is no known encoding`};const c=new TextDecoder(a,{fatal:!0});try{return c.decode(l,{stream:c.encoding==="windows-1252"})}catch{return{undecodable:`is not ${a.toUpperCase()}\
 text`}}}function v(l){if((0,E.isAscii)(l))return{text:l.toString("latin1"),encoding:"utf-8"};const a=T(l)??"utf-8",c=a==="utf-8-bom"?"utf-8":a,r=y(l,c);return typeof r=="string"?{text:r,encoding:a}:{
...r,readable:new TextDecoder(c).decode(l).split("\uFFFD",1)[0]??""}}function f(l,a){if(a==="utf-8")return Buffer.from(l);if(a==="utf-8-bom")return Buffer.from(`\uFEFF${l}`);const c=Buffer.from(`\uFEFF${l}`,
"utf16le");return a==="utf-16be"?c.swap16():c}}),95781:(function(U,B,e){"use strict";e.d(B,{V:function(){return j}});var E=e(31980);function j(D,P){if(D===P)return!0;if(Array.isArray(D))return Array.isArray(
P)&&D.length===P.length&&D.every((T,A)=>j(T,P[A]));if(!(0,E.Gv)(D)||!(0,E.Gv)(P))return!1;const I=Object.keys(D);return I.length===Object.keys(P).length&&I.every(T=>Object.hasOwn(P,T)&&j(D[T],P[T]))}}),
25765:(function(U,B,e){"use strict";e.d(B,{Ex:function(){return D},lr:function(){return j},xP:function(){return T}});var E=e(28393);const j=1024,D=5e6,P=3,I=64;function T(A){const y=[],v=[],f=new Int32Array(
P+1);let l=0,a=1,c=0;for(let r=0;r<A.length;r++){const d=A.charCodeAt(r);if(!(d<=32)){if(d===E.jA)r=(0,E.t9)(A,r)-1;else if(d===E.oH)c++;else if(d===E.KE){if(++a>D)return{exceeds:"values",offset:r}}else if(d===
E.Hv||d===E.WL){if(++l>j)return{exceeds:"depth",offset:r};if(l<=P&&(f[l]=y.push(r)-1,v.push(r)),!(A.charCodeAt((0,E.AN)(A,r+1))===d+2)&&++a>D)return{exceeds:"values",offset:r}}else if((d===E.rc||d===E.
wt)&&l>0){const h=f[l--];if(h===void 0)continue;v[h]=r+1,r-(y[h]??r)<I&&(y.pop(),v.pop())}}}return{members:c,jumps:{starts:y,ends:v}}}}),98803:(function(U,B,e){"use strict";e.d(B,{PH:function(){return r},
qF:function(){return d},lk:function(){return h}});var E=e(16738),j=e(32682),D=e(87967),P=e(25765),I=e(54876),T=e(6897),A=e(99832);const y={value:"Expected a value here: an object, an array, a string i\
n double quotes, a number, true, false or null.",name:"Expected a member name in double quotes here. Put the name in double quotes.",colon:'Expected ":" after the member name. Add it.',comma:'Expected\
 "," or the closing bracket here. Add the missing one, or escape a quote inside the text as \\".',end:"More text follows the JSON value. A document is one value: remove the rest.","closing-quote":"The\
 file ends inside a string: it was cut short. Write it again in full.",escape:'This backslash starts no JSON escape. Write a backslash as \\\\, or use "/" in a path.',"no-control":"A string holds a ra\
w line break or control character. Close the string, or write \\n or \\t."},v="The JSON is wrapped in a Markdown code fence. Remove the ``` lines and any text outside them.",f=[[/^\/[/*]|^#/,"JSON all\
ows no comment. Remove it."],[/^['\u2018\u2019]/,"JSON strings take double quotes, not single ones. Replace them."],[/^[\u201c\u201d]/,"This is a typographic quote. Replace it with a plain double quote."],[/^(?:-?Infinity|NaN)\b/,
"JSON has no NaN or Infinity. Write null or a string."],[/^(?:True|False|None|undefined)\b/,"JSON spells its words true, false and null. Use one of those."],[/^[\u00a0\u200b\u2028\u2029\ufeff]/,"There\
 is an invisible character here that JSON does not allow. Remove it."]];function l(w,o){const{offset:n,expected:x}=o,S=($,M=n)=>({message:$,offset:M});if(w.trim()==="")return S("The file is empty; exp\
ected a JSON document. Write it, or delete the file.",0);if((0,D.NS)(w))return S("The file is a Git LFS pointer, not the document. Store the document in git itself, outside LFS.",0);if(w.slice(0,2).includes(
"\0"))return S("The file has NUL bytes, as UTF-32 does, and UTF-16 with no byte order mark. Save it as UTF-8.",0);const C=w.search(/^(?:<{7}|>{7})(?: |$)/m);if(C!==-1)return S("The file holds merge-co\
nflict markers. Resolve the conflict.",C);const t=w.search(/^ {0,3}(?:```|~~~)/m);if(t!==-1&&x!=="no-control")return S(v,t);if(x==="escape"||x==="no-control"||x==="closing-quote")return S(y[x]);if(n>=
w.length)return S("The file ends before its JSON does: it was cut short. Write it again in full.");const s=w.slice(0,n).trimEnd(),b=w.slice(n,n+16);return s.endsWith(",")&&/^[\]}]/.test(b)?S("JSON all\
ows no trailing comma. Remove it.",s.length-1):/\d/.test(w[n-1]??"")&&/^[\d.eExX_]/.test(b)?S("This is not a JSON number. Write it in decimal with no leading zero, or put it in double quotes."):S(f.find(
([$])=>$.test(b))?.[1]??y[x])}const a=1e4,c={depth:`The JSON nests deeper than the limit of ${(0,j.zD)(P.lr)} levels. Flatten it.`,values:`The JSON holds more than the limit of ${(0,j.zD)(P.Ex)} value\
s. Split it into several documents.`},r={rule:"json/limit",message:`The file is larger than the limit of ${E.g>>20} MiB. Split it into several documents.`,pointer:""};function d(w){if(w.length>E.g)return{
problems:[r]};const o=(0,D.D4)(w);if("undecodable"in o){const x=`The file ${o.undecodable}. Save it as UTF-8.`;return i(o.readable,o.readable.length,"json/syntax",x)}const n=h(o.text);return"value"in n?
{json:{...o,...n,byteLength:w.length}}:n}function h(w){const o=(0,P.xP)(w);if("exceeds"in o)return i(w,o.offset,"json/limit",c[o.exceeds]);let n;try{n=JSON.parse(w)}catch{const{message:x,offset:S}=l(w,
(0,A.S)(w)??{offset:0,expected:"value"});return i(w,S,"json/syntax",x)}return m(n)!==o.members?{problems:p(w),lenient:n}:{value:n,jumps:o.jumps}}function m(w){if(typeof w!="object"||w===null)return 0;
let o=0;if(Array.isArray(w))for(const n of w)o+=m(n);else for(const n in w)o+=1+m(w[n]);return o}function p(w){const o=[],n=[];(0,A.S)(w,{repeatedMember(S,C){if(o.length===a)return;const t=`The member\
 ${(0,j.hD)(String(S.at(-1)))} appears twice in one object, and readers differ on which one counts. Keep one.`;o.push({rule:"json/duplicate-key",message:t,pointer:(0,I.xH)("",...S)}),n.push(C)}});const x=(0,T.
GN)(w,n);return o.map((S,C)=>({...S,position:x[C]}))}function i(w,o,n,x){return{problems:[{rule:n,message:x,pointer:"",position:(0,T.GN)(w,[o])[0]}]}}}),54876:(function(U,B,e){"use strict";e.d(B,{B_:function(){
return D},fK:function(){return P},xH:function(){return j}});var E=e(31980);function j(I,...T){const A=T.map(y=>typeof y=="number"?y:y.replaceAll("~","~0").replaceAll("/","~1"));return T.length===0?I:`${I}\
/${A.join("/")}`}function D(I){if(I==="")return[];if(!I.startsWith("/"))return null;const T=I.slice(1).split("/");return I.includes("~")?/~(?![01])/.test(I)?null:T.map(A=>A.replaceAll("~1","/").replaceAll(
"~0","~")):T}function P(I,T){let A=I;for(const y of T)if(Array.isArray(A))A=/^(?:0|[1-9]\d*)$/.test(y)?A[Number(y)]:void 0;else if((0,E.Gv)(A)&&Object.hasOwn(A,y))A=A[y];else return;return A}}),6897:(function(U,B,e){
"use strict";e.d(B,{GN:function(){return v},x5:function(){return f}});var E=e(81651),j=e(28393),D=e(54876);const P=l=>/^(?:0|[1-9]\d{0,8})$/.test(l)?Number(l):l;function I(l,a){const c={},r=a.map(h=>T(
c,(0,D.B_)(h)??[])),d=(0,j.AN)(l.text,0);return c.children&&A(l,d,c,!0),r.map(h=>h.findLast(m=>m.extent)?.extent??{name:d,start:d})}function T(l,a){let c=l;return a.map(P).map(r=>{c.children??=new Map;
const d=c.children.get(r)??{};return c.children.set(r,d),c=d,d})}function A(l,a,c,r){const{text:d}=l,h=d.charCodeAt(a);if(!c.children||h!==j.Hv&&h!==j.WL)return y(l,a);let m=c.children.size,p=(0,j.AN)(
d,a+1);for(let i=0;p<d.length&&d.charCodeAt(p)!==h+2;i++){const w=p;let o=i;if(h===j.Hv){const x=(0,j.t9)(d,p);o=P((0,j.eo)(d,p,x)),p=(0,j.AN)(d,(0,j.AN)(d,x)+1)}const n=c.children.get(o);if(n&&!n.extent){
n.extent={name:w,start:p};const x=--m===0&&r;if(p=A(l,p,n,x),x)return p}else p=y(l,p);p=(0,j.AN)(d,p),d.charCodeAt(p)===j.KE&&(p=(0,j.AN)(d,p+1))}return p+1}function y({text:l,jumps:a},c){const r=(0,E.
B)(a?.starts??[],c);if(a?.starts[r]===c)return a.ends[r]??c;let d=0;for(let h=c;h<l.length;h++){const m=l.charCodeAt(h);if(m===j.jA)h=(0,j.t9)(l,h)-1;else if(m===j.Hv||m===j.WL)d++;else if(m===j.rc||m===
j.wt){if(--d<=0)return d===0?h+1:h}else if(d===0&&(m===j.KE||m<=32))return h}return l.length}function v(l,a){const c=new Array(a.length);let r=1,d=0,h=l.indexOf(`
`);for(const[m,p]of[...a.entries()].sort((i,w)=>i[1]-w[1])){for(;h!==-1&&h<p;)r++,d=h+1,h=l.indexOf(`
`,d);c[m]={line:r,column:p-d+1}}return c}function f(l,a){const c=I(l,a.map(r=>r.pointer));return v(l.text,c.map((r,d)=>a[d]?.onName?r.name:r.start))}}),99832:(function(U,B,e){"use strict";e.d(B,{S:function(){
return T}});var E=e(28393);const j=/-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y,D=/true|false|null/y,P=/[^"\\\u0000-\u001f]*/y,I=/\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/y;function T(A,y={}){const v=[];let f=0,
l="end";function a(i){return l=i,!1}function c(i){return i.lastIndex=f,i.test(A)?(f=i.lastIndex,!0):!1}function r(i){return f=(0,E.AN)(A,f),A[f]!==i?!1:(f++,!0)}function d(){f++;do c(P);while(c(I));return A[f]===
"\\"?a("escape"):A[f]!=='"'?a(f<A.length?"no-control":"closing-quote"):(f++,!0)}function h(){if(r("}"))return!0;const i=new Set;do{f=(0,E.AN)(A,f);const w=f;if(A[f]!=='"')return a("name");if(!d())return!1;
const o=(0,E.eo)(A,w,(0,E.t9)(A,w));if(v.push(o),i.has(o)&&y.repeatedMember?.(v,w),i.add(o),!r(":"))return a("colon");if(!p())return!1;v.pop()}while(r(","));return r("}")||a("comma")}function m(){if(r(
"]"))return!0;let i=0;do{if(v.push(i++),!p())return!1;v.pop()}while(r(","));return r("]")||a("comma")}function p(){if(r("{"))return h();if(r("["))return m();if(A[f]==='"')return d();const i=f;return c(
j)?(y.number?.(A.slice(i,f),i),!0):c(D)||a("value")}return p()?(f=(0,E.AN)(A,f),f<A.length?{offset:f,expected:"end"}:null):{offset:f,expected:l}}}),14362:(function(U,B,e){"use strict";e.d(B,{bp:function(){
return I},fW:function(){return T},yS:function(){return A}});var E=e(32682),j=e(54876);const D={object:"an object",array:"an array",string:"a string",number:"a number",integer:"a whole number",boolean:"\
true or false",null:"null"},P={">=":"at least","<=":"at most",">":"more than","<":"less than"};function I(l){return typeof l=="string"?(0,E.hD)(l,60):Array.isArray(l)?"an array":typeof l=="object"&&l!==
null?"an object":String(l)}function T(l,a=""){const c=(0,j.B_)(a+l.instancePath)??[],d=c.slice(/^\d+$/.test(c.at(-4)??"")?-5:-4).map(h=>/^\d+$/.test(h)?`[${h}]`:`.${(0,E.Hk)(h,60)}`).join("");return d===
""?"The document":d.replace(/^\./,"")}function A(l,a,c){const r=T(l,c),{params:d,data:h}=l,m=l.propertyName===void 0?`${r} is`:`${r} has a member named`,p=(w,o=" Correct it.")=>`${m} ${I(h)}; expected\
 ${w}.${o}`,i=l.instancePath===""?void 0:l.parentSchema?.title;switch(l.keyword){case"required":case"dependencies":return`${r} lacks the required member "${d.missingProperty}". Add it.`;case"type":return p(
v(d.type),f(h,[d.type].flat()));case"const":return p(JSON.stringify(d.allowedValue));case"enum":{const w=d.allowedValues.filter(n=>n!==null),o=typeof h=="string"?a.didYouMean(h,w.map(String)):"";return p(
(0,E.KE)(w.map(I),"or",20),o||void 0)}case"pattern":return p(i??`text that matches ${d.pattern}`);case"format":return p(i??`a valid ${d.format}`);case"minimum":case"maximum":case"exclusiveMinimum":case"\
exclusiveMaximum":return p(`${P[d.comparison]} ${(0,E.zD)(d.limit)}`);case"minLength":return h===""?`${r} is empty; expected text. Fill it in.`:p(`${d.limit} characters or more`);case"maxLength":return`${r}\
 is longer than ${(0,E.hS)(d.limit,"character")}. Shorten it.`;case"minItems":return`${r} has ${y(h)}; expected at least ${d.limit}. Add what is missing.`;case"maxItems":return`${r} has ${y(h)}; expec\
ted at most ${d.limit}. Remove the rest.`;case"uniqueItems":return`${r} has the same item at [${d.j}] and [${d.i}]. Remove one.`;case"false schema":return`${r} is not allowed here. Remove it.`;default:
return p(i??`a value that meets its schema's "${l.keyword}"`)}}function y(l){return(0,E.hS)(Array.isArray(l)?l.length:0,"item")}function v(l){const a=[l].flat(),c=a.length>1?a.filter(r=>r!=="null"):a;
return(0,E.KE)(c.map(r=>D[r]??r),"or")}function f(l,a){return typeof l=="number"&&a.includes("string")?" Put it in double quotes.":typeof l=="string"&&/^-?\d+(?:\.\d+)?$/.test(l)&&(a.includes("integer")||
a.includes("number"))?" Remove the quotes.":void 0}}),12160:(function(U,B,e){"use strict";e.d(B,{Zt:function(){return r},eA:function(){return f},s7:function(){return c}});var E=e(31980),j=e(32682),D=e(
47446),P=e(54876),I=e(14362);const T=25e4,A=64,y=d=>`Validation stopped after ${(0,j.zD)(d)} errors; the rest of the document was not checked. Correct these first.`,v="Validation stopped at a value th\
at is too long to be matched against its pattern. Shorten it.";function f(d,h,m={}){const{errors:p,stopped:i}=a(d,h),w=i===void 0,o=new D.Suggester,n=[],x=p.filter(M=>M.keyword!=="if"&&M.keyword!=="pr\
opertyNames"),S=new Set(x.filter(M=>M.keyword==="required").map(l)),C=new Set;for(const M of x.filter(R=>R.keyword==="additionalProperties")){const R=M.params.additionalProperty,u=Object.keys(M.parentSchema?.
properties??{}),O=u.filter(W=>!Object.hasOwn(M.data,W)),g=o.nearest(R,O),V=g!==null&&S.has((0,P.xH)(M.instancePath,g));V&&C.add((0,P.xH)(M.instancePath,g));const L=g===null?`Remove it; the members are\
 ${(0,j.KE)(u,"and",20)}.`:`Did you mean "${g}"?`;t(M,`${(0,I.fW)(M,m.pointer)} has the unknown member ${(0,j.hD)(R)}. ${L}`,{rule:m.unknownMemberRule??"schema/invalid",onName:!0,...V&&{level:"error"}})}
for(const M of x)C.has(l(M))||t(M,(0,I.yS)(M,o,m.pointer),{});function t(M,R,u){const O=l(M);C.has(O)||(C.add(O),n.push({rule:"schema/invalid",message:m.explain?.(M)??R,pointer:(m.pointer??"")+(M.keyword===
"required"?M.instancePath:O),...M.propertyName!==void 0&&{onName:!0},...u}))}w||n.unshift({rule:"schema/invalid",message:i,pointer:m.pointer??""});const s=x.filter(M=>M.keyword!=="additionalProperties");
let b;function $(M){b??=[...new Set(s.map(u=>`${l(u).replace(/\/\d+(?=\/|$)/g,"")}/`))];const R=M.map(u=>`/${u}/`);return w&&!b.some(u=>R.some(O=>O.startsWith(u)||u.startsWith(O)))}return{problems:n,usable:w&&
s.length===0,isSound:$}}function l(d){const h=d.propertyName??d.params.additionalProperty??d.params.missingProperty;return h===void 0?d.instancePath:(0,P.xH)(d.instancePath,h)}function a(d,h){try{const m=d(
h)?[]:d.errors??[];return d.errors=null,{errors:m}}catch(m){if(Array.isArray(m))return{errors:m,stopped:y(m.length)};if(m instanceof RangeError)return{errors:[],stopped:v};throw m}}function c(d,h,m,p){
return{rule:"schema/unsupported-version",message:`The document declares version ${h}; this release reads ${m}. ${p}`,pointer:d}}function r(d,h,m="Write it in that version, or upgrade Evidence Check."){
const p=(0,E.Gv)(d)?d.schema:null,i=h.slice(0,h.lastIndexOf("/")+1);return typeof p!="string"||!p.startsWith(i)||p===h?null:c("/schema",(0,j.hD)(p),`"${h}"`,m)}}),11739:(function(U,B,e){"use strict";e.
d(B,{d:function(){return j}});var E=e(54876);function j(D,P){const I=[],T=[],A=new Set,y=l=>(0,E.xH)("",...T.slice(0,l));function v(l,a){if(typeof l=="string"){const c=P(l,T[a-1]??"");c!==null&&I.push(
{pointer:y(a),found:c})}else if(Array.isArray(l))for(let c=0;c<l.length;c++)T[a]=c,v(l[c],a+1);else if(typeof l=="object"&&l!==null)for(const c in l)T[a]=c,A.has(c)||f(c,a+1),v(l[c],a+1)}function f(l,a){
const c=P(l,l);c===null?A.add(l):I.push({pointer:y(a),onName:!0,found:c})}return v(D,0),I}}),6303:(function(U,B,e){"use strict";e.d(B,{Y:function(){return j},k:function(){return E}});const E=D=>"now"in
D,j=["moved","reformatted","minor-edit","context-changed","affected","stale"]}),93957:(function(U,B,e){"use strict";e.d(B,{b:function(){return j},z:function(){return E}});class E extends Error{name="C\
annotRun"}function j(D){return D instanceof Error?D.message:String(D)}}),31980:(function(U,B,e){"use strict";e.d(B,{Gv:function(){return E},S3:function(){return P},u_:function(){return j}});function E(I){
return typeof I=="object"&&I!==null&&!Array.isArray(I)}const j=I=>typeof I=="object"&&I!==null,D=[];function P(I){return Array.isArray(I)?I:D}}),40852:(function(U,B,e){"use strict";e.d(B,{I$:function(){
return E},TK:function(){return I},YT:function(){return j},qs:function(){return P}});const E=30,j={error:0,warning:1,notice:2},D={CRITICAL:0,HIGH:1,MATERIAL:1,MEDIUM:3,LOW:4};function P(T){return T?D[T.
severity]:2}function I({kind:T,wording_only:A}){return!A&&T!=="untracked"}}),987:(function(U,B,e){"use strict";e.d(B,{HY:function(){return j},aJ:function(){return E},eJ:function(){return D}});const E="\
.github/evidence-check.json",j=".evidence/reviews",D=P=>/\.json\.lock$/i.test(P)}),16738:(function(U,B,e){"use strict";e.d(B,{F:function(){return j},g:function(){return E}});const E=100*1024*1024,j=100}),
44707:(function(U,B,e){"use strict";e.d(B,{Dm:function(){return p},Ye:function(){return M},Zl:function(){return m}});var E=e(73024),j=e.n(E),D=e(76760),P=e.n(D),I=e(5492),T=e(60390),A=e(87967),y=e(93957),
v=e(31980),f=e(987),l=e(16738),a=e(34428),c=e(32682);const r=/"schema":\s*"evidence-check\.report\/|"driver":\s*\{\s*"name":\s*"Evidence Check"/,d=/\/\.git(?:attributes|ignore|\/(?:head|config|index|packed-refs|(?:refs|objects)\/.+))?$/,
h=/"(?:[^"\\\n]|\\.){1,4096}"/g;async function m({option:u,path:O,file:g},V){const L=i(g)??i(M(g))??await w(g,V);if(L)throw new y.z(`${u} would overwrite ${(0,c.hD)(O)}, which is ${L}. Name another fi\
le.`)}function p(u){const{history:O}=u,g=[];return O===null?{...u,renamedTo:g}:{...u,history:{...O,renames:async(...L)=>{const W=await O.renames(...L);for(const N of W.moved.values())g.push(N);return W}},
renamedTo:g}}function i(u){const O=u.replaceAll(D.sep,"/").toLowerCase();return O.endsWith(`/${f.aJ}`)?"the settings file":d.test(O)?"a file that git reads":(0,f.eJ)(O)?"a package's lock":O.includes(`\
/${f.HY}/`)?"in the folder of reviews":null}async function w(u,O){const{root:g,named:V=[],revisions:L,documents:W=[]}=O,N=b(u);if(N===null)return null;const F=(0,D.basename)(M(u)).toLowerCase(),se=k=>s(
(0,D.resolve)(g,k),u);if(V.some(se))return"a file that the command reads";const ae=$(u),{format:fe,json:ge}=new I.k({bytes:ae});if(fe)return`a document (${fe.name})`;const ce=ge!==null&&r.test(ae.toString(
"latin1"));if(!ce&&W.some(({path:k})=>se(k)))return"being checked";if(!ce&&L?.renamedTo.some(se))return"the new name of a cited file";const ie=k=>N.nlink>1n||(0,a.bV)(k).toLowerCase()===F,[X,te]=await Promise.
all([C(O),o(O)]),H=te.find(({path:k,versions:_})=>{const z=[...S(k),...X];return _.flatMap(x).map(a._L).filter(ie).some(J=>z.some(Z=>se((0,D.join)(Z,J))))});return H===void 0?null:`named in ${(0,c.hD)(
H.path)}`}async function o(u){const{root:O,revisions:g,documents:V=[]}=u,L=[g?.head,g?.base].filter(se=>se!=null),W=V.filter(({status:se})=>se!=="skipped").flatMap(({path:se,base_path:ae})=>[se,ae??se]),
N=(await Promise.all(L.map(se=>se.paths()))).flat(),F=new Set([...W.flatMap(se=>[se,(0,T.OU)(se)]),...t(O),...N.filter(se=>(0,a.UO)(se,f.HY))]);return Promise.all([...F].map(async se=>({path:se,versions:await n(
se,O,L)})))}async function n(u,O,g){const V=await Promise.all(g.map(W=>W.read(u))),L=[$((0,D.resolve)(O,u)),...V.flatMap(W=>"bytes"in W?[W.bytes]:[])];return L.filter((W,N)=>L.findIndex(F=>F.equals(W))===
N)}function x(u){const O=(0,A.D4)(u);return[...new Set(("text"in O?O.text:O.readable).match(h))].map(V=>R(()=>JSON.parse(V))??V.slice(1,-1))}function S(u){const O=(0,a.yS)(u);return O===""?[""]:[O,...S(
O)]}async function C({root:u,revisions:O}){const g=[O?.head,O?.base,O?.target].filter(L=>L!=null),V=(await n(f.aJ,u,g)).flatMap(L=>{const W=new I.k({bytes:L}).json?.value;return(0,v.Gv)(W)&&(0,v.Gv)(W.
roots)?Object.values(W.roots):[]});return[...new Set(V.map(String))]}function t(u){return(R(()=>(0,E.readdirSync)((0,D.join)(u,f.HY),{recursive:!0,encoding:"utf8"}))??[]).map(g=>`${f.HY}/${g}`)}function s(u,O){
const[g,V]=[b(u),b(O)];return g===null||V===null?!1:g.ino===0n?M(u)===M(O):g.dev===V.dev&&g.ino===V.ino}function b(u){const O=R(()=>(0,E.statSync)(u,{bigint:!0,throwIfNoEntry:!1}));return O?.isFile()?
O:null}function $(u){const O=b(u);return O&&O.size<=l.g&&R(()=>(0,E.readFileSync)(u))||Buffer.alloc(0)}function M(u){const O=(0,D.dirname)(u);return R(()=>E.realpathSync.native(u))??(O===u?u:(0,D.join)(
M(O),(0,D.basename)(u)))}function R(u){try{return u()}catch{return}}}),15299:(function(U,B,e){"use strict";e.d(B,{g:function(){return v},h:function(){return l}});var E=e(61286),j=e(31980),D=e(56604);const P=6,
I=30;function T(a){return a===null?null:typeof a=="string"?a.trim()===""?JSON.stringify(a):a:Array.isArray(a)&&a.length>0&&a.every(c=>typeof c=="string")?a.join(", "):JSON.stringify(a)}function A(a,c,r){
let[d,h]=[T(a),T(c)];return d===h&&([d,h]=[JSON.stringify(a),JSON.stringify(c)]),d!==null&&h!==null&&Math.max(d.length,h.length)>r&&([d,h]=(0,E.c)(d,h,r-I,I)),[d&&(0,D.cz)(d,r),h&&(0,D.cz)(h,r)]}function y({
before:a,after:c},r){return r<P&&[a,c].every(d=>[d].flat().some(j.Gv))}function v(a,c,r){const d=[];let h=0;for(const{field:m,before:p=null,after:i=null,withheld:w}of a.fields){const o=w?[]:[...(0,E.d)(
{field:m,before:p,after:i},y)];o.length===0&&h++<c&&d.push({field:m});for(const n of o)h++<c&&d.push({field:n.field,values:A(n.before,n.after,r)})}return{first:d,more:h-d.length}}const f=/^\w+[:-][0-9a-f]{16,}$/;
function l(a,c,r){const d=i=>[i].flat().every(w=>typeof w=="string"&&f.test(w)),h=a.fields.filter(({before:i,after:w})=>d(i)&&d(w)),m=a.fields.some(({field:i})=>i==="cites"),p=[...a.fields.filter(i=>!h.
includes(i)),...(m?[]:h).map(({field:i})=>({field:i,withheld:!0}))];return v({...a,fields:p},c,r)}}),38096:(function(U,B,e){"use strict";e.d(B,{S:function(){return y},z:function(){return v}});var E=e(
32682),j=e(46156),D=e(24086),P=e(22916);const I=5,T=50,A="Correct these lines. `evidence-check refresh FILE` writes the new path of a file or folder that moved.";function y(f,l,a){const c=[f,...l],r=c.
slice(0,T).map(({path:m,line:p,identity:i=""})=>`  - ${a({path:m??"",line:p})}: ${(0,j.D9)(i)}
`);c.length>T&&r.push(`  - \u2026 and ${(0,E.zD)(c.length-T)} more
`);const d=(0,E.hS)(c.length-I,"more mention"),h=r.slice(I).join("");return[`- **${(0,j.nv)(f.gone??"")}** ${(0,j.nv)(A)}
`,...r.slice(0,I),h&&`
  <details><summary>${d}</summary>

${h}
  </details>
`,`
  <sub>${(0,D.Iu)(f.level)} ${(0,j.D9)(f.rule)}</sub>
`].join("")}function v(f,l,a){f.write(2,[(0,P.Cr)(l.gone??""),(0,P.pj)(l.level),(0,P.r3)(l.rule)],2);for(const{path:c,line:r,column:d,identity:h=""}of[l,...a])f.write(4,[[`${c}:${r}:${d}`,"cyan"],(0,P.
pj)(h)],2);f.write(4,[(0,P.pj)(A)])}}),46156:(function(U,B,e){"use strict";e.d(B,{D9:function(){return a},RF:function(){return d},nv:function(){return r},p0:function(){return c},p7:function(){return l}});
var E=e(56604),j=e(51822);const D=/[^\s|`<>[\]()"\\]+|[|`<>[\]\\]/g,P=/[@$]|#\w|:\/\/|www\.|:[\w+-]{1,60}:|(?<![a-z\d])gh-\d|(?<![\w-])(?=[a-f]{0,39}\d)(?=\d{0,39}[a-f])[\da-f]{7,40}(?![\w-])/i,I=/[*~&]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^#/gu,
T=/[.,;]$/,A=new Map([["&","&amp;"],["<","&lt;"],[">","&gt;"],["`","&#96;"],["|","\\|"],["[","\\["],["]","\\]"],["\\","\\\\"]]);function y(h){return P.test(h)?T.test(h)?`\`${h.slice(0,-1)}\`${h.at(-1)}`:
`\`${h}\``:A.get(h)??h.replace(I,m=>A.get(m)??`\\${m}`)}function v(h){return h.replace(D,y)}function f(h){return h.replace(/^[-+=]/,"\\$&").replace(/^(\d{1,9})([.)])(?= |$)/,"$1\\$2")}function l(h){return f(
v((0,E.wh)(h).trim()))}function a(h){return(0,E.wh)(h).replace(/[^|`]+|[|`]/g,m=>m==="|"||m==="`"?y(m):`\`${m}\``)}function c(h,m){const p=(h.join(`
`).match(/`+/g)??[]).reduce((w,{length:o})=>Math.max(w,o),2),i="`".repeat(p+1);return[i+m,...h.map(E.wh),i]}function r(h){const m=(0,E.wh)(h).trim().split(/("[^"]*"|(?<!\S)`[^`]+`(?![^\s.,;:)]))/),p=(i,w)=>w%
2===1&&i.startsWith("`");return f(m.map((i,w)=>p(i,w)?a(i.slice(1,-1)):v(i)).join(""))}function d(h,m,p){const i=m&&/\.(?:md|markdown|mdx|rst|adoc|csv|tsv|ipynb)$/i.test(h)?"?plain=1":"",w=m?`#L${m}${p&&
p>m?`-L${p}`:""}`:"";return`${(0,j.O)(h)}${i}${w}`}}),24086:(function(U,B,e){"use strict";e.d(B,{GW:function(){return P},Iu:function(){return l},Pv:function(){return D},TJ:function(){return f},co:function(){
return y},lt:function(){return T},pG:function(){return v}});var E=e(56604),j=e(51595);const D={changed:"changed",added:"added",removed:"removed",not_examined:"not examined",newly_examined:"newly exami\
ned",untracked:"untracked"},P=Object.keys(D),I=/(?:coverage|structure|evidence|data|ss|us)$/;function T(a){const c=(0,E.wh)(a).replace(/([a-z])([A-Z])/g,"$1 $2").replaceAll("_"," ").toLowerCase();return I.
test(c)?[`${c} entry`,`${c} entries`]:c.endsWith("s")?[c.replace(/ies$/,"y").replace(/(ch|sh|ss|x)es$|s$/,"$1"),c]:[c,`${c}s`]}function A({finding:a,fields:c}){return c.some(({field:r,before:d})=>r===
"severity"&&String(d).toUpperCase()===a?.severity)}function y(a){const{kind:c,wording_only:r,restated:d}=a;return c!=="changed"?D[c]:r?"reworded":"fields"in a&&A(a)?"downgraded":d?"restated":D[c]}function v(a){
return`${l(y(a))} ${T(a.collection)[0]}`}function f({finding:a,name:c,identity:r}){return a?(0,j.f$)(a):c.trim()===""?r??"(no name)":c}function l(a){return a.charAt(0).toUpperCase()+a.slice(1)}}),6357:(function(U,B,e){
"use strict";e.d(B,{IQ:function(){return f},JN:function(){return n},W4:function(){return d},ZE:function(){return A},hD:function(){return v},nl:function(){return y},oA:function(){return o},rI:function(){
return a},rm:function(){return S},rr:function(){return x},zs:function(){return c}});var E=e(62634),j=e(40852),D=e(32682),P=e(24086),I=e(42465),T=e(51595);function A({section:C,example:t},s=t){return C===
"doubt"?s?.finding&&s.level==="notice"?"harmless":"doubts":C==="decision"?"decisions":C==="folded"?(s?.level??"notice")==="notice"?"harmless":"problems":s?.finding?"detected":"problems"}function y(C){
return C.leads?"decisions":(0,j.TK)(C)?"changed":C.kind==="untracked"?"untracked":"reworded"}const v=C=>"diagnostic"in C&&C.diagnostic.finding||C.change?.finding;function f(C){return C.change?.headline===
void 0?(0,j.qs)(v(C)):-1}function l(C,t){const s=R=>j.YT["diagnostic"in R?R.diagnostic.level:"notice"],b=R=>+(s(R)===j.YT.error),$=R=>+("diagnostic"in R&&R.diagnostic.accept!==void 0),M=R=>+("diagnost\
ic"in R&&R.diagnostic.suspect===!0);return b(t)-b(C)||f(C)-f(t)||s(C)-s(t)||M(t)-M(C)||$(t)-$(C)}function a(C){const{rule:t,level:s,origin:b,detail:$,cited:M,causes:R,edit:u,accept:O,finding:g}=C;if(g||
O===void 0||(0,T.RM)(C)||!(R??u))return null;const V=u?.split(`
`).filter(L=>/^[-+]/.test(L));return JSON.stringify([t,s,b,$,R??M,V])}function c(C){const t=(0,E.$z)(C,s=>"diagnostic"in s&&(s.diagnostic.gone??a(s.diagnostic))||s);return Array.from(t.values(),([s,...b])=>{
const $=b.flatMap(M=>"diagnostic"in M?M.diagnostic:[]);return $.length===0?s:{...s,alike:$}})}const r=()=>({entries:[],total:0});function d(C){const t=new Set(C.diagnostics.map(({path:L})=>L)),s=({path:L,
status:W,changes:N,unchecked:F})=>W==="accepted"&&N.length+F.length===0&&!t.has(L),b={rules:(0,I.Y)(C),blocking:r(),doubts:r(),decisions:r(),detected:r(),problems:r(),harmless:r(),inherited:r(),changed:[],
reworded:r(),untracked:r(),unchecked:C.documents.flatMap(({path:L,unchecked:W})=>W.map(N=>({...N,path:L}))),notes:[...w(C).map(L=>({path:null,text:L})),...C.documents.flatMap(L=>i(L).map(W=>({path:L.path,
text:W})))],quiet:C.documents.filter(s).map(({path:L})=>L)},$=h(b,C);for(const L of m(b,C))$.add(L);for(const L of C.documents)p(b,L,$);const{blocking:M,doubts:R,decisions:u,detected:O,problems:g,inherited:V}=b;
for(const{entries:L}of[M,R,u,O,g,V])L.sort(l);return b}function h(C,{diagnostics:t,documents:s}){const b=new Map(s.map(({path:R,changes:u})=>[R,(0,E.$z)(u.filter(j.TK),({identity:O})=>O)])),$=new Map(
C.rules.map(R=>[R.name,R])),M=new Set;for(const R of t){const{rule:u,level:O,blocking:g,origin:V,path:L,identity:W}=R;if(V==="inherited"&&O==="notice")continue;const N=V==="inherited"?"inherited":A($.
get(u),R),F=W!==void 0&&(N==="decisions"||N==="detected"),[se,ae]=F&&b.get(L??"")?.get(W)||[],fe=se!==void 0&&ae===void 0&&!M.has(se);fe&&M.add(se);const ge=C[g?"blocking":N];ge.entries.push(fe?{diagnostic:R,
change:se}:{diagnostic:R}),!g&&N!=="inherited"&&ge.total++}for(const R of C.rules)C.blocking.total+=R.blocking,C.inherited.total+=R.inherited,C[A(R)].total+=R.unlisted;return M}function m({decisions:C},{
documents:t}){const s=(M,R,u)=>JSON.stringify([M,R,u]),b=(...M)=>M.every(({length:R})=>R<=T.VZ),$=new Set(C.entries.flatMap(M=>{const{path:R=null,statements:u=[]}="diagnostic"in M?M.diagnostic:{};return u.
flatMap(({before:O,text:g})=>O!==void 0&&b(O,g)?s(R,O,g):[])}));return t.flatMap(({path:M,changes:R})=>R.filter(({restated:u,fields:O})=>u&&O.length>0&&O.every(({before:g,after:V})=>$.has(s(M,g,V)))))}
function p(C,t,s){const b=t.omitted_changes??[],$=b.filter(u=>y(u)==="changed"),M={document:t,omitted:$,entries:[],total:0},R={...C,changed:M};for(const u of t.changes){if(s.has(u))continue;const O=R[y(
u)];O.entries.push({document:t,change:u}),O.total++}for(const u of b)R[y(u)].total+=u.count;M.entries.sort((u,O)=>P.GW.indexOf(u.change.kind)-P.GW.indexOf(O.change.kind)||f(u)-f(O)),M.total>0&&C.changed.
push(M)}function i(C){const{path:t,base_path:s,omitted_diagnostics:b,omitted_changes:$=[]}=C,M=$.reduce((u,{count:O})=>u+O,0),R=(u,O)=>u>0?[`${(0,D.hS)(u,`more ${O} is`,`more ${O}s are`)} counted, not\
 listed.`]:[];return[...C.notes,...C.status==="refused"?["Refused whole, so nothing in it counts and no changes are listed."]:[],...s!==null&&s!==t?[`Compared with ${s}.`]:[],...R(b,"diagnostic"),...R(
M,"change")]}function w({notes:C,counts:t,conclusion:s}){return s==="success"&&t.errors>0?[...C,"Errors do not block, because `fail_on` is `never`."]:C}function o({blocking:C,doubts:t,decisions:s,detected:b,
problems:$,changed:M}){return[C,t,s,b,$,...M].some(({total:R})=>R>0)}function n({blocking:C,doubts:t,decisions:s,detected:b,problems:$}){const M=({entries:u})=>u.flatMap(O=>"diagnostic"in O?O.diagnostic:
[]),R=[t,s,b,$].flatMap(M);return[...M(C),...R.sort((u,O)=>j.YT[u.level]-j.YT[O.level])]}function x({rules:C,harmless:t}){const s=(0,E.$z)(t.entries,({diagnostic:b})=>b.rule);return C.flatMap(b=>{const $=s.
get(b.name)??[],M=$.length+b.unlisted;return $.length===0?[]:{entries:$,total:M,label:(0,I.i)(M,b)}})}function S({document:C,change:t}){const s=t.line===null&&t.base_line!==null;return s?{path:C.base_path??
C.path,line:t.base_line,atBase:s}:{path:C.path,line:t.line,atBase:s}}}),22916:(function(U,B,e){"use strict";e.d(B,{Cr:function(){return T},dI:function(){return y},pj:function(){return I},r3:function(){
return A}});var E=e(57336),j=e.n(E),D=e(32682),P=e(56604);const I=v=>[v,null],T=v=>[v,"bold"],A=v=>[v,"dim"];class y{options;lines=[];colours;constructor(f){this.options=f,this.colours=j().createColors(
f.colour)}write(f,l,a=0){const c=l.map(([h,m])=>[(0,P.wh)(h).trim(),m]).filter(([h])=>h!==""),r=c.map(([h])=>h).join(" ");if(r==="")return;let d=0;for(const h of this.options.wrap?.(r,f+a)??[r]){const m=r.
indexOf(h,d),p=" ".repeat(d===0?f:f+a);d=m+h.length,this.lines.push(p+this.coloured(c,m,d))}}coloured(f,l,a){const c=[];let r=0;for(const[d,h]of f){const m=(0,P.pq)(d.slice(Math.max(l-r,0),Math.max(a-
r,0)));m!==""&&c.push(h===null?m:this.colours[h](m)),r+=d.length+1}return c.join(" ")}diff(f,l){for(const a of l){const c=a[0]==="-"?"red":a[0]==="+"?"green":"dim";this.lines.push(" ".repeat(f)+this.colours[c](
(0,P.wh)(a)))}}gap(){this.lines.length>0&&this.lines.at(-1)!==""&&this.lines.push("")}heading(f,l){this.gap(),this.write(0,[T(`${f} (${(0,D.zD)(l)})`)])}cut(f,l="more"){f>0&&this.write(2,[A(`\u2026 and ${(0,D.
zD)(f)} ${l}; see \`--format json\`.`)])}list(f,l,a,c){if(l.length!==0){this.heading(f,l.length);for(const r of l.slice(0,a))c(r);this.cut(l.length-a)}}toString(){return`${this.lines.join(`
`)}
`}}}),42465:(function(U,B,e){"use strict";e.d(B,{Y:function(){return D},i:function(){return P}});var E=e(62634),j=e(32682);function D(I){const T=(0,E.$z)(I.diagnostics,({rule:A})=>A);return Object.entries(
I.rules).map(([A,{headline:y,section:v,blocking:f,...l}])=>{const a=T.get(A)??[],c=a.filter(m=>m.blocking&&m.origin==="inherited").length,r=Math.max(c,f-l.introduced),d=l.introduced-(f-r),h=a.filter(m=>!m.
blocking&&m.origin==="introduced");return{name:A,headline:y,section:v,blocking:f,introduced:d,inherited:l.inherited-r-(l.inherited_notices??0),unlisted:d-h.length,example:h[0]}})}function P(I,{name:T,
headline:[A=T,y=A]}){return(0,j.hS)(I,A,y)}}),37865:(function(U,B,e){"use strict";e.d(B,{renderText:function(){return R}});var E=e(62634),j=e(32682),D=e(24086),P=e(6357),I=e(22916),T=e(56604),A=e(15299),
y=e(38096),v=e(51595);const f=8,l={error:"red",warning:"yellow",notice:"cyan"},a={changed:["~","yellow"],added:["+","green"],removed:["-","red"],not_examined:["?","cyan"],newly_examined:["*","cyan"],untracked:[
"?","dim"]},c=u=>`run \`evidence-check ${u}\``;function r(u,...O){return[u,...O.filter(g=>g!==null)].join(":")}function d(u,O){"diagnostic"in O?O.diagnostic.gone&&O.alike?(0,y.z)(u,O.diagnostic,O.alike):
p(u,O):i(u,O)}function h({path:u,line:O,column:g,level:V,rule:L,blocking:W,origin:N},F){return[[u===null?"":r(u,O,O===null?null:g),F],[V,l[V]],(0,I.r3)(L),(0,I.r3)(W&&N==="inherited"?v._u:"")]}function m(u,O,g){
g?.rationale&&u.write(O,[(0,I.pj)((0,T.cz)(g.rationale,v.VZ))])}function p(u,{diagnostic:O,change:g,alike:V=[]}){const{message:L,detail:W=L,cited:N,causes:F,edit:se,finding:ae,decision:fe,identity:ge}=O,
ce=(0,v._v)([O,...V]);if(fe&&(0,v.lH)(O)){const te=(0,I.r3)(N?r(N.path,N.start_line):"");u.write(2,[...ce.map(({text:H})=>(0,I.Cr)((0,T.cz)(H,v.VZ))),(0,I.pj)((0,v.II)(fe)),te],2);return}const ie=ae!==
void 0||ce.length>0,X=(te,H="")=>u.write(2,[(0,I.Cr)(te),(0,I.r3)(H)],2);ie||u.write(2,h(O,"bold"),2),ae&&X((0,v.f$)(ae),ge),m(u,4,ae);for(const{kind:te,text:H,before:k}of ce)X((0,T.cz)(H,v.VZ),`(${te}\
)`),k!==void 0&&u.write(4,[(0,I.r3)("Before this change:"),(0,I.pj)((0,T.cz)(k,v.VZ))]);u.write(4,[(0,I.pj)(W)]);for(const{path:te,start_line:H,end_line:k}of F??(N?[N]:[]))u.write(4,[(0,I.r3)("see"),[
r(te,H),"cyan"],(0,I.r3)(k>H?`(to line ${k})`:"")]);!N&&ae?.place&&u.write(4,[(0,I.r3)("see"),[ae.place,"cyan"]]),se&&u.diff(6,se.split(`
`)),g&&w(u,4,g),fe&&u.write(4,[(0,I.pj)((0,v.II)(fe))]),u.write(4,[(0,I.pj)((0,v.sk)(O,c,V)??"")]),ie&&u.write(4,h(O,"dim"),2)}function i(u,O){const{change:g}=O,{path:V,line:L,atBase:W}=(0,P.rm)(O),[N,
F]=a[g.kind],se=[[`${N} ${(0,D.co)(g)}`,F],(0,I.pj)((0,D.lt)(g.collection)[0]),(0,I.Cr)((0,v.dW)(g)?"":(0,D.TJ)(g)),(0,I.pj)(g.finding?.place?`at ${g.finding.place}`:""),(0,I.pj)(g.note===void 0?"":`(${g.
note})`),(0,I.r3)(W?`(was at ${r(V,L)})`:`(${r(V,L)})`)];u.write(2,se,4),m(u,6,g.finding),w(u,6,g)}function w(u,O,g){const{first:V,more:L}=(0,A.h)(g,f,v.VZ);for(const{field:W,values:N}of V){const[F,se]=[
N?.[0]??"(none)",N?.[1]??"(none)"],ae=(0,I.r3)(`${W}:`);N===void 0?u.write(O,[(0,I.r3)(`${W} differs`)]):F.length+se.length<=v.LV?u.write(O,[ae,[F,"red"],(0,I.r3)("\u2192"),[se,"green"]],2):(u.write(O,
[ae]),u.write(O+2,[[`- ${F}`,"red"]],2),u.write(O+2,[[`+ ${se}`,"green"]],2))}for(const W of(0,v.lk)(L))u.write(O,[(0,I.r3)(W)])}var o=e(92309);const n=100,x=50,S=25,C=20,t=10;function s(u,O,{entries:g,
total:V},L){if(g.length===0)return;u.heading(O,V);const W=g.slice(0,L);for(const N of(0,P.zs)(W))d(u,N);u.cut(V-W.length)}function b(u,O){for(const{document:V,entries:L,omitted:W,total:N}of O.slice(0,
C)){u.heading(`Changes in ${V.path}`,N);for(const[F,se]of(0,E.$z)(L,({change:ae})=>ae.kind)){for(const fe of se.slice(0,S))d(u,fe);const ae=W.reduce((fe,ge)=>fe+(ge.kind===F?ge.count:0),0);u.cut(Math.
max(se.length-S,0)+ae,`more ${D.Pv[F]}`)}}const g=O.slice(C);g.length!==0&&(u.gap(),u.cut(g.reduce((V,{total:L})=>V+L,0),`more in ${(0,j.hS)(g.length,"other document")}`))}function $(u,O,g){u.gap();for(const{
label:V,entries:L,total:W}of(0,P.rr)(O)){if(g==="audit"){s(u,(0,D.Iu)(V.replace(/^\S+ /,"")),{entries:L,total:W},n);continue}const N=L.flatMap(({diagnostic:{cited:F}})=>F?r(F.path,F.start_line):[]);u.
write(0,[(0,I.r3)(N.length===0?V:`${V}: ${(0,j.KE)([...new Set(N)],"and",3)}`)],2)}}function M(u,O,g){u.write(2,[(0,I.r3)(O===null?"":`${O}:`),(0,I.pj)(g)],2)}function R(u,O){const g=new I.dI(O),V=(0,P.
W4)(u);for(const N of["blocking","doubts","decisions","detected","problems"])s(g,v.Ac[N],V[N],n),N==="doubts"&&g.write(2,[(0,I.r3)((0,v.kZ)(V.doubts.entries,c)??"")]),N==="detected"&&g.write(2,[(0,I.r3)(
(0,v.WP)(V.detected.entries,c)??"")]);b(g,V.changed),((0,P.oA)(V)||u.mode==="audit")&&$(g,V,u.mode),s(g,"Wording only",V.reworded,t),s(g,"Untracked, with no identity to compare by",V.untracked,t),s(g,
"Inherited from the base",V.inherited,t),g.list("Not checked",V.unchecked,x,({path:N,pointer:F,reason:se})=>M(g,`${N} ${F}`.trim(),se)),g.list("Notes",V.notes,x,({path:N,text:F})=>M(g,N,F)),g.gap(),V.
quiet.length>0&&V.harmless.total===0&&g.write(0,[(0,I.r3)(`Nothing to report in ${(0,j.KE)(V.quiet,"and",t)}.`)]),g.gap();const L=(0,P.JN)(V)[0]??V.inherited.entries[0]?.diagnostic;L&&g.write(0,[(0,I.
r3)(`For a rule's reason and remedy: \`evidence-check explain ${L.rule}\``)]);const W=u.conclusion==="failure"?["Failed:","red"]:["Passed:","green"];return g.write(0,[W,(0,I.Cr)((0,o.z)(u,V))]),g.toString()}}),
92309:(function(U,B,e){"use strict";e.d(B,{z:function(){return x}});var E=e(62634),j=e(40852),D=e(32682),P=e(56604),I=e(24086),T=e(6357),A=e(42465);const y=120,v=2,f=3,l="document/none-found";function a(S,C,t){
const[s]=t,b=s?(0,T.IQ)(s):(0,j.qs)(),$=s&&(0,T.hD)(s)?.severity;if(!$||!/^\S+ finding/.test(S))return{text:S,count:C,rank:b};const M=t.filter(u=>(0,T.hD)(u)?.severity===$).length,R=$.toLowerCase();return{
text:M===C?S.replace(" ",` ${R} `):`${S} (${(0,D.zD)(M)} ${R})`,count:C,rank:b}}const c=(S,C)=>S.rank-C.rank,r=({change:S})=>S?.headline!==void 0;function d({blocking:S,decisions:C}){const t=[...S.entries,
...C.entries].filter(r);return Array.from((0,E.$z)(t,({change:s})=>s?.headline??""),([s,{length:b}])=>({text:b>1?`${s} in ${(0,D.hS)(b,"document")}`:s,count:b,rank:-1}))}function h(S,C){const s=S[C].entries.
filter(M=>"diagnostic"in M),b=(0,E.$z)(s,({diagnostic:M})=>M.rule),$=new Map(S.rules.map(M=>[M.name,M]));return[...new Set([...b.keys(),...$.keys()])].flatMap(M=>{const R=$.get(M);if(!R||M===l)return[];
const u=b.get(M)??[],g=(C==="blocking"?R.blocking:u.length+((0,T.ZE)(R)===C?R.unlisted:0))-u.filter(r).length;return g===0?[]:[a((0,A.i)(g,R),g,u)]})}const m=S=>`${(0,I.co)(S)} ${S.collection}`;function p(S,C){
const s=[...S.flatMap(b=>"document"in b&&!r(b)?b:[]),...C.map(b=>({change:b}))];return Array.from((0,E.$z)(s,({change:b})=>m(b)).values(),b=>{const $=b.reduce((u,{change:O})=>u+("count"in O?O.count:1),
0),{change:M}=b[0],R=b.filter(u=>"document"in u).sort((u,O)=>(0,T.IQ)(u)-(0,T.IQ)(O));return a(`${(0,D.hS)($,...(0,I.lt)(M.collection))} ${(0,I.co)(M)}`,$,R)})}function i(S){const C=h(S,"blocking");if(C.
length<=v)return C.map(({text:$})=>$);const[t,...s]=C,b=s.reduce(($,M)=>$+M.count,0);return[t?.text??"",(0,D.hS)(b,"other blocking problem")]}function w(S,C){const t=L=>C.filter(W=>(0,T.nl)(W)===L),s=[
...d(S),...h(S,"doubts"),...h(S,"decisions"),...p(S.decisions.entries,t("decisions")),...h(S,"detected")].sort(c),b=new Set([...S.blocking.entries,...S.detected.entries].map(({change:L})=>L&&m(L))),$=L=>!b.
has(m(L)),M=p(S.changed.flatMap(({entries:L})=>L.filter(({change:W})=>$(W))),t("changed").filter($)),R=h(S,"problems"),u=S.problems.entries[0]?.diagnostic.level,g=u==="error"?[R,s,M]:[s,...u==="notice"?
[M,R]:[R,M]],V=Math.max(s.length+(u==="error"?R.length:0),f);return{texts:g.flat().map(({text:L})=>L),most:V}}function o(S,C){const t=S.documents.filter(s=>s.status!=="skipped");return S.mode==="audit"?
[`No problems found in ${(0,D.hS)(S.quiet_documents??t.length,"document")}`]:t.some(({status:s})=>s==="refused")?["No new problems"]:S.quiet_documents?["No mentions broken"]:C>0?[]:["No substantive ch\
anges"]}function n(S,C){const t=C.filter(b=>b.restated&&(0,T.nl)(b)==="reworded"),s=S.reworded.entries.filter(({change:b})=>b.restated);return t.reduce((b,{count:$})=>b+$,s.length)}function x(S,C=(0,T.
W4)(S)){const t=S.documents.flatMap(W=>W.omitted_changes??[]),s=n(C,t),b=!S.quiet_documents&&S.documents.every(({status:W})=>W==="skipped"),$=!(0,T.oA)(C),M=[...i(C),...b?["No documents found"]:$?o(S,
s):[]],R=[...s>0?[`${(0,D.hS)(s,"statement")} reworded`]:[],...$&&C.inherited.total>0?[(0,D.hS)(C.inherited.total,"inherited problem")]:[],...S.counts.unchecked>0?[`${(0,D.zD)(S.counts.unchecked)} unc\
hecked`]:[]],u=h(C,"harmless").map(({text:W})=>W),{texts:O,most:g}=$?{texts:u,most:u.length}:w(C,t),V=W=>{const N=[...M,...O.slice(0,W)].join(", ");return[W<O.length?`${N} and more`:N,...R].filter(Boolean).
join(", ")};let L=g;for(;L>1&&V(L).length>y;)L--;return(0,P.wh)(V(L))}}),51595:(function(U,B,e){"use strict";e.d(B,{Ac:function(){return P},BB:function(){return y},II:function(){return i},LV:function(){
return D},RM:function(){return v},VZ:function(){return j},WP:function(){return h},ZO:function(){return m},_u:function(){return I},_v:function(){return c},dW:function(){return p},f$:function(){return A},
fu:function(){return d},kZ:function(){return a},lH:function(){return r},lk:function(){return T},sk:function(){return l}});var E=e(32682);const j=400,D=50,P={blocking:"Blocking",doubts:"May no longer b\
e true",decisions:"Decided in this change",detected:"New findings",problems:"Other problems"},I="(inherited, in a document that this change edits)",T=w=>w>0?[`\u2026 and ${(0,E.hS)(w,"more field")}`]:
[];function A({severity:w,title:o}){return`${o} (${w.toLowerCase()})`}function y({statements:w=[],finding:o}){return w.filter(({text:n})=>n!==o?.title)}const v=({accept:w})=>w?.endsWith(" --at PATH:ST\
ART-END")===!0;function f(w,o){return`${o(`dismiss ${w} --reason false-positive --note "Why"`)} (or \`--reason accepted-risk\`)`}function l(w,o,n=[]){const{accept:x,drop:S,dismiss:C,resolve:t,finding:s,
blocking:b}=w;if(C!==void 0&&b)return`To leave it as it is, ${f(C,o)}.`;const $=S===void 0?"":` If it no longer exists, ${o(`drop ${S}`,"in a clone")}.`;if(x===void 0)return $&&`If it is elsewhere, co\
rrect its row.${$}`;const M=t===void 0?"":`If it is fixed, ${o(`resolve ${t}`)}. `,R=s?`${M}If it still applies`:`If ${n.length>0?"they are":"it is"} still true`,u=o(`accept ${[w,...n].map(O=>O.accept).
join(" ")}`);return v(w)?`${R}, say where its evidence is now: ${u}.${$}`:`${R}, ${u}.`}function a(w,o){const n=w.filter(({diagnostic:t})=>t.accept&&!v(t)&&t.statements?.some(({kind:s})=>s==="claim")),
x=w.some(({diagnostic:t})=>t.accept&&t.statements?.[0]?.kind==="sentence"),S="To correct a sentence, rewrite it in its file.";if(n.length===0)return x?S:null;const C=n.length===1?n[0]?.diagnostic.accept:
"ID";return`To correct a claim, ${o(`accept ${C} --statement "What is true now"`,"in a clone")}.${x?` ${S}`:""}`}function c(w){const o=w.flatMap(y);return w.length===1?o:[...new Map(o.map(n=>[`${n.kind}\
 ${n.text}`,n])).values()]}const r=({decision:w,statements:o})=>w?.model===!0&&!o?.some(({before:n})=>n!==void 0);function d(w){const o=w.split(`
`);return o.at(-1)?.startsWith("\u2026")?{lines:o.slice(0,-1),rest:o.at(-1)}:{lines:o}}function h(w,o){const[n,x]=w.flatMap(({diagnostic:S})=>S.dismiss??[]);return n===void 0?null:x===void 0?`To dismi\
ss it, ${f(n,o)}.`:`To dismiss one, ${f("ID",o)}.`}function m({restated:w,name:o,fields:n},x){const S=n.find(C=>C.field===x)?.after;return w===!0&&typeof S=="string"&&(S===o||o.endsWith("\u2026")&&S.startsWith(
o.slice(0,-1)))}const p=w=>w.fields.some(({field:o})=>m(w,o));function i({by:w,model:o,reason:n,until:x,note:S}){const C=[n?.replace("-"," "),w&&(o?`decided by the model ${w}`:`in the name of ${w} (no\
t verified)`),x&&`until ${x}`].filter(Boolean);if(C.length===0&&!S)return"";const t=C.join(", ").replace(/^./,s=>s.toUpperCase())||"Note";return S?`${t}: ${(0,E.hD)(S,j)}`:`${t}.`}}),92652:(function(U,B,e){
"use strict";e.d(B,{Ap:function(){return y},Le:function(){return T},ts:function(){return A}});var E=e(34428);const j={python:"py pyi pyw",javascript:"js jsx mjs cjs",typescript:"ts mts cts",tsx:"tsx",
go:"go",rust:"rs",java:"java",kotlin:"kt kts","c-sharp":"cs",cpp:"c h cc cpp cxx c++ hh hpp hxx h++ ipp inl",ruby:"rb rake gemspec ru",php:"php phtml",bash:"sh bash",yaml:"yaml yml",json:"json jsonc",
toml:"toml",hcl:"hcl tf tfvars tofu nomad"},D={python:/\bpython/,javascript:/\bnode\b/,ruby:/\bruby/,php:/\bphp/,bash:/\b(?:ba|da)?sh\b/},P=new Map(Object.entries(j).flatMap(([v,f])=>f.split(" ").map(
l=>[l,v]))),I=v=>/\.([^.]+)$/.exec((0,E.bV)(v))?.[1]?.toLowerCase()??"";function T(v,f=""){const l=I(v);if(l!=="")return P.get(l);const[a]=/^#!.{0,200}/.exec(f)??[""];return Object.entries(D).find(([,
c])=>c.test(a))?.[0]}const A=v=>v==="typescript"||v==="tsx"?"javascript":v;function y(v){const f=I(v);return A(P.get(f)??`.${f}`)}}),16830:(function(U,B,e){"use strict";e.d(B,{NF:function(){return D},
Wm:function(){return P}});let E;const j="grammars";function D(I){E=I}function P(I){if(E===void 0)throw new Error("Call useGrammarsOf before parsing.");return`${E}/${j}/${I}`}}),78312:(function(U,B,e){
"use strict";e.d(B,{Hn:function(){return P},OD:function(){return D},eY:function(){return v}});var E=e(56916),j=e(42532);function D(f){if(/^\w+$/.test(f))return P(f);const[l=""]=f.replace(/(?<=^|\.|^func )\((?:\w+ )?\*?([^()[\]]{1,200})(?:\[[^()]{0,200}\])?\)[. ]/g,
"$1.").replace(/^<([^<> ]{1,200}) as [^<>]{1,200}>/,"$1").replace(/^[(<[]|[(<[][^()<>[\]]{0,200}[)>\]](?=\.|::|#)/g,"").split(/[(<[]|:\s|\s(?:=|extends|implements)\s/,1);return P(l)}function P(f){return/^[a-z]\w*$/i.
test(f)&&f!=="prototype"?[f]:((f.trim().split(/\s+/).findLast(I)??"").match(/~?[\p{L}\p{M}\p{N}_$-]+[?!=]?/gu)??[]).filter(a=>I(a)&&a!=="prototype")}const I=f=>/[\p{L}\p{N}_$]/u.test(f),T=new Map([["v\
ar","variable"],["local","locals"]]);function A(f,l){let a=l.length;for(const c of f.toReversed().map(P)){if(a===0)return l.length;for(const r of c.reverse()){const d=l[--a]??"";if(r!==d&&r!==T.get(d))
return 0}}return a===l.length?0:l.length-a+.5}function y(f,l){const a=f.reduce((c,r)=>Math.max(c,l(r)),0);return f.filter(c=>l(c)===a)}function v(f,l){const a=(0,E.HK)(({names:m,shortNames:p=m})=>Math.
max(A(m,l),A(p,l))),c=y(f.filter(a),m=>Math.floor(a(m))),r=y(c,({kind:m})=>+(!m||m==="variable"||m==="prototype")),d=y(y(r,a),({isPrototype:m})=>+!m),h=[];for(const m of d){const p=h.at(-1);(!p||!(0,j.
g)(p,m))&&h.push(m)}return h}}),20835:(function(U,B,e){"use strict";e.d(B,{ZJ:function(){return A},iw:function(){return y},uK:function(){return T}});var E=e(4573),j=e.n(E);const D=128,P=56320,I=/[\udc80-\udcff]+/gu;
function T(v){if((0,E.isUtf8)(v))return v.toString();const f=Buffer.alloc(v.length*2);let l=0;for(let a=0,c=0;a<v.length;a=c){const r=v[a]<D;for(;c<v.length&&v[c]<D===r;)c++;const d=v.subarray(a,c);if((0,E.
isUtf8)(d))l+=f.write(d.toString(),l,"utf16le");else for(const h of d)l=f.writeUInt16LE(P+h,l)}return f.toString("utf16le",0,l)}function A(v){if(v.isWellFormed())return Buffer.from(v);const f=Buffer.alloc(
Buffer.byteLength(v));let l=0,a=0;for(const{0:c,index:r}of v.matchAll(I))l+=f.write(v.slice(a,r),l),l+=f.write(c,l,"latin1"),a=r+c.length;return f.subarray(0,l+f.write(v.slice(a),l))}function y(v){return v.
replace(I,f=>Buffer.from(f,"latin1").toString("hex").replace(/../g,"\\x$&"))}}),38242:(function(U,B,e){"use strict";e.d(B,{E$:function(){return M},L4:function(){return $},XF:function(){return E}});const E="\
[redacted]",j=/^[$<{[(%*.\u2026:]|^\W*$|^(.)\1*$|x{4}|\*{3}|\.{3}/i,D=/^(?:(?:your|my|the|an?|some|db|user)[-_]?)?(?:pass(?:word|wd)?|pwd?|secret|token|key|api[-_]?key|value|redacted|placeholder|example|hidden|masked|null|none|nil|true|false|undefined|string|required|optional)(?:[-_]?here)?$|^your[-_]/i,
P=/^[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+$/,I=/^[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+$|^[A-Za-z_][\w.]*[([]|^(?:https?|arn|vault):/,T=/^(?:access|refresh|id|auth|api|reset|session|csrf)[-_]?token$|^x-[a-z-]+$/i,A=/^[a-z\d._-]*(?:\/[a-z\d._-]+){2,}$/,
y=/^(?:[a-z]+[-_])*(?:argon2|pbkdf2|oauth2?|sha-?\d|aes-?\d|rsa-?\d|[ehpr]s\d{3}|ed25519|base64|x\.?509|uuid)/i,v=/^v?\d+(?:-\d+)?-?[a-z]+(?:-[a-z]+)*$/i,f=R=>j.test(R)||D.test(R)||P.test(R),l=R=>!f(R)&&
![I,T,A].some(u=>u.test(R)),a=R=>l(R)&&/[a-z]/i.test(R)&&/\d/.test(R)&&!y.test(R)&&!v.test(R)&&!/^[\w.-]*(?:\/[\w.-]+)+\.[a-z]{1,5}(?::[\d-]+)?$/.test(R),c=R=>!/x{8}|X{8}/.test(R),r=R=>c(R)&&/\d/.test(
R)&&/[A-Z]/.test(R),d="(?:pass(?:word|wd|phrase)|pwd|(?:db|smtp|admin|user)_pass)",h=`(?:${d}|secret|token|(?:api|access|secret|private|account|signing|encryption)[-_ ]?key)`,m="(?! (?:header|cookie|f\
ield|column|claim|(?:query )?param|(?:environment )?variable))",p=R=>`([^\\s"'\`,;&]{${R-1},2048}[^\\s"'\`,;&.)])`,i=(R,u)=>({name:"a secret in an assignment",pattern:new RegExp(R,"gi"),isSecret:u}),w=(R,u,O=c)=>({
name:R,pattern:u,isSecret:O}),o=[{name:"a private key",pattern:/-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----[\s\S]*/g},w("a private key",/(AGE-SECRET-KEY-1[A-Z0-9]{58})/g),w("a GitHub token",
/(gh[pousr]_[A-Za-z0-9]{30,255}|github_pat_\w{22,255})/g),w("a GitLab token",/(gl(?:pat|ptt|rt|dt)-[\w-]{20,255})/g),w("an AWS access key",/(?<![A-Za-z0-9])((?:AKIA|ASIA)[A-Z0-9]{16})(?![A-Za-z0-9])/g),
w("a Slack token",/(x(?:ox[abeprs]|app)-\d[A-Za-z0-9-]{9,255})/g),w("a Slack webhook",/(hooks\.slack\.com\/services\/T\w{5,20}\/B\w{5,20}\/\w{16,64})/g),w("a Stripe key",/(?<![A-Za-z0-9])((?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,255})/g),
w("a model provider key",/(?<![A-Za-z0-9])((?:sk-|gsk_|xai-|pplx-)[\w-]{20,255})/g,R=>r(R)||/-[a-f0-9]{32}/.test(R)),w("a Google key",/(AIza[\w-]{35}|GOCSPX-[\w-]{24,64}|ya29\.[\w-]{30,512})/g),w("a p\
ackage registry token",/(npm_[A-Za-z0-9]{36}|pypi-Ag[\w-]{40,512}|dckr_pat_[\w-]{24,64})/g),w("a Hugging Face token",/(?<![A-Za-z0-9])(hf_[A-Za-z0-9]{34,64})/g),w("a SendGrid key",/(SG\.[\w-]{20,24}\.[\w-]{39,50})/g),
w("a provider token",/(shp(?:at|ss|ca|pa)_[a-f0-9]{32}|do[opr]_v1_[a-f0-9]{64}|hvs\.[\w-]{24,255})/g),w("a provider token",/((?:lin_api_|ntn_|sbp_|glsa_|sntry[su]_|ATATT3|dp\.pt\.)[\w=-]{36,255})/g),w(
"a provider token",/(sq0(?:atp|csp)-[\w-]{22,43}|PMAK-[a-f0-9]{24}-[a-f0-9]{34}|NRAK-[A-Z0-9]{27})/g),w("a provider token",/(?<![A-Za-z0-9])((?:dapi|SK)[a-f0-9]{32})(?![A-Za-z0-9])/g),{name:"a JSON We\
b Token",pattern:/(?<![\w-])eyJ[\w-]{7,4096}\.[\w-]{8,16384}\.[\w-]{0,2048}/g},w("an authorization header",/(?:[Bb]earer|Basic) ([\w+/.~-]{16,2048}={0,2})/g,R=>(r(R)||/^[a-f0-9]{32,}$/.test(R))&&a(R)),
{name:"a password in a URL",pattern:/:\/\/[^\s:/@]{0,256}:([^\s/]{1,256})@/g,isSecret:R=>!f(R)},i(`${h}["']?[ \\t]{0,8}(?::=|=>|[=:])[ \\t]{0,8}["'\`]([^\\s"'\`]{4,2048})["'\`]${m}`,l),i(`${d}[ \\t]{0,\
8}=[ \\t]{0,8}["']([^\\n"']{4,256})["']`,l),i(`${d} = ${p(6)}(?=;|\\r?\\n|$)`,l),i(`(?<![:\\w])${d}:(?!:)${p(6)}`,a),i(`${d}=(?!=)${p(4)}`,l),i(`${h}=(?!=)${p(8)}`,l),i(`${h}["']?(?:[ \\t]{0,8}=[ \\t]{0\
,8}|[ \\t]{0,8}:[ \\t]{1,8})${p(6)}`,a)],n=R=>(x.test(R)||s(R))&&S.test(R),x=/[=:]|-----/,S=/[_-]|A[KS]IA|AIza|ATATT|SK[a-f\d]|dapi|hooks\.slack|(?:ya29|SG|hvs|dp)\.|eyJ|bearer |basic |:\/\/|pass|pwd|secret|token|key/i,
C=15,t=Uint8Array.from({length:128},(R,u)=>Number(/[\w+~-]/.test(String.fromCharCode(u))));function s(R){for(let u=0;u+C<=R.length;){let O=u+C-1;for(;O>=u&&t[R.charCodeAt(O)]===1;)O--;if(O<u)return!0;
u=O+1}return!1}function*b(R,u){for(const O of R.matchAll(u.pattern)){const g=O[1]??O[0];if(u.isSecret?.(g)===!1)continue;const V=O.index+O[0].lastIndexOf(g);yield[V,V+g.length]}}function $(R){return n(
R)?o.find(u=>R.search(u.pattern)!==-1&&!b(R,u).next().done)?.name??null:null}function M(R){if($(R)===null)return R;const u=o.flatMap(V=>[...b(R,V)]).sort((V,L)=>V[0]-L[0]);let O="",g=0;for(const[V,L]of u)
V>=g&&(O+=`${R.slice(g,V)}${E}`),g=Math.max(g,L);return O+R.slice(g)}}),34428:(function(U,B,e){"use strict";e.d(B,{Gy:function(){return l},Iw:function(){return A},TE:function(){return P},UO:function(){
return f},_L:function(){return D},bV:function(){return v},cm:function(){return T},o1:function(){return I},yS:function(){return y}});const E=/\\|\/\/|\/$|(?:^|\/)\.\.?(?:\/|$)/,j=/^(?:[/\\]|~[\w.-]*(?:[/\\]|$)|[a-z]:|file:)/i;
function D(a){if(!E.test(a))return a;const c=[];for(const r of a.split(/[/\\]/))r===".."&&c.length>0&&c.at(-1)!==".."?c.pop():r!==""&&r!=="."&&c.push(r);return c.join("/")}function P(a){return j.test(
a)?"is absolute":a.includes("..")&&/^\.\.(?:\/|$)/.test(D(a))?'climbs out with ".."':null}function I(a,c){if(j.test(c))return null;const r=D(a===""?c:`${a}/${c}`);return r===".."||r.startsWith("../")?
null:r}function T(a,c){return a===""?c:`${a}/${c}`}function A(a,c){return f(c,a)?c.slice(a===""?0:a.length+1)||".":D(`../${A(y(a),c)}`)}function y(a){return a.slice(0,Math.max(a.lastIndexOf("/"),0))}function v(a){
return a.slice(a.lastIndexOf("/")+1)}function f(a,c){return c===""||a===c||a.startsWith(`${c}/`)}function l(a,c){return c===null?a:`${a}:${c.start}${c.end===c.start?"":`-${c.end}`}`}}),32682:(function(U,B,e){
"use strict";e.d(B,{Hk:function(){return D},KE:function(){return A},X:function(){return v},hD:function(){return P},hS:function(){return I},r7:function(){return y},zD:function(){return T}});var E=e(38242);
const j=24e3;function D(f,l){const a=f.slice(0,l+j),c=(0,E.E$)(a).toWellFormed();return c.length<=l&&f.length<=l+j?c:`${c.slice(0,l-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}function P(f,l=120){return`\
"${D(f,l).replace(/\s*[\r\n]\s*/g," ")}"`}function I(f,l,a=`${l}s`){return`${T(f)} ${f===1?l:a}`}function T(f){return String(f).replace(/\B(?=(\d{3})+$)/g,",")}function A(f,l="and",a=12){const c=f.length>
a?[...f.slice(0,a),`${T(f.length-a)} more`]:f;return c.length<2?c.join(""):`${c.slice(0,-1).join(", ")} ${l} ${c.at(-1)}`}function y(f){return/^[\w./:@=+-]+$/.test(f)?f:`'${f.replaceAll("'","'\\''")}'`}
function v(f,l){return f<l?-1:+(f>l)}}),56604:(function(U,B,e){"use strict";e.d(B,{RU:function(){return v},cz:function(){return f},pq:function(){return A},wh:function(){return y}});var E=e(20835),j=e(
53231);const D=/[\t\n\v\f\r\u0085\u2028\u2029]+/g,P=(0,j.x)(String.raw`[\p{Cc}\p{Cs}]|(?![\ufe0f\u200c\u200d])[\p{Cf}\p{DI}]|(?<![^\p{ASCII}\s\p{C}\p{DI}]\ufe0f?)[\ufe0f\u200c\u200d]`,"gu"),I=/^[ -~]*$/;
function T(l){return l.replace(/[\s\S]/g,a=>`\\u${a.charCodeAt(0).toString(16).padStart(4,"0")}`)}function A(l){return l.replace(/^(\s*):(?=:)/,"$1: ").replaceAll("##[","## [")}function y(l){return A(
I.test(l)?l:(0,E.iw)(l).replace(D," ").replace(P(),T))}function v(l){return`${JSON.stringify(l,null,2).replace(/[\u007f-\u009f\u00ad\u061c\u200b-\u200f\u2028-\u202e\u2060-\u206f\ufeff]/g,T).replaceAll(
"##[","##\\u005b")}
`}function f(l,a){return l.length<=a?l:`${l.slice(0,a-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}}),47446:(function(U,B,e){"use strict";e.r(B),e.d(B,{Suggester:function(){return I}});var E=e(21916),j=e(
32682);const D=2e5,P=200;class I{comparisonsLeft=D;nearest(y,v){if(y.length>P)return null;const f=y.toLowerCase();let l=null,a=Math.min(Math.floor((y.length+1)/3),3);for(const c of v){if(this.comparisonsLeft--<=
0)return null;if(c===y||Math.abs(c.length-y.length)>a)continue;const r=T(f,c.toLowerCase());if(!(r>a)&&(l=c,a=r-1,a<0))break}return l}didYouMean(y,v){const f=this.nearest(y,v);return f===null?"":` Did\
 you mean ${(0,j.hD)(f)}?`}}function T(A,y){const v=(0,E.Io)(A,y);if(v!==2||A.length!==y.length)return v;let f=0;for(;A[f]===y[f];)f++;return A[f]===y[f+1]&&A[f+1]===y[f]&&A.slice(f+2)===y.slice(f+2)?
1:2}}),53231:(function(U,B,e){"use strict";e.d(B,{x:function(){return j}});var E=e(56916);const j=(D,P)=>(0,E.Oo)(()=>new RegExp(D,P))}),51822:(function(U,B,e){"use strict";e.d(B,{O:function(){return E}});
function E(j){return encodeURIComponent(j.toWellFormed()).replace(/[!'()*~]/g,D=>`%${D.charCodeAt(0).toString(16).toUpperCase()}`).replaceAll("%2F","/")}}),21916:(function(U,B){"use strict";var e;e=!0,
B.Io=e=void 0;var E=new Uint32Array(65536),j=function(T,A){for(var y=T.length,v=A.length,f=1<<y-1,l=-1,a=0,c=y,r=y;r--;)E[T.charCodeAt(r)]|=1<<r;for(r=0;r<v;r++){var d=E[A.charCodeAt(r)],h=d|a;d|=(d&l)+
l^l,a|=~(d|l),l&=d,a&f&&c++,l&f&&c--,a=a<<1|1,l=l<<1|~(h|a),a&=h}for(r=y;r--;)E[T.charCodeAt(r)]=0;return c},D=function(T,A){for(var y=A.length,v=T.length,f=[],l=[],a=Math.ceil(y/32),c=Math.ceil(v/32),
r=0;r<a;r++)l[r]=-1,f[r]=0;for(var d=0;d<c-1;d++){for(var h=0,m=-1,p=d*32,i=Math.min(32,v)+p,w=p;w<i;w++)E[T.charCodeAt(w)]|=1<<w;for(var r=0;r<y;r++){var o=E[A.charCodeAt(r)],n=l[r/32|0]>>>r&1,x=f[r/
32|0]>>>r&1,S=o|h,C=((o|x)&m)+m^m|o|x,t=h|~(C|m),s=m&C;t>>>31^n&&(l[r/32|0]^=1<<r),s>>>31^x&&(f[r/32|0]^=1<<r),t=t<<1|n,s=s<<1|x,m=s|~(S|t),h=t&S}for(var w=p;w<i;w++)E[T.charCodeAt(w)]=0}for(var b=0,$=-1,
M=d*32,R=Math.min(32,v-M)+M,w=M;w<R;w++)E[T.charCodeAt(w)]|=1<<w;for(var u=v,r=0;r<y;r++){var o=E[A.charCodeAt(r)],n=l[r/32|0]>>>r&1,x=f[r/32|0]>>>r&1,S=o|b,C=((o|x)&$)+$^$|o|x,t=b|~(C|$),s=$&C;u+=t>>>
v-1&1,u-=s>>>v-1&1,t>>>31^n&&(l[r/32|0]^=1<<r),s>>>31^x&&(f[r/32|0]^=1<<r),t=t<<1|n,s=s<<1|x,$=s|~(S|t),b=t&S}for(var w=M;w<R;w++)E[T.charCodeAt(w)]=0;return u},P=function(T,A){if(T.length<A.length){var y=A;
A=T,T=y}return A.length===0?T.length:T.length<=32?j(T,A):D(T,A)};B.Io=P;var I=function(T,A){for(var y=1/0,v=0,f=0;f<A.length;f++){var l=P(T,A[f]);l<y&&(y=l,v=f)}return A[v]};e=I}),57336:(function(U){let B=process||
{},e=B.argv||[],E=B.env||{},j=!(E.NO_COLOR||e.includes("--no-color"))&&(!!E.FORCE_COLOR||e.includes("--color")||B.platform==="win32"||(B.stdout||{}).isTTY&&E.TERM!=="dumb"||!!E.CI),D=(T,A,y=T)=>v=>{let f=""+
v,l=f.indexOf(A,T.length);return~l?T+P(f,A,y,l)+A:T+f+A},P=(T,A,y,v)=>{let f="",l=0;do f+=T.substring(l,v)+y,l=v+A.length,v=T.indexOf(A,l);while(~v);return f+T.substring(l)},I=(T=j)=>{let A=T?D:()=>String;
return{isColorSupported:T,reset:A("\x1B[0m","\x1B[0m"),bold:A("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:A("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),italic:A("\x1B[3m","\x1B[23m"),underline:A("\x1B[4m",
"\x1B[24m"),inverse:A("\x1B[7m","\x1B[27m"),hidden:A("\x1B[8m","\x1B[28m"),strikethrough:A("\x1B[9m","\x1B[29m"),black:A("\x1B[30m","\x1B[39m"),red:A("\x1B[31m","\x1B[39m"),green:A("\x1B[32m","\x1B[39m"),
yellow:A("\x1B[33m","\x1B[39m"),blue:A("\x1B[34m","\x1B[39m"),magenta:A("\x1B[35m","\x1B[39m"),cyan:A("\x1B[36m","\x1B[39m"),white:A("\x1B[37m","\x1B[39m"),gray:A("\x1B[90m","\x1B[39m"),bgBlack:A("\x1B[4\
0m","\x1B[49m"),bgRed:A("\x1B[41m","\x1B[49m"),bgGreen:A("\x1B[42m","\x1B[49m"),bgYellow:A("\x1B[43m","\x1B[49m"),bgBlue:A("\x1B[44m","\x1B[49m"),bgMagenta:A("\x1B[45m","\x1B[49m"),bgCyan:A("\x1B[46m",
"\x1B[49m"),bgWhite:A("\x1B[47m","\x1B[49m"),blackBright:A("\x1B[90m","\x1B[39m"),redBright:A("\x1B[91m","\x1B[39m"),greenBright:A("\x1B[92m","\x1B[39m"),yellowBright:A("\x1B[93m","\x1B[39m"),blueBright:A(
"\x1B[94m","\x1B[39m"),magentaBright:A("\x1B[95m","\x1B[39m"),cyanBright:A("\x1B[96m","\x1B[39m"),whiteBright:A("\x1B[97m","\x1B[39m"),bgBlackBright:A("\x1B[100m","\x1B[49m"),bgRedBright:A("\x1B[101m",
"\x1B[49m"),bgGreenBright:A("\x1B[102m","\x1B[49m"),bgYellowBright:A("\x1B[103m","\x1B[49m"),bgBlueBright:A("\x1B[104m","\x1B[49m"),bgMagentaBright:A("\x1B[105m","\x1B[49m"),bgCyanBright:A("\x1B[106m",
"\x1B[49m"),bgWhiteBright:A("\x1B[107m","\x1B[49m")}};U.exports=I(),U.exports.createColors=I}),42613:(function(U){"use strict";U.exports=require("assert")}),20181:(function(U){"use strict";U.exports=require(
"buffer")}),35317:(function(U){"use strict";U.exports=require("child_process")}),76982:(function(U){"use strict";U.exports=require("crypto")}),72250:(function(U){"use strict";U.exports=require("dns")}),
24434:(function(U){"use strict";U.exports=require("events")}),79896:(function(U){"use strict";U.exports=require("fs")}),91943:(function(U){"use strict";U.exports=require("fs/promises")}),58611:(function(U){
"use strict";U.exports=require("http")}),65692:(function(U){"use strict";U.exports=require("https")}),73339:(function(U){"use strict";U.exports=require("module")}),69278:(function(U){"use strict";U.exports=
require("net")}),34589:(function(U){"use strict";U.exports=require("node:assert")}),16698:(function(U){"use strict";U.exports=require("node:async_hooks")}),4573:(function(U){"use strict";U.exports=require(
"node:buffer")}),31421:(function(U){"use strict";U.exports=require("node:child_process")}),37540:(function(U){"use strict";U.exports=require("node:console")}),77598:(function(U){"use strict";U.exports=
require("node:crypto")}),53053:(function(U){"use strict";U.exports=require("node:diagnostics_channel")}),40610:(function(U){"use strict";U.exports=require("node:dns")}),78474:(function(U){"use strict";
U.exports=require("node:events")}),73024:(function(U){"use strict";U.exports=require("node:fs")}),51455:(function(U){"use strict";U.exports=require("node:fs/promises")}),37067:(function(U){"use strict";
U.exports=require("node:http")}),32467:(function(U){"use strict";U.exports=require("node:http2")}),77030:(function(U){"use strict";U.exports=require("node:net")}),48161:(function(U){"use strict";U.exports=
require("node:os")}),76760:(function(U){"use strict";U.exports=require("node:path")}),643:(function(U){"use strict";U.exports=require("node:perf_hooks")}),41792:(function(U){"use strict";U.exports=require(
"node:querystring")}),57075:(function(U){"use strict";U.exports=require("node:stream")}),46466:(function(U){"use strict";U.exports=require("node:stream/promises")}),58500:(function(U){"use strict";U.exports=
require("node:timers/promises")}),41692:(function(U){"use strict";U.exports=require("node:tls")}),73136:(function(U){"use strict";U.exports=require("node:url")}),57975:(function(U){"use strict";U.exports=
require("node:util")}),73429:(function(U){"use strict";U.exports=require("node:util/types")}),78877:(function(U){"use strict";U.exports=require("node:v8")}),75919:(function(U){"use strict";U.exports=require(
"node:worker_threads")}),38522:(function(U){"use strict";U.exports=require("node:zlib")}),70857:(function(U){"use strict";U.exports=require("os")}),16928:(function(U){"use strict";U.exports=require("p\
ath")}),2203:(function(U){"use strict";U.exports=require("stream")}),13193:(function(U){"use strict";U.exports=require("string_decoder")}),53557:(function(U){"use strict";U.exports=require("timers")}),
64756:(function(U){"use strict";U.exports=require("tls")}),52018:(function(U){"use strict";U.exports=require("tty")}),87016:(function(U){"use strict";U.exports=require("url")}),39023:(function(U){"use\
 strict";U.exports=require("util")}),32584:(function(U,B){"use strict";B.$=m;const e={additionalProperties:!1,title:"Evidence package",definitions:{evidenceKey:{pattern:"\\S",title:"text that is not b\
lank",type:"string"},entity:{additionalProperties:!1,type:"object",required:["key","name","type","description"],properties:{key:{pattern:"\\S",title:"text that is not blank",type:"string"},name:{pattern:"\
\\S",title:"text that is not blank",type:"string"},repository_path:{type:["string","null"]},fully_qualified_name:{type:["string","null"]},external_id:{type:["string","null"]},evidence:{type:["array","\
null"],items:{$ref:"#/definitions/evidenceKey"}},type:{pattern:"\\S",title:"text that is not blank",type:"string"},description:{pattern:"\\S",title:"text that is not blank",type:"string"}}},relation:{
additionalProperties:!1,type:"object",required:["type","from","to"],properties:{type:{pattern:"\\S",title:"text that is not blank",type:"string"},from:{pattern:"\\S",title:"text that is not blank",type:"\
string"},to:{pattern:"\\S",title:"text that is not blank",type:"string"},description:{type:["string","null"]},evidence:{type:["array","null"],items:{$ref:"#/definitions/evidenceKey"}}}},step:{additionalProperties:!1,
type:"object",required:["type"],properties:{type:{pattern:"\\S",title:"text that is not blank",type:"string"},description:{type:["string","null"]},condition:{type:["string","null"]},evidence:{type:["a\
rray","null"],items:{$ref:"#/definitions/evidenceKey"}},children:{type:["array","null"],items:{$ref:"#/definitions/step"}}}}},type:"object",required:["schema","protocol_version","scan_job_id","generat\
ed_by","source","coverage","entities"],properties:{$schema:{type:["string","null"]},schema:{const:"1adk.evidence-package/1",type:"string"},protocol_version:{const:"1",type:"string"},scan_job_id:{pattern:"\
\\S",title:"text that is not blank",type:"string"},generated_by:{additionalProperties:!1,type:"object",required:["agent","version"],properties:{agent:{pattern:"\\S",title:"text that is not blank",type:"\
string"},version:{pattern:"\\S",title:"text that is not blank",type:"string"}}},source:{additionalProperties:!1,type:"object",required:["kind","title","revision"],properties:{kind:{pattern:"\\S",title:"\
text that is not blank",type:"string"},title:{pattern:"\\S",title:"text that is not blank",type:"string"},revision:{pattern:"^[0-9a-fA-F]{7,64}$",title:"a commit id of 7 to 64 hex digits, as `git rev-\
parse HEAD` prints",type:"string"}}},coverage:{minItems:1,type:"array",items:{additionalProperties:!1,type:"object",required:["scope","status"],properties:{scope:{pattern:"\\S",title:"text that is not\
 blank",type:"string"},status:{pattern:"^(?:[Cc][Oo][Mm][Pp][Ll][Ee][Tt][Ee]|[Pp][Aa][Rr][Tt][Ii][Aa][Ll]|[Nn][Oo][Tt][ _-][Cc][Oo][Vv][Ee][Rr][Ee][Dd]|[Uu][Nn][Kk][Nn][Oo][Ww][Nn])$",examples:["COMPL\
ETE","PARTIAL","NOT_COVERED","UNKNOWN"],type:"string"},excluded:{type:["array","null"],items:{pattern:"\\S",title:"text that is not blank",type:"string"}},note:{type:["string","null"]}}}},limitations:{
type:["array","null"],items:{pattern:"\\S",title:"text that is not blank",type:"string"}},entities:{type:"array",items:{$ref:"#/definitions/entity"}},structure:{type:["array","null"],items:{additionalProperties:!1,
type:"object",required:["view","parent","child"],properties:{view:{pattern:"^(?:[Aa][Pp][Pp][Ll][Ii][Cc][Aa][Tt][Ii][Oo][Nn]|[Bb][Uu][Ss][Ii][Nn][Ee][Ss][Ss]|[Oo][Rr][Gg][Aa][Nn][Ii][Zz][Aa][Tt][Ii][O\
o][Nn]|[Dd][Ee][Pp][Ll][Oo][Yy][Mm][Ee][Nn][Tt]|[Dd][Aa][Tt][Aa])$",examples:["APPLICATION","BUSINESS","ORGANIZATION","DEPLOYMENT","DATA"],type:"string"},parent:{pattern:"\\S",title:"text that is not \
blank",type:"string"},child:{pattern:"\\S",title:"text that is not blank",type:"string"},evidence:{type:["array","null"],items:{$ref:"#/definitions/evidenceKey"}}}}},relations:{type:["array","null"],items:{
$ref:"#/definitions/relation"}},interfaces:{type:["array","null"],items:{additionalProperties:!1,type:"object",required:["key","name","purpose","provider","operations"],properties:{key:{pattern:"\\S",
title:"text that is not blank",type:"string"},name:{pattern:"\\S",title:"text that is not blank",type:"string"},repository_path:{type:["string","null"]},fully_qualified_name:{type:["string","null"]},external_id:{
type:["string","null"]},evidence:{type:["array","null"],items:{$ref:"#/definitions/evidenceKey"}},purpose:{pattern:"\\S",title:"text that is not blank",type:"string"},provider:{pattern:"\\S",title:"te\
xt that is not blank",type:"string"},consumers:{type:["array","null"],items:{pattern:"\\S",title:"text that is not blank",type:"string"}},protocol:{type:["string","null"]},operations:{type:"array",items:{
additionalProperties:!1,type:"object",required:["name"],properties:{name:{pattern:"\\S",title:"text that is not blank",type:"string"},description:{type:["string","null"]},behaviour:{additionalProperties:!1,
type:["object","null"],properties:{authentication:{type:["string","null"]},authorization:{type:["string","null"]},timeout:{type:["string","null"]},retry:{type:["string","null"]},idempotency:{type:["st\
ring","null"]}}},algorithm:{additionalProperties:!1,type:["object","null"],required:["name","steps"],properties:{name:{pattern:"\\S",title:"text that is not blank",type:"string"},steps:{type:"array",items:{
$ref:"#/definitions/step"}}}},evidence:{type:["array","null"],items:{$ref:"#/definitions/evidenceKey"}}}}}}}},data_objects:{type:["array","null"],items:{additionalProperties:!1,type:"object",required:[
"key","name","description"],properties:{key:{pattern:"\\S",title:"text that is not blank",type:"string"},name:{pattern:"\\S",title:"text that is not blank",type:"string"},repository_path:{type:["strin\
g","null"]},fully_qualified_name:{type:["string","null"]},external_id:{type:["string","null"]},evidence:{type:["array","null"],items:{$ref:"#/definitions/evidenceKey"}},description:{pattern:"\\S",title:"\
text that is not blank",type:"string"}}}},representations:{type:["array","null"],items:{additionalProperties:!1,type:"object",required:["key","name","data_object"],properties:{key:{pattern:"\\S",title:"\
text that is not blank",type:"string"},name:{pattern:"\\S",title:"text that is not blank",type:"string"},repository_path:{type:["string","null"]},fully_qualified_name:{type:["string","null"]},external_id:{
type:["string","null"]},evidence:{type:["array","null"],items:{$ref:"#/definitions/evidenceKey"}},data_object:{pattern:"\\S",title:"text that is not blank",type:"string"},holder:{pattern:"\\S",title:"\
text that is not blank",type:["string","null"]},format:{type:["string","null"]},fields:{type:["array","null"],items:{additionalProperties:!1,type:"object",required:["name"],properties:{name:{pattern:"\
\\S",title:"text that is not blank",type:"string"},type:{type:["string","null"]},description:{type:["string","null"]}}}}}}},data_flows:{type:["array","null"],items:{additionalProperties:!1,type:"objec\
t",required:["data_object","from","to"],properties:{data_object:{pattern:"\\S",title:"text that is not blank",type:"string"},from:{pattern:"\\S",title:"text that is not blank",type:"string"},to:{pattern:"\
\\S",title:"text that is not blank",type:"string"},interface:{pattern:"\\S",title:"text that is not blank",type:["string","null"]},description:{type:["string","null"]},evidence:{type:["array","null"],
items:{$ref:"#/definitions/evidenceKey"}}}}},mappings:{type:["array","null"],items:{additionalProperties:!1,type:"object",required:["from","to","description"],properties:{from:{pattern:"\\S",title:"te\
xt that is not blank",type:"string"},to:{pattern:"\\S",title:"text that is not blank",type:"string"},description:{pattern:"\\S",title:"text that is not blank",type:"string"},fields:{type:["array","nul\
l"],items:{additionalProperties:!1,type:"object",required:["from","to"],properties:{from:{pattern:"\\S",title:"text that is not blank",type:"string"},to:{pattern:"\\S",title:"text that is not blank",type:"\
string"},description:{type:["string","null"]}}}},evidence:{type:["array","null"],items:{$ref:"#/definitions/evidenceKey"}}}}},evidence:{type:["array","null"],items:{additionalProperties:!1,type:"objec\
t",required:["key","path","summary"],properties:{key:{pattern:"\\S",title:"text that is not blank",type:"string"},path:{pattern:"\\S",title:"text that is not blank",type:"string"},symbol:{type:["strin\
g","null"]},start_line:{minimum:1,type:["integer","null"]},end_line:{minimum:1,type:["integer","null"]},summary:{pattern:"\\S",title:"text that is not blank",type:"string"}}}},claims:{type:["array","n\
ull"],items:{additionalProperties:!1,if:{not:{required:["perspective"],properties:{perspective:{pattern:"^(?:[Oo][Bb][Ss][Ee][Rr][Vv][Ee][Dd]|[Dd][Ee][Cc][Ll][Aa][Rr][Ee][Dd])$",examples:["OBSERVED","\
DECLARED"],type:"string"}}}},else:{required:["evidence"],properties:{evidence:{type:"array",minItems:1}}},type:"object",required:["subject","statement","perspective"],properties:{subject:{pattern:"\\S",
title:"text that is not blank",type:"string"},statement:{pattern:"\\S",title:"text that is not blank",type:"string"},perspective:{pattern:"^(?:[Oo][Bb][Ss][Ee][Rr][Vv][Ee][Dd]|[Dd][Ee][Cc][Ll][Aa][Rr]\
[Ee][Dd]|[Ii][Nn][Ff][Ee][Rr][Rr][Ee][Dd])$",examples:["OBSERVED","DECLARED","INFERRED"],type:"string"},evidence:{type:["array","null"],items:{$ref:"#/definitions/evidenceKey"}}}}},unknowns:{type:["ar\
ray","null"],items:{additionalProperties:!1,type:"object",required:["question","why_it_matters","priority"],properties:{question:{pattern:"\\S",title:"text that is not blank",type:"string"},why_it_matters:{
pattern:"\\S",title:"text that is not blank",type:"string"},priority:{pattern:"^(?:[Ll][Oo][Ww]|[Mm][Ee][Dd][Ii][Uu][Mm]|[Hh][Ii][Gg][Hh])$",examples:["LOW","MEDIUM","HIGH"],type:"string"},subject:{pattern:"\
\\S",title:"text that is not blank",type:["string","null"]},evidence:{type:["array","null"],items:{$ref:"#/definitions/evidenceKey"}}}}}}},E={pattern:"\\S",title:"text that is not blank",type:"string"},
j=Object.prototype.hasOwnProperty,D=new RegExp("\\S","u"),P=new RegExp("^[0-9a-fA-F]{7,64}$","u"),I=new RegExp("^(?:[Cc][Oo][Mm][Pp][Ll][Ee][Tt][Ee]|[Pp][Aa][Rr][Tt][Ii][Aa][Ll]|[Nn][Oo][Tt][ _-][Cc][\
Oo][Vv][Ee][Rr][Ee][Dd]|[Uu][Nn][Kk][Nn][Oo][Ww][Nn])$","u"),T=new RegExp("^(?:[Aa][Pp][Pp][Ll][Ii][Cc][Aa][Tt][Ii][Oo][Nn]|[Bb][Uu][Ss][Ii][Nn][Ee][Ss][Ss]|[Oo][Rr][Gg][Aa][Nn][Ii][Zz][Aa][Tt][Ii][Oo\
][Nn]|[Dd][Ee][Pp][Ll][Oo][Yy][Mm][Ee][Nn][Tt]|[Dd][Aa][Tt][Aa])$","u"),A=new RegExp("^(?:[Oo][Bb][Ss][Ee][Rr][Vv][Ee][Dd]|[Dd][Ee][Cc][Ll][Aa][Rr][Ee][Dd])$","u"),y=new RegExp("^(?:[Oo][Bb][Ss][Ee][R\
r][Vv][Ee][Dd]|[Dd][Ee][Cc][Ll][Aa][Rr][Ee][Dd]|[Ii][Nn][Ff][Ee][Rr][Rr][Ee][Dd])$","u"),v=new RegExp("^(?:[Ll][Oo][Ww]|[Mm][Ee][Dd][Ii][Uu][Mm]|[Hh][Ii][Gg][Hh])$","u"),f={additionalProperties:!1,type:"\
object",required:["key","name","type","description"],properties:{key:{pattern:"\\S",title:"text that is not blank",type:"string"},name:{pattern:"\\S",title:"text that is not blank",type:"string"},repository_path:{
type:["string","null"]},fully_qualified_name:{type:["string","null"]},external_id:{type:["string","null"]},evidence:{type:["array","null"],items:{$ref:"#/definitions/evidenceKey"}},type:{pattern:"\\S",
title:"text that is not blank",type:"string"},description:{pattern:"\\S",title:"text that is not blank",type:"string"}}};function l(o,{instancePath:n="",parentData:x,parentDataProperty:S,rootData:C=o}={}){
let t=null,s=0;if(o&&typeof o=="object"&&!Array.isArray(o)){o.key===void 0&&(t=i(t,n,"required",f,o,{missingProperty:"key"}),s++),o.name===void 0&&(t=i(t,n,"required",f,o,{missingProperty:"name"}),s++),
o.type===void 0&&(t=i(t,n,"required",f,o,{missingProperty:"type"}),s++),o.description===void 0&&(t=i(t,n,"required",f,o,{missingProperty:"description"}),s++);for(const b in o)b==="key"||b==="name"||b===
"repository_path"||b==="fully_qualified_name"||b==="external_id"||b==="evidence"||b==="type"||b==="description"||(t=i(t,n,"additionalProperties",f,o,{additionalProperty:b}),s++);if(o.key!==void 0){let b=o.
key;typeof b=="string"?D.test(b)||(t=i(t,n+"/key","pattern",f.properties.key,b),s++):(t=i(t,n+"/key","type",f.properties.key,b),s++)}if(o.name!==void 0){let b=o.name;typeof b=="string"?D.test(b)||(t=i(
t,n+"/name","pattern",f.properties.name,b),s++):(t=i(t,n+"/name","type",f.properties.name,b),s++)}if(o.repository_path!==void 0){let b=o.repository_path;typeof b!="string"&&b!==null&&(t=i(t,n+"/reposi\
tory_path","type",f.properties.repository_path,b),s++)}if(o.fully_qualified_name!==void 0){let b=o.fully_qualified_name;typeof b!="string"&&b!==null&&(t=i(t,n+"/fully_qualified_name","type",f.properties.
fully_qualified_name,b),s++)}if(o.external_id!==void 0){let b=o.external_id;typeof b!="string"&&b!==null&&(t=i(t,n+"/external_id","type",f.properties.external_id,b),s++)}if(o.evidence!==void 0){let b=o.
evidence;if(!Array.isArray(b)&&b!==null&&(t=i(t,n+"/evidence","type",f.properties.evidence,b),s++),Array.isArray(b)){const $=b.length;for(let M=0;M<$;M++){let R=b[M];typeof R=="string"?D.test(R)||(t=i(
t,n+"/evidence/"+M,"pattern",E,R),s++):(t=i(t,n+"/evidence/"+M,"type",E,R),s++)}}}if(o.type!==void 0){let b=o.type;typeof b=="string"?D.test(b)||(t=i(t,n+"/type","pattern",f.properties.type,b),s++):(t=
i(t,n+"/type","type",f.properties.type,b),s++)}if(o.description!==void 0){let b=o.description;typeof b=="string"?D.test(b)||(t=i(t,n+"/description","pattern",f.properties.description,b),s++):(t=i(t,n+
"/description","type",f.properties.description,b),s++)}}else t=i(t,n,"type",f,o),s++;return l.errors=t,s===0}const a={additionalProperties:!1,type:"object",required:["type","from","to"],properties:{type:{
pattern:"\\S",title:"text that is not blank",type:"string"},from:{pattern:"\\S",title:"text that is not blank",type:"string"},to:{pattern:"\\S",title:"text that is not blank",type:"string"},description:{
type:["string","null"]},evidence:{type:["array","null"],items:{$ref:"#/definitions/evidenceKey"}}}};function c(o,{instancePath:n="",parentData:x,parentDataProperty:S,rootData:C=o}={}){let t=null,s=0;if(o&&
typeof o=="object"&&!Array.isArray(o)){o.type===void 0&&(t=i(t,n,"required",a,o,{missingProperty:"type"}),s++),o.from===void 0&&(t=i(t,n,"required",a,o,{missingProperty:"from"}),s++),o.to===void 0&&(t=
i(t,n,"required",a,o,{missingProperty:"to"}),s++);for(const b in o)b==="type"||b==="from"||b==="to"||b==="description"||b==="evidence"||(t=i(t,n,"additionalProperties",a,o,{additionalProperty:b}),s++);
if(o.type!==void 0){let b=o.type;typeof b=="string"?D.test(b)||(t=i(t,n+"/type","pattern",a.properties.type,b),s++):(t=i(t,n+"/type","type",a.properties.type,b),s++)}if(o.from!==void 0){let b=o.from;typeof b==
"string"?D.test(b)||(t=i(t,n+"/from","pattern",a.properties.from,b),s++):(t=i(t,n+"/from","type",a.properties.from,b),s++)}if(o.to!==void 0){let b=o.to;typeof b=="string"?D.test(b)||(t=i(t,n+"/to","pa\
ttern",a.properties.to,b),s++):(t=i(t,n+"/to","type",a.properties.to,b),s++)}if(o.description!==void 0){let b=o.description;typeof b!="string"&&b!==null&&(t=i(t,n+"/description","type",a.properties.description,
b),s++)}if(o.evidence!==void 0){let b=o.evidence;if(!Array.isArray(b)&&b!==null&&(t=i(t,n+"/evidence","type",a.properties.evidence,b),s++),Array.isArray(b)){const $=b.length;for(let M=0;M<$;M++){let R=b[M];
typeof R=="string"?D.test(R)||(t=i(t,n+"/evidence/"+M,"pattern",E,R),s++):(t=i(t,n+"/evidence/"+M,"type",E,R),s++)}}}}else t=i(t,n,"type",a,o),s++;return c.errors=t,s===0}const r={additionalProperties:!1,
type:"object",required:["type"],properties:{type:{pattern:"\\S",title:"text that is not blank",type:"string"},description:{type:["string","null"]},condition:{type:["string","null"]},evidence:{type:["a\
rray","null"],items:{$ref:"#/definitions/evidenceKey"}},children:{type:["array","null"],items:{$ref:"#/definitions/step"}}}},d={validate:h};function h(o,{instancePath:n="",parentData:x,parentDataProperty:S,
rootData:C=o}={}){let t=null,s=0;if(o&&typeof o=="object"&&!Array.isArray(o)){o.type===void 0&&(t=i(t,n,"required",r,o,{missingProperty:"type"}),s++);for(const b in o)b==="type"||b==="description"||b===
"condition"||b==="evidence"||b==="children"||(t=i(t,n,"additionalProperties",r,o,{additionalProperty:b}),s++);if(o.type!==void 0){let b=o.type;typeof b=="string"?D.test(b)||(t=i(t,n+"/type","pattern",
r.properties.type,b),s++):(t=i(t,n+"/type","type",r.properties.type,b),s++)}if(o.description!==void 0){let b=o.description;typeof b!="string"&&b!==null&&(t=i(t,n+"/description","type",r.properties.description,
b),s++)}if(o.condition!==void 0){let b=o.condition;typeof b!="string"&&b!==null&&(t=i(t,n+"/condition","type",r.properties.condition,b),s++)}if(o.evidence!==void 0){let b=o.evidence;if(!Array.isArray(
b)&&b!==null&&(t=i(t,n+"/evidence","type",r.properties.evidence,b),s++),Array.isArray(b)){const $=b.length;for(let M=0;M<$;M++){let R=b[M];typeof R=="string"?D.test(R)||(t=i(t,n+"/evidence/"+M,"patter\
n",E,R),s++):(t=i(t,n+"/evidence/"+M,"type",E,R),s++)}}}if(o.children!==void 0){let b=o.children;if(!Array.isArray(b)&&b!==null&&(t=i(t,n+"/children","type",r.properties.children,b),s++),Array.isArray(
b)){const $=b.length;for(let M=0;M<$;M++)d.validate(b[M],{instancePath:n+"/children/"+M,parentData:b,parentDataProperty:M,rootData:C})||(t=t===null?d.validate.errors:w(t,d.validate.errors),s=t.length)}}}else
t=i(t,n,"type",r,o),s++;return h.errors=t,s===0}function m(o,{instancePath:n="",parentData:x,parentDataProperty:S,rootData:C=o}={}){let t=null,s=0;if(o&&typeof o=="object"&&!Array.isArray(o)){o.schema===
void 0&&(t=i(t,n,"required",e,o,{missingProperty:"schema"}),s++),o.protocol_version===void 0&&(t=i(t,n,"required",e,o,{missingProperty:"protocol_version"}),s++),o.scan_job_id===void 0&&(t=i(t,n,"requi\
red",e,o,{missingProperty:"scan_job_id"}),s++),o.generated_by===void 0&&(t=i(t,n,"required",e,o,{missingProperty:"generated_by"}),s++),o.source===void 0&&(t=i(t,n,"required",e,o,{missingProperty:"sour\
ce"}),s++),o.coverage===void 0&&(t=i(t,n,"required",e,o,{missingProperty:"coverage"}),s++),o.entities===void 0&&(t=i(t,n,"required",e,o,{missingProperty:"entities"}),s++);for(const M in o)j.call(e.properties,
M)||(t=i(t,n,"additionalProperties",e,o,{additionalProperty:M}),s++);if(o.$schema!==void 0){let M=o.$schema;typeof M!="string"&&M!==null&&(t=i(t,n+"/$schema","type",e.properties.$schema,M),s++)}if(o.schema!==
void 0){let M=o.schema;typeof M!="string"&&(t=i(t,n+"/schema","type",e.properties.schema,M),s++),M!=="1adk.evidence-package/1"&&(t=i(t,n+"/schema","const",e.properties.schema,M,{allowedValue:"1adk.evi\
dence-package/1"}),s++)}if(o.protocol_version!==void 0){let M=o.protocol_version;typeof M!="string"&&(t=i(t,n+"/protocol_version","type",e.properties.protocol_version,M),s++),M!=="1"&&(t=i(t,n+"/proto\
col_version","const",e.properties.protocol_version,M,{allowedValue:"1"}),s++)}if(o.scan_job_id!==void 0){let M=o.scan_job_id;typeof M=="string"?D.test(M)||(t=i(t,n+"/scan_job_id","pattern",e.properties.
scan_job_id,M),s++):(t=i(t,n+"/scan_job_id","type",e.properties.scan_job_id,M),s++)}if(o.generated_by!==void 0){let M=o.generated_by;if(M&&typeof M=="object"&&!Array.isArray(M)){M.agent===void 0&&(t=i(
t,n+"/generated_by","required",e.properties.generated_by,M,{missingProperty:"agent"}),s++),M.version===void 0&&(t=i(t,n+"/generated_by","required",e.properties.generated_by,M,{missingProperty:"version"}),
s++);for(const R in M)R==="agent"||R==="version"||(t=i(t,n+"/generated_by","additionalProperties",e.properties.generated_by,M,{additionalProperty:R}),s++);if(M.agent!==void 0){let R=M.agent;typeof R==
"string"?D.test(R)||(t=i(t,n+"/generated_by/agent","pattern",e.properties.generated_by.properties.agent,R),s++):(t=i(t,n+"/generated_by/agent","type",e.properties.generated_by.properties.agent,R),s++)}
if(M.version!==void 0){let R=M.version;typeof R=="string"?D.test(R)||(t=i(t,n+"/generated_by/version","pattern",e.properties.generated_by.properties.version,R),s++):(t=i(t,n+"/generated_by/version","t\
ype",e.properties.generated_by.properties.version,R),s++)}}else t=i(t,n+"/generated_by","type",e.properties.generated_by,M),s++}if(o.source!==void 0){let M=o.source;if(M&&typeof M=="object"&&!Array.isArray(
M)){M.kind===void 0&&(t=i(t,n+"/source","required",e.properties.source,M,{missingProperty:"kind"}),s++),M.title===void 0&&(t=i(t,n+"/source","required",e.properties.source,M,{missingProperty:"title"}),
s++),M.revision===void 0&&(t=i(t,n+"/source","required",e.properties.source,M,{missingProperty:"revision"}),s++);for(const R in M)R==="kind"||R==="title"||R==="revision"||(t=i(t,n+"/source","additiona\
lProperties",e.properties.source,M,{additionalProperty:R}),s++);if(M.kind!==void 0){let R=M.kind;typeof R=="string"?D.test(R)||(t=i(t,n+"/source/kind","pattern",e.properties.source.properties.kind,R),
s++):(t=i(t,n+"/source/kind","type",e.properties.source.properties.kind,R),s++)}if(M.title!==void 0){let R=M.title;typeof R=="string"?D.test(R)||(t=i(t,n+"/source/title","pattern",e.properties.source.
properties.title,R),s++):(t=i(t,n+"/source/title","type",e.properties.source.properties.title,R),s++)}if(M.revision!==void 0){let R=M.revision;typeof R=="string"?P.test(R)||(t=i(t,n+"/source/revision",
"pattern",e.properties.source.properties.revision,R),s++):(t=i(t,n+"/source/revision","type",e.properties.source.properties.revision,R),s++)}}else t=i(t,n+"/source","type",e.properties.source,M),s++}if(o.
coverage!==void 0){let M=o.coverage;if(Array.isArray(M)){M.length<1&&(t=i(t,n+"/coverage","minItems",e.properties.coverage,M,{limit:1}),s++);const R=M.length;for(let u=0;u<R;u++){let O=M[u];if(O&&typeof O==
"object"&&!Array.isArray(O)){O.scope===void 0&&(t=i(t,n+"/coverage/"+u,"required",e.properties.coverage.items,O,{missingProperty:"scope"}),s++),O.status===void 0&&(t=i(t,n+"/coverage/"+u,"required",e.
properties.coverage.items,O,{missingProperty:"status"}),s++);for(const g in O)g==="scope"||g==="status"||g==="excluded"||g==="note"||(t=i(t,n+"/coverage/"+u,"additionalProperties",e.properties.coverage.
items,O,{additionalProperty:g}),s++);if(O.scope!==void 0){let g=O.scope;typeof g=="string"?D.test(g)||(t=i(t,n+"/coverage/"+u+"/scope","pattern",e.properties.coverage.items.properties.scope,g),s++):(t=
i(t,n+"/coverage/"+u+"/scope","type",e.properties.coverage.items.properties.scope,g),s++)}if(O.status!==void 0){let g=O.status;typeof g=="string"?I.test(g)||(t=i(t,n+"/coverage/"+u+"/status","pattern",
e.properties.coverage.items.properties.status,g),s++):(t=i(t,n+"/coverage/"+u+"/status","type",e.properties.coverage.items.properties.status,g),s++)}if(O.excluded!==void 0){let g=O.excluded;if(!Array.
isArray(g)&&g!==null&&(t=i(t,n+"/coverage/"+u+"/excluded","type",e.properties.coverage.items.properties.excluded,g),s++),Array.isArray(g)){const V=g.length;for(let L=0;L<V;L++){let W=g[L];typeof W=="s\
tring"?D.test(W)||(t=i(t,n+"/coverage/"+u+"/excluded/"+L,"pattern",e.properties.coverage.items.properties.excluded.items,W),s++):(t=i(t,n+"/coverage/"+u+"/excluded/"+L,"type",e.properties.coverage.items.
properties.excluded.items,W),s++)}}}if(O.note!==void 0){let g=O.note;typeof g!="string"&&g!==null&&(t=i(t,n+"/coverage/"+u+"/note","type",e.properties.coverage.items.properties.note,g),s++)}}else t=i(
t,n+"/coverage/"+u,"type",e.properties.coverage.items,O),s++}}else t=i(t,n+"/coverage","type",e.properties.coverage,M),s++}if(o.limitations!==void 0){let M=o.limitations;if(!Array.isArray(M)&&M!==null&&
(t=i(t,n+"/limitations","type",e.properties.limitations,M),s++),Array.isArray(M)){const R=M.length;for(let u=0;u<R;u++){let O=M[u];typeof O=="string"?D.test(O)||(t=i(t,n+"/limitations/"+u,"pattern",e.
properties.limitations.items,O),s++):(t=i(t,n+"/limitations/"+u,"type",e.properties.limitations.items,O),s++)}}}if(o.entities!==void 0){let M=o.entities;if(Array.isArray(M)){const R=M.length;for(let u=0;u<
R;u++)l(M[u],{instancePath:n+"/entities/"+u,parentData:M,parentDataProperty:u,rootData:C})||(t=t===null?l.errors:w(t,l.errors),s=t.length)}else t=i(t,n+"/entities","type",e.properties.entities,M),s++}
if(o.structure!==void 0){let M=o.structure;if(!Array.isArray(M)&&M!==null&&(t=i(t,n+"/structure","type",e.properties.structure,M),s++),Array.isArray(M)){const R=M.length;for(let u=0;u<R;u++){let O=M[u];
if(O&&typeof O=="object"&&!Array.isArray(O)){O.view===void 0&&(t=i(t,n+"/structure/"+u,"required",e.properties.structure.items,O,{missingProperty:"view"}),s++),O.parent===void 0&&(t=i(t,n+"/structure/"+
u,"required",e.properties.structure.items,O,{missingProperty:"parent"}),s++),O.child===void 0&&(t=i(t,n+"/structure/"+u,"required",e.properties.structure.items,O,{missingProperty:"child"}),s++);for(const g in O)
g==="view"||g==="parent"||g==="child"||g==="evidence"||(t=i(t,n+"/structure/"+u,"additionalProperties",e.properties.structure.items,O,{additionalProperty:g}),s++);if(O.view!==void 0){let g=O.view;typeof g==
"string"?T.test(g)||(t=i(t,n+"/structure/"+u+"/view","pattern",e.properties.structure.items.properties.view,g),s++):(t=i(t,n+"/structure/"+u+"/view","type",e.properties.structure.items.properties.view,
g),s++)}if(O.parent!==void 0){let g=O.parent;typeof g=="string"?D.test(g)||(t=i(t,n+"/structure/"+u+"/parent","pattern",e.properties.structure.items.properties.parent,g),s++):(t=i(t,n+"/structure/"+u+
"/parent","type",e.properties.structure.items.properties.parent,g),s++)}if(O.child!==void 0){let g=O.child;typeof g=="string"?D.test(g)||(t=i(t,n+"/structure/"+u+"/child","pattern",e.properties.structure.
items.properties.child,g),s++):(t=i(t,n+"/structure/"+u+"/child","type",e.properties.structure.items.properties.child,g),s++)}if(O.evidence!==void 0){let g=O.evidence;if(!Array.isArray(g)&&g!==null&&(t=
i(t,n+"/structure/"+u+"/evidence","type",e.properties.structure.items.properties.evidence,g),s++),Array.isArray(g)){const V=g.length;for(let L=0;L<V;L++){let W=g[L];typeof W=="string"?D.test(W)||(t=i(
t,n+"/structure/"+u+"/evidence/"+L,"pattern",E,W),s++):(t=i(t,n+"/structure/"+u+"/evidence/"+L,"type",E,W),s++)}}}}else t=i(t,n+"/structure/"+u,"type",e.properties.structure.items,O),s++}}}if(o.relations!==
void 0){let M=o.relations;if(!Array.isArray(M)&&M!==null&&(t=i(t,n+"/relations","type",e.properties.relations,M),s++),Array.isArray(M)){const R=M.length;for(let u=0;u<R;u++)c(M[u],{instancePath:n+"/re\
lations/"+u,parentData:M,parentDataProperty:u,rootData:C})||(t=t===null?c.errors:w(t,c.errors),s=t.length)}}if(o.interfaces!==void 0){let M=o.interfaces;if(!Array.isArray(M)&&M!==null&&(t=i(t,n+"/inte\
rfaces","type",e.properties.interfaces,M),s++),Array.isArray(M)){const R=M.length;for(let u=0;u<R;u++){let O=M[u];if(O&&typeof O=="object"&&!Array.isArray(O)){O.key===void 0&&(t=i(t,n+"/interfaces/"+u,
"required",e.properties.interfaces.items,O,{missingProperty:"key"}),s++),O.name===void 0&&(t=i(t,n+"/interfaces/"+u,"required",e.properties.interfaces.items,O,{missingProperty:"name"}),s++),O.purpose===
void 0&&(t=i(t,n+"/interfaces/"+u,"required",e.properties.interfaces.items,O,{missingProperty:"purpose"}),s++),O.provider===void 0&&(t=i(t,n+"/interfaces/"+u,"required",e.properties.interfaces.items,O,
{missingProperty:"provider"}),s++),O.operations===void 0&&(t=i(t,n+"/interfaces/"+u,"required",e.properties.interfaces.items,O,{missingProperty:"operations"}),s++);for(const g in O)j.call(e.properties.
interfaces.items.properties,g)||(t=i(t,n+"/interfaces/"+u,"additionalProperties",e.properties.interfaces.items,O,{additionalProperty:g}),s++);if(O.key!==void 0){let g=O.key;typeof g=="string"?D.test(g)||
(t=i(t,n+"/interfaces/"+u+"/key","pattern",e.properties.interfaces.items.properties.key,g),s++):(t=i(t,n+"/interfaces/"+u+"/key","type",e.properties.interfaces.items.properties.key,g),s++)}if(O.name!==
void 0){let g=O.name;typeof g=="string"?D.test(g)||(t=i(t,n+"/interfaces/"+u+"/name","pattern",e.properties.interfaces.items.properties.name,g),s++):(t=i(t,n+"/interfaces/"+u+"/name","type",e.properties.
interfaces.items.properties.name,g),s++)}if(O.repository_path!==void 0){let g=O.repository_path;typeof g!="string"&&g!==null&&(t=i(t,n+"/interfaces/"+u+"/repository_path","type",e.properties.interfaces.
items.properties.repository_path,g),s++)}if(O.fully_qualified_name!==void 0){let g=O.fully_qualified_name;typeof g!="string"&&g!==null&&(t=i(t,n+"/interfaces/"+u+"/fully_qualified_name","type",e.properties.
interfaces.items.properties.fully_qualified_name,g),s++)}if(O.external_id!==void 0){let g=O.external_id;typeof g!="string"&&g!==null&&(t=i(t,n+"/interfaces/"+u+"/external_id","type",e.properties.interfaces.
items.properties.external_id,g),s++)}if(O.evidence!==void 0){let g=O.evidence;if(!Array.isArray(g)&&g!==null&&(t=i(t,n+"/interfaces/"+u+"/evidence","type",e.properties.interfaces.items.properties.evidence,
g),s++),Array.isArray(g)){const V=g.length;for(let L=0;L<V;L++){let W=g[L];typeof W=="string"?D.test(W)||(t=i(t,n+"/interfaces/"+u+"/evidence/"+L,"pattern",E,W),s++):(t=i(t,n+"/interfaces/"+u+"/eviden\
ce/"+L,"type",E,W),s++)}}}if(O.purpose!==void 0){let g=O.purpose;typeof g=="string"?D.test(g)||(t=i(t,n+"/interfaces/"+u+"/purpose","pattern",e.properties.interfaces.items.properties.purpose,g),s++):(t=
i(t,n+"/interfaces/"+u+"/purpose","type",e.properties.interfaces.items.properties.purpose,g),s++)}if(O.provider!==void 0){let g=O.provider;typeof g=="string"?D.test(g)||(t=i(t,n+"/interfaces/"+u+"/pro\
vider","pattern",e.properties.interfaces.items.properties.provider,g),s++):(t=i(t,n+"/interfaces/"+u+"/provider","type",e.properties.interfaces.items.properties.provider,g),s++)}if(O.consumers!==void 0){
let g=O.consumers;if(!Array.isArray(g)&&g!==null&&(t=i(t,n+"/interfaces/"+u+"/consumers","type",e.properties.interfaces.items.properties.consumers,g),s++),Array.isArray(g)){const V=g.length;for(let L=0;L<
V;L++){let W=g[L];typeof W=="string"?D.test(W)||(t=i(t,n+"/interfaces/"+u+"/consumers/"+L,"pattern",e.properties.interfaces.items.properties.consumers.items,W),s++):(t=i(t,n+"/interfaces/"+u+"/consume\
rs/"+L,"type",e.properties.interfaces.items.properties.consumers.items,W),s++)}}}if(O.protocol!==void 0){let g=O.protocol;typeof g!="string"&&g!==null&&(t=i(t,n+"/interfaces/"+u+"/protocol","type",e.properties.
interfaces.items.properties.protocol,g),s++)}if(O.operations!==void 0){let g=O.operations;if(Array.isArray(g)){const V=g.length;for(let L=0;L<V;L++){let W=g[L];if(W&&typeof W=="object"&&!Array.isArray(
W)){W.name===void 0&&(t=i(t,n+"/interfaces/"+u+"/operations/"+L,"required",e.properties.interfaces.items.properties.operations.items,W,{missingProperty:"name"}),s++);for(const N in W)N==="name"||N==="\
description"||N==="behaviour"||N==="algorithm"||N==="evidence"||(t=i(t,n+"/interfaces/"+u+"/operations/"+L,"additionalProperties",e.properties.interfaces.items.properties.operations.items,W,{additionalProperty:N}),
s++);if(W.name!==void 0){let N=W.name;typeof N=="string"?D.test(N)||(t=i(t,n+"/interfaces/"+u+"/operations/"+L+"/name","pattern",e.properties.interfaces.items.properties.operations.items.properties.name,
N),s++):(t=i(t,n+"/interfaces/"+u+"/operations/"+L+"/name","type",e.properties.interfaces.items.properties.operations.items.properties.name,N),s++)}if(W.description!==void 0){let N=W.description;typeof N!=
"string"&&N!==null&&(t=i(t,n+"/interfaces/"+u+"/operations/"+L+"/description","type",e.properties.interfaces.items.properties.operations.items.properties.description,N),s++)}if(W.behaviour!==void 0){let N=W.
behaviour;if(!(N&&typeof N=="object"&&!Array.isArray(N))&&N!==null&&(t=i(t,n+"/interfaces/"+u+"/operations/"+L+"/behaviour","type",e.properties.interfaces.items.properties.operations.items.properties.
behaviour,N),s++),N&&typeof N=="object"&&!Array.isArray(N)){for(const F in N)F==="authentication"||F==="authorization"||F==="timeout"||F==="retry"||F==="idempotency"||(t=i(t,n+"/interfaces/"+u+"/opera\
tions/"+L+"/behaviour","additionalProperties",e.properties.interfaces.items.properties.operations.items.properties.behaviour,N,{additionalProperty:F}),s++);if(N.authentication!==void 0){let F=N.authentication;
typeof F!="string"&&F!==null&&(t=i(t,n+"/interfaces/"+u+"/operations/"+L+"/behaviour/authentication","type",e.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.authentication,
F),s++)}if(N.authorization!==void 0){let F=N.authorization;typeof F!="string"&&F!==null&&(t=i(t,n+"/interfaces/"+u+"/operations/"+L+"/behaviour/authorization","type",e.properties.interfaces.items.properties.
operations.items.properties.behaviour.properties.authorization,F),s++)}if(N.timeout!==void 0){let F=N.timeout;typeof F!="string"&&F!==null&&(t=i(t,n+"/interfaces/"+u+"/operations/"+L+"/behaviour/timeo\
ut","type",e.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.timeout,F),s++)}if(N.retry!==void 0){let F=N.retry;typeof F!="string"&&F!==null&&(t=i(t,n+"/interfa\
ces/"+u+"/operations/"+L+"/behaviour/retry","type",e.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.retry,F),s++)}if(N.idempotency!==void 0){let F=N.idempotency;
typeof F!="string"&&F!==null&&(t=i(t,n+"/interfaces/"+u+"/operations/"+L+"/behaviour/idempotency","type",e.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.idempotency,
F),s++)}}}if(W.algorithm!==void 0){let N=W.algorithm;if(!(N&&typeof N=="object"&&!Array.isArray(N))&&N!==null&&(t=i(t,n+"/interfaces/"+u+"/operations/"+L+"/algorithm","type",e.properties.interfaces.items.
properties.operations.items.properties.algorithm,N),s++),N&&typeof N=="object"&&!Array.isArray(N)){N.name===void 0&&(t=i(t,n+"/interfaces/"+u+"/operations/"+L+"/algorithm","required",e.properties.interfaces.
items.properties.operations.items.properties.algorithm,N,{missingProperty:"name"}),s++),N.steps===void 0&&(t=i(t,n+"/interfaces/"+u+"/operations/"+L+"/algorithm","required",e.properties.interfaces.items.
properties.operations.items.properties.algorithm,N,{missingProperty:"steps"}),s++);for(const F in N)F==="name"||F==="steps"||(t=i(t,n+"/interfaces/"+u+"/operations/"+L+"/algorithm","additionalProperti\
es",e.properties.interfaces.items.properties.operations.items.properties.algorithm,N,{additionalProperty:F}),s++);if(N.name!==void 0){let F=N.name;typeof F=="string"?D.test(F)||(t=i(t,n+"/interfaces/"+
u+"/operations/"+L+"/algorithm/name","pattern",e.properties.interfaces.items.properties.operations.items.properties.algorithm.properties.name,F),s++):(t=i(t,n+"/interfaces/"+u+"/operations/"+L+"/algor\
ithm/name","type",e.properties.interfaces.items.properties.operations.items.properties.algorithm.properties.name,F),s++)}if(N.steps!==void 0){let F=N.steps;if(Array.isArray(F)){const se=F.length;for(let ae=0;ae<
se;ae++)h(F[ae],{instancePath:n+"/interfaces/"+u+"/operations/"+L+"/algorithm/steps/"+ae,parentData:F,parentDataProperty:ae,rootData:C})||(t=t===null?h.errors:w(t,h.errors),s=t.length)}else t=i(t,n+"/\
interfaces/"+u+"/operations/"+L+"/algorithm/steps","type",e.properties.interfaces.items.properties.operations.items.properties.algorithm.properties.steps,F),s++}}}if(W.evidence!==void 0){let N=W.evidence;
if(!Array.isArray(N)&&N!==null&&(t=i(t,n+"/interfaces/"+u+"/operations/"+L+"/evidence","type",e.properties.interfaces.items.properties.operations.items.properties.evidence,N),s++),Array.isArray(N)){const F=N.
length;for(let se=0;se<F;se++){let ae=N[se];typeof ae=="string"?D.test(ae)||(t=i(t,n+"/interfaces/"+u+"/operations/"+L+"/evidence/"+se,"pattern",E,ae),s++):(t=i(t,n+"/interfaces/"+u+"/operations/"+L+"\
/evidence/"+se,"type",E,ae),s++)}}}}else t=i(t,n+"/interfaces/"+u+"/operations/"+L,"type",e.properties.interfaces.items.properties.operations.items,W),s++}}else t=i(t,n+"/interfaces/"+u+"/operations",
"type",e.properties.interfaces.items.properties.operations,g),s++}}else t=i(t,n+"/interfaces/"+u,"type",e.properties.interfaces.items,O),s++}}}if(o.data_objects!==void 0){let M=o.data_objects;if(!Array.
isArray(M)&&M!==null&&(t=i(t,n+"/data_objects","type",e.properties.data_objects,M),s++),Array.isArray(M)){const R=M.length;for(let u=0;u<R;u++){let O=M[u];if(O&&typeof O=="object"&&!Array.isArray(O)){
O.key===void 0&&(t=i(t,n+"/data_objects/"+u,"required",e.properties.data_objects.items,O,{missingProperty:"key"}),s++),O.name===void 0&&(t=i(t,n+"/data_objects/"+u,"required",e.properties.data_objects.
items,O,{missingProperty:"name"}),s++),O.description===void 0&&(t=i(t,n+"/data_objects/"+u,"required",e.properties.data_objects.items,O,{missingProperty:"description"}),s++);for(const g in O)g==="key"||
g==="name"||g==="repository_path"||g==="fully_qualified_name"||g==="external_id"||g==="evidence"||g==="description"||(t=i(t,n+"/data_objects/"+u,"additionalProperties",e.properties.data_objects.items,
O,{additionalProperty:g}),s++);if(O.key!==void 0){let g=O.key;typeof g=="string"?D.test(g)||(t=i(t,n+"/data_objects/"+u+"/key","pattern",e.properties.data_objects.items.properties.key,g),s++):(t=i(t,n+
"/data_objects/"+u+"/key","type",e.properties.data_objects.items.properties.key,g),s++)}if(O.name!==void 0){let g=O.name;typeof g=="string"?D.test(g)||(t=i(t,n+"/data_objects/"+u+"/name","pattern",e.properties.
data_objects.items.properties.name,g),s++):(t=i(t,n+"/data_objects/"+u+"/name","type",e.properties.data_objects.items.properties.name,g),s++)}if(O.repository_path!==void 0){let g=O.repository_path;typeof g!=
"string"&&g!==null&&(t=i(t,n+"/data_objects/"+u+"/repository_path","type",e.properties.data_objects.items.properties.repository_path,g),s++)}if(O.fully_qualified_name!==void 0){let g=O.fully_qualified_name;
typeof g!="string"&&g!==null&&(t=i(t,n+"/data_objects/"+u+"/fully_qualified_name","type",e.properties.data_objects.items.properties.fully_qualified_name,g),s++)}if(O.external_id!==void 0){let g=O.external_id;
typeof g!="string"&&g!==null&&(t=i(t,n+"/data_objects/"+u+"/external_id","type",e.properties.data_objects.items.properties.external_id,g),s++)}if(O.evidence!==void 0){let g=O.evidence;if(!Array.isArray(
g)&&g!==null&&(t=i(t,n+"/data_objects/"+u+"/evidence","type",e.properties.data_objects.items.properties.evidence,g),s++),Array.isArray(g)){const V=g.length;for(let L=0;L<V;L++){let W=g[L];typeof W=="s\
tring"?D.test(W)||(t=i(t,n+"/data_objects/"+u+"/evidence/"+L,"pattern",E,W),s++):(t=i(t,n+"/data_objects/"+u+"/evidence/"+L,"type",E,W),s++)}}}if(O.description!==void 0){let g=O.description;typeof g==
"string"?D.test(g)||(t=i(t,n+"/data_objects/"+u+"/description","pattern",e.properties.data_objects.items.properties.description,g),s++):(t=i(t,n+"/data_objects/"+u+"/description","type",e.properties.data_objects.
items.properties.description,g),s++)}}else t=i(t,n+"/data_objects/"+u,"type",e.properties.data_objects.items,O),s++}}}if(o.representations!==void 0){let M=o.representations;if(!Array.isArray(M)&&M!==null&&
(t=i(t,n+"/representations","type",e.properties.representations,M),s++),Array.isArray(M)){const R=M.length;for(let u=0;u<R;u++){let O=M[u];if(O&&typeof O=="object"&&!Array.isArray(O)){O.key===void 0&&
(t=i(t,n+"/representations/"+u,"required",e.properties.representations.items,O,{missingProperty:"key"}),s++),O.name===void 0&&(t=i(t,n+"/representations/"+u,"required",e.properties.representations.items,
O,{missingProperty:"name"}),s++),O.data_object===void 0&&(t=i(t,n+"/representations/"+u,"required",e.properties.representations.items,O,{missingProperty:"data_object"}),s++);for(const g in O)j.call(e.
properties.representations.items.properties,g)||(t=i(t,n+"/representations/"+u,"additionalProperties",e.properties.representations.items,O,{additionalProperty:g}),s++);if(O.key!==void 0){let g=O.key;typeof g==
"string"?D.test(g)||(t=i(t,n+"/representations/"+u+"/key","pattern",e.properties.representations.items.properties.key,g),s++):(t=i(t,n+"/representations/"+u+"/key","type",e.properties.representations.
items.properties.key,g),s++)}if(O.name!==void 0){let g=O.name;typeof g=="string"?D.test(g)||(t=i(t,n+"/representations/"+u+"/name","pattern",e.properties.representations.items.properties.name,g),s++):
(t=i(t,n+"/representations/"+u+"/name","type",e.properties.representations.items.properties.name,g),s++)}if(O.repository_path!==void 0){let g=O.repository_path;typeof g!="string"&&g!==null&&(t=i(t,n+"\
/representations/"+u+"/repository_path","type",e.properties.representations.items.properties.repository_path,g),s++)}if(O.fully_qualified_name!==void 0){let g=O.fully_qualified_name;typeof g!="string"&&
g!==null&&(t=i(t,n+"/representations/"+u+"/fully_qualified_name","type",e.properties.representations.items.properties.fully_qualified_name,g),s++)}if(O.external_id!==void 0){let g=O.external_id;typeof g!=
"string"&&g!==null&&(t=i(t,n+"/representations/"+u+"/external_id","type",e.properties.representations.items.properties.external_id,g),s++)}if(O.evidence!==void 0){let g=O.evidence;if(!Array.isArray(g)&&
g!==null&&(t=i(t,n+"/representations/"+u+"/evidence","type",e.properties.representations.items.properties.evidence,g),s++),Array.isArray(g)){const V=g.length;for(let L=0;L<V;L++){let W=g[L];typeof W==
"string"?D.test(W)||(t=i(t,n+"/representations/"+u+"/evidence/"+L,"pattern",E,W),s++):(t=i(t,n+"/representations/"+u+"/evidence/"+L,"type",E,W),s++)}}}if(O.data_object!==void 0){let g=O.data_object;typeof g==
"string"?D.test(g)||(t=i(t,n+"/representations/"+u+"/data_object","pattern",e.properties.representations.items.properties.data_object,g),s++):(t=i(t,n+"/representations/"+u+"/data_object","type",e.properties.
representations.items.properties.data_object,g),s++)}if(O.holder!==void 0){let g=O.holder;typeof g!="string"&&g!==null&&(t=i(t,n+"/representations/"+u+"/holder","type",e.properties.representations.items.
properties.holder,g),s++),typeof g=="string"&&(D.test(g)||(t=i(t,n+"/representations/"+u+"/holder","pattern",e.properties.representations.items.properties.holder,g),s++))}if(O.format!==void 0){let g=O.
format;typeof g!="string"&&g!==null&&(t=i(t,n+"/representations/"+u+"/format","type",e.properties.representations.items.properties.format,g),s++)}if(O.fields!==void 0){let g=O.fields;if(!Array.isArray(
g)&&g!==null&&(t=i(t,n+"/representations/"+u+"/fields","type",e.properties.representations.items.properties.fields,g),s++),Array.isArray(g)){const V=g.length;for(let L=0;L<V;L++){let W=g[L];if(W&&typeof W==
"object"&&!Array.isArray(W)){W.name===void 0&&(t=i(t,n+"/representations/"+u+"/fields/"+L,"required",e.properties.representations.items.properties.fields.items,W,{missingProperty:"name"}),s++);for(const N in W)
N==="name"||N==="type"||N==="description"||(t=i(t,n+"/representations/"+u+"/fields/"+L,"additionalProperties",e.properties.representations.items.properties.fields.items,W,{additionalProperty:N}),s++);
if(W.name!==void 0){let N=W.name;typeof N=="string"?D.test(N)||(t=i(t,n+"/representations/"+u+"/fields/"+L+"/name","pattern",e.properties.representations.items.properties.fields.items.properties.name,
N),s++):(t=i(t,n+"/representations/"+u+"/fields/"+L+"/name","type",e.properties.representations.items.properties.fields.items.properties.name,N),s++)}if(W.type!==void 0){let N=W.type;typeof N!="string"&&
N!==null&&(t=i(t,n+"/representations/"+u+"/fields/"+L+"/type","type",e.properties.representations.items.properties.fields.items.properties.type,N),s++)}if(W.description!==void 0){let N=W.description;typeof N!=
"string"&&N!==null&&(t=i(t,n+"/representations/"+u+"/fields/"+L+"/description","type",e.properties.representations.items.properties.fields.items.properties.description,N),s++)}}else t=i(t,n+"/represen\
tations/"+u+"/fields/"+L,"type",e.properties.representations.items.properties.fields.items,W),s++}}}}else t=i(t,n+"/representations/"+u,"type",e.properties.representations.items,O),s++}}}if(o.data_flows!==
void 0){let M=o.data_flows;if(!Array.isArray(M)&&M!==null&&(t=i(t,n+"/data_flows","type",e.properties.data_flows,M),s++),Array.isArray(M)){const R=M.length;for(let u=0;u<R;u++){let O=M[u];if(O&&typeof O==
"object"&&!Array.isArray(O)){O.data_object===void 0&&(t=i(t,n+"/data_flows/"+u,"required",e.properties.data_flows.items,O,{missingProperty:"data_object"}),s++),O.from===void 0&&(t=i(t,n+"/data_flows/"+
u,"required",e.properties.data_flows.items,O,{missingProperty:"from"}),s++),O.to===void 0&&(t=i(t,n+"/data_flows/"+u,"required",e.properties.data_flows.items,O,{missingProperty:"to"}),s++);for(const g in O)
g==="data_object"||g==="from"||g==="to"||g==="interface"||g==="description"||g==="evidence"||(t=i(t,n+"/data_flows/"+u,"additionalProperties",e.properties.data_flows.items,O,{additionalProperty:g}),s++);
if(O.data_object!==void 0){let g=O.data_object;typeof g=="string"?D.test(g)||(t=i(t,n+"/data_flows/"+u+"/data_object","pattern",e.properties.data_flows.items.properties.data_object,g),s++):(t=i(t,n+"/\
data_flows/"+u+"/data_object","type",e.properties.data_flows.items.properties.data_object,g),s++)}if(O.from!==void 0){let g=O.from;typeof g=="string"?D.test(g)||(t=i(t,n+"/data_flows/"+u+"/from","patt\
ern",e.properties.data_flows.items.properties.from,g),s++):(t=i(t,n+"/data_flows/"+u+"/from","type",e.properties.data_flows.items.properties.from,g),s++)}if(O.to!==void 0){let g=O.to;typeof g=="string"?
D.test(g)||(t=i(t,n+"/data_flows/"+u+"/to","pattern",e.properties.data_flows.items.properties.to,g),s++):(t=i(t,n+"/data_flows/"+u+"/to","type",e.properties.data_flows.items.properties.to,g),s++)}if(O.
interface!==void 0){let g=O.interface;typeof g!="string"&&g!==null&&(t=i(t,n+"/data_flows/"+u+"/interface","type",e.properties.data_flows.items.properties.interface,g),s++),typeof g=="string"&&(D.test(
g)||(t=i(t,n+"/data_flows/"+u+"/interface","pattern",e.properties.data_flows.items.properties.interface,g),s++))}if(O.description!==void 0){let g=O.description;typeof g!="string"&&g!==null&&(t=i(t,n+"\
/data_flows/"+u+"/description","type",e.properties.data_flows.items.properties.description,g),s++)}if(O.evidence!==void 0){let g=O.evidence;if(!Array.isArray(g)&&g!==null&&(t=i(t,n+"/data_flows/"+u+"/\
evidence","type",e.properties.data_flows.items.properties.evidence,g),s++),Array.isArray(g)){const V=g.length;for(let L=0;L<V;L++){let W=g[L];typeof W=="string"?D.test(W)||(t=i(t,n+"/data_flows/"+u+"/\
evidence/"+L,"pattern",E,W),s++):(t=i(t,n+"/data_flows/"+u+"/evidence/"+L,"type",E,W),s++)}}}}else t=i(t,n+"/data_flows/"+u,"type",e.properties.data_flows.items,O),s++}}}if(o.mappings!==void 0){let M=o.
mappings;if(!Array.isArray(M)&&M!==null&&(t=i(t,n+"/mappings","type",e.properties.mappings,M),s++),Array.isArray(M)){const R=M.length;for(let u=0;u<R;u++){let O=M[u];if(O&&typeof O=="object"&&!Array.isArray(
O)){O.from===void 0&&(t=i(t,n+"/mappings/"+u,"required",e.properties.mappings.items,O,{missingProperty:"from"}),s++),O.to===void 0&&(t=i(t,n+"/mappings/"+u,"required",e.properties.mappings.items,O,{missingProperty:"\
to"}),s++),O.description===void 0&&(t=i(t,n+"/mappings/"+u,"required",e.properties.mappings.items,O,{missingProperty:"description"}),s++);for(const g in O)g==="from"||g==="to"||g==="description"||g===
"fields"||g==="evidence"||(t=i(t,n+"/mappings/"+u,"additionalProperties",e.properties.mappings.items,O,{additionalProperty:g}),s++);if(O.from!==void 0){let g=O.from;typeof g=="string"?D.test(g)||(t=i(
t,n+"/mappings/"+u+"/from","pattern",e.properties.mappings.items.properties.from,g),s++):(t=i(t,n+"/mappings/"+u+"/from","type",e.properties.mappings.items.properties.from,g),s++)}if(O.to!==void 0){let g=O.
to;typeof g=="string"?D.test(g)||(t=i(t,n+"/mappings/"+u+"/to","pattern",e.properties.mappings.items.properties.to,g),s++):(t=i(t,n+"/mappings/"+u+"/to","type",e.properties.mappings.items.properties.to,
g),s++)}if(O.description!==void 0){let g=O.description;typeof g=="string"?D.test(g)||(t=i(t,n+"/mappings/"+u+"/description","pattern",e.properties.mappings.items.properties.description,g),s++):(t=i(t,
n+"/mappings/"+u+"/description","type",e.properties.mappings.items.properties.description,g),s++)}if(O.fields!==void 0){let g=O.fields;if(!Array.isArray(g)&&g!==null&&(t=i(t,n+"/mappings/"+u+"/fields",
"type",e.properties.mappings.items.properties.fields,g),s++),Array.isArray(g)){const V=g.length;for(let L=0;L<V;L++){let W=g[L];if(W&&typeof W=="object"&&!Array.isArray(W)){W.from===void 0&&(t=i(t,n+"\
/mappings/"+u+"/fields/"+L,"required",e.properties.mappings.items.properties.fields.items,W,{missingProperty:"from"}),s++),W.to===void 0&&(t=i(t,n+"/mappings/"+u+"/fields/"+L,"required",e.properties.mappings.
items.properties.fields.items,W,{missingProperty:"to"}),s++);for(const N in W)N==="from"||N==="to"||N==="description"||(t=i(t,n+"/mappings/"+u+"/fields/"+L,"additionalProperties",e.properties.mappings.
items.properties.fields.items,W,{additionalProperty:N}),s++);if(W.from!==void 0){let N=W.from;typeof N=="string"?D.test(N)||(t=i(t,n+"/mappings/"+u+"/fields/"+L+"/from","pattern",e.properties.mappings.
items.properties.fields.items.properties.from,N),s++):(t=i(t,n+"/mappings/"+u+"/fields/"+L+"/from","type",e.properties.mappings.items.properties.fields.items.properties.from,N),s++)}if(W.to!==void 0){
let N=W.to;typeof N=="string"?D.test(N)||(t=i(t,n+"/mappings/"+u+"/fields/"+L+"/to","pattern",e.properties.mappings.items.properties.fields.items.properties.to,N),s++):(t=i(t,n+"/mappings/"+u+"/fields\
/"+L+"/to","type",e.properties.mappings.items.properties.fields.items.properties.to,N),s++)}if(W.description!==void 0){let N=W.description;typeof N!="string"&&N!==null&&(t=i(t,n+"/mappings/"+u+"/field\
s/"+L+"/description","type",e.properties.mappings.items.properties.fields.items.properties.description,N),s++)}}else t=i(t,n+"/mappings/"+u+"/fields/"+L,"type",e.properties.mappings.items.properties.fields.
items,W),s++}}}if(O.evidence!==void 0){let g=O.evidence;if(!Array.isArray(g)&&g!==null&&(t=i(t,n+"/mappings/"+u+"/evidence","type",e.properties.mappings.items.properties.evidence,g),s++),Array.isArray(
g)){const V=g.length;for(let L=0;L<V;L++){let W=g[L];typeof W=="string"?D.test(W)||(t=i(t,n+"/mappings/"+u+"/evidence/"+L,"pattern",E,W),s++):(t=i(t,n+"/mappings/"+u+"/evidence/"+L,"type",E,W),s++)}}}}else
t=i(t,n+"/mappings/"+u,"type",e.properties.mappings.items,O),s++}}}if(o.evidence!==void 0){let M=o.evidence;if(!Array.isArray(M)&&M!==null&&(t=i(t,n+"/evidence","type",e.properties.evidence,M),s++),Array.
isArray(M)){const R=M.length;for(let u=0;u<R;u++){let O=M[u];if(O&&typeof O=="object"&&!Array.isArray(O)){O.key===void 0&&(t=i(t,n+"/evidence/"+u,"required",e.properties.evidence.items,O,{missingProperty:"\
key"}),s++),O.path===void 0&&(t=i(t,n+"/evidence/"+u,"required",e.properties.evidence.items,O,{missingProperty:"path"}),s++),O.summary===void 0&&(t=i(t,n+"/evidence/"+u,"required",e.properties.evidence.
items,O,{missingProperty:"summary"}),s++);for(const g in O)g==="key"||g==="path"||g==="symbol"||g==="start_line"||g==="end_line"||g==="summary"||(t=i(t,n+"/evidence/"+u,"additionalProperties",e.properties.
evidence.items,O,{additionalProperty:g}),s++);if(O.key!==void 0){let g=O.key;typeof g=="string"?D.test(g)||(t=i(t,n+"/evidence/"+u+"/key","pattern",e.properties.evidence.items.properties.key,g),s++):(t=
i(t,n+"/evidence/"+u+"/key","type",e.properties.evidence.items.properties.key,g),s++)}if(O.path!==void 0){let g=O.path;typeof g=="string"?D.test(g)||(t=i(t,n+"/evidence/"+u+"/path","pattern",e.properties.
evidence.items.properties.path,g),s++):(t=i(t,n+"/evidence/"+u+"/path","type",e.properties.evidence.items.properties.path,g),s++)}if(O.symbol!==void 0){let g=O.symbol;typeof g!="string"&&g!==null&&(t=
i(t,n+"/evidence/"+u+"/symbol","type",e.properties.evidence.items.properties.symbol,g),s++)}if(O.start_line!==void 0){let g=O.start_line;!(typeof g=="number"&&!(g%1)&&!isNaN(g)&&isFinite(g))&&g!==null&&
(t=i(t,n+"/evidence/"+u+"/start_line","type",e.properties.evidence.items.properties.start_line,g),s++),typeof g=="number"&&isFinite(g)&&(g<1||isNaN(g))&&(t=i(t,n+"/evidence/"+u+"/start_line","minimum",
e.properties.evidence.items.properties.start_line,g,{comparison:">=",limit:1}),s++)}if(O.end_line!==void 0){let g=O.end_line;!(typeof g=="number"&&!(g%1)&&!isNaN(g)&&isFinite(g))&&g!==null&&(t=i(t,n+"\
/evidence/"+u+"/end_line","type",e.properties.evidence.items.properties.end_line,g),s++),typeof g=="number"&&isFinite(g)&&(g<1||isNaN(g))&&(t=i(t,n+"/evidence/"+u+"/end_line","minimum",e.properties.evidence.
items.properties.end_line,g,{comparison:">=",limit:1}),s++)}if(O.summary!==void 0){let g=O.summary;typeof g=="string"?D.test(g)||(t=i(t,n+"/evidence/"+u+"/summary","pattern",e.properties.evidence.items.
properties.summary,g),s++):(t=i(t,n+"/evidence/"+u+"/summary","type",e.properties.evidence.items.properties.summary,g),s++)}}else t=i(t,n+"/evidence/"+u,"type",e.properties.evidence.items,O),s++}}}if(o.
claims!==void 0){let M=o.claims;if(!Array.isArray(M)&&M!==null&&(t=i(t,n+"/claims","type",e.properties.claims,M),s++),Array.isArray(M)){const R=M.length;for(let u=0;u<R;u++){let O=M[u];const g=s;let V=!0;
const L=s,W=s,N=s;if(O&&typeof O=="object"&&!Array.isArray(O)){let F;if(O.perspective===void 0&&(F="perspective"))t=p(t,{}),s++;else if(O.perspective!==void 0){let se=O.perspective;s===s&&(typeof se==
"string"?A.test(se)||(t=p(t,{}),s++):(t=p(t,{}),s++))}}var b=N===s;b?(t=p(t,{}),s++):(s=W,t!==null&&(W?t.length=W:t=null));var $=L===s;if(s=g,t!==null&&(g?t.length=g:t=null),!$){const F=s;if(O&&typeof O==
"object"&&!Array.isArray(O)&&(O.evidence===void 0&&(t=i(t,n+"/claims/"+u,"required",e.properties.claims.items.else,O,{missingProperty:"evidence"}),s++),O.evidence!==void 0)){let ae=O.evidence;Array.isArray(
ae)?ae.length<1&&(t=i(t,n+"/claims/"+u+"/evidence","minItems",e.properties.claims.items.else.properties.evidence,ae,{limit:1}),s++):(t=i(t,n+"/claims/"+u+"/evidence","type",e.properties.claims.items.else.
properties.evidence,ae),s++)}var $=F===s;V=$}if(V||(t=i(t,n+"/claims/"+u,"if",e.properties.claims.items,O,{failingKeyword:"else"}),s++),O&&typeof O=="object"&&!Array.isArray(O)){O.subject===void 0&&(t=
i(t,n+"/claims/"+u,"required",e.properties.claims.items,O,{missingProperty:"subject"}),s++),O.statement===void 0&&(t=i(t,n+"/claims/"+u,"required",e.properties.claims.items,O,{missingProperty:"stateme\
nt"}),s++),O.perspective===void 0&&(t=i(t,n+"/claims/"+u,"required",e.properties.claims.items,O,{missingProperty:"perspective"}),s++);for(const F in O)F==="subject"||F==="statement"||F==="perspective"||
F==="evidence"||(t=i(t,n+"/claims/"+u,"additionalProperties",e.properties.claims.items,O,{additionalProperty:F}),s++);if(O.subject!==void 0){let F=O.subject;typeof F=="string"?D.test(F)||(t=i(t,n+"/cl\
aims/"+u+"/subject","pattern",e.properties.claims.items.properties.subject,F),s++):(t=i(t,n+"/claims/"+u+"/subject","type",e.properties.claims.items.properties.subject,F),s++)}if(O.statement!==void 0){
let F=O.statement;typeof F=="string"?D.test(F)||(t=i(t,n+"/claims/"+u+"/statement","pattern",e.properties.claims.items.properties.statement,F),s++):(t=i(t,n+"/claims/"+u+"/statement","type",e.properties.
claims.items.properties.statement,F),s++)}if(O.perspective!==void 0){let F=O.perspective;typeof F=="string"?y.test(F)||(t=i(t,n+"/claims/"+u+"/perspective","pattern",e.properties.claims.items.properties.
perspective,F),s++):(t=i(t,n+"/claims/"+u+"/perspective","type",e.properties.claims.items.properties.perspective,F),s++)}if(O.evidence!==void 0){let F=O.evidence;if(!Array.isArray(F)&&F!==null&&(t=i(t,
n+"/claims/"+u+"/evidence","type",e.properties.claims.items.properties.evidence,F),s++),Array.isArray(F)){const se=F.length;for(let ae=0;ae<se;ae++){let fe=F[ae];typeof fe=="string"?D.test(fe)||(t=i(t,
n+"/claims/"+u+"/evidence/"+ae,"pattern",E,fe),s++):(t=i(t,n+"/claims/"+u+"/evidence/"+ae,"type",E,fe),s++)}}}}else t=i(t,n+"/claims/"+u,"type",e.properties.claims.items,O),s++}}}if(o.unknowns!==void 0){
let M=o.unknowns;if(!Array.isArray(M)&&M!==null&&(t=i(t,n+"/unknowns","type",e.properties.unknowns,M),s++),Array.isArray(M)){const R=M.length;for(let u=0;u<R;u++){let O=M[u];if(O&&typeof O=="object"&&
!Array.isArray(O)){O.question===void 0&&(t=i(t,n+"/unknowns/"+u,"required",e.properties.unknowns.items,O,{missingProperty:"question"}),s++),O.why_it_matters===void 0&&(t=i(t,n+"/unknowns/"+u,"required",
e.properties.unknowns.items,O,{missingProperty:"why_it_matters"}),s++),O.priority===void 0&&(t=i(t,n+"/unknowns/"+u,"required",e.properties.unknowns.items,O,{missingProperty:"priority"}),s++);for(const g in O)
g==="question"||g==="why_it_matters"||g==="priority"||g==="subject"||g==="evidence"||(t=i(t,n+"/unknowns/"+u,"additionalProperties",e.properties.unknowns.items,O,{additionalProperty:g}),s++);if(O.question!==
void 0){let g=O.question;typeof g=="string"?D.test(g)||(t=i(t,n+"/unknowns/"+u+"/question","pattern",e.properties.unknowns.items.properties.question,g),s++):(t=i(t,n+"/unknowns/"+u+"/question","type",
e.properties.unknowns.items.properties.question,g),s++)}if(O.why_it_matters!==void 0){let g=O.why_it_matters;typeof g=="string"?D.test(g)||(t=i(t,n+"/unknowns/"+u+"/why_it_matters","pattern",e.properties.
unknowns.items.properties.why_it_matters,g),s++):(t=i(t,n+"/unknowns/"+u+"/why_it_matters","type",e.properties.unknowns.items.properties.why_it_matters,g),s++)}if(O.priority!==void 0){let g=O.priority;
typeof g=="string"?v.test(g)||(t=i(t,n+"/unknowns/"+u+"/priority","pattern",e.properties.unknowns.items.properties.priority,g),s++):(t=i(t,n+"/unknowns/"+u+"/priority","type",e.properties.unknowns.items.
properties.priority,g),s++)}if(O.subject!==void 0){let g=O.subject;typeof g!="string"&&g!==null&&(t=i(t,n+"/unknowns/"+u+"/subject","type",e.properties.unknowns.items.properties.subject,g),s++),typeof g==
"string"&&(D.test(g)||(t=i(t,n+"/unknowns/"+u+"/subject","pattern",e.properties.unknowns.items.properties.subject,g),s++))}if(O.evidence!==void 0){let g=O.evidence;if(!Array.isArray(g)&&g!==null&&(t=i(
t,n+"/unknowns/"+u+"/evidence","type",e.properties.unknowns.items.properties.evidence,g),s++),Array.isArray(g)){const V=g.length;for(let L=0;L<V;L++){let W=g[L];typeof W=="string"?D.test(W)||(t=i(t,n+
"/unknowns/"+u+"/evidence/"+L,"pattern",E,W),s++):(t=i(t,n+"/unknowns/"+u+"/evidence/"+L,"type",E,W),s++)}}}}else t=i(t,n+"/unknowns/"+u,"type",e.properties.unknowns.items,O),s++}}}}else t=i(t,n,"type",
e,o),s++;return m.errors=t,s===0}function p(o,n){if(o===null)return[n];if(o.surcharge=(o.surcharge??0)+Math.floor((n.instancePath?.length??0)/64),o.push(n)+o.surcharge>=25e4)throw o;return o}function i(o,n,x,S,C,t={
[x]:S[x]}){return p(o,{instancePath:n,keyword:x,params:t,parentSchema:S,data:C})}function w(o,n){return n.reduce(p,o)}}),70370:(function(U,B,e){"use strict";e.d(B,{A:function(){return D}});class E{value;next;constructor(A){
this.value=A}}class j{#e;#t;#s;constructor(){this.clear()}enqueue(A){const y=new E(A);this.#e?(this.#t.next=y,this.#t=y):(this.#e=y,this.#t=y),this.#s++}dequeue(){const A=this.#e;if(A)return this.#e=this.#e.
next,this.#s--,this.#e||(this.#t=void 0),A.value}peek(){if(this.#e)return this.#e.value}clear(){this.#e=void 0,this.#t=void 0,this.#s=0}get size(){return this.#s}*[Symbol.iterator](){let A=this.#e;for(;A;)
yield A.value,A=A.next}*drain(){for(;this.#e;)yield this.dequeue()}}function D(T){let A=!1;if(typeof T=="object"&&({concurrency:T,rejectOnClear:A=!1}=T),I(T),typeof A!="boolean")throw new TypeError("E\
xpected `rejectOnClear` to be a boolean");const y=new j;let v=0;const f=()=>{v<T&&y.size>0&&(v++,y.dequeue().run())},l=()=>{v--,f()},a=async(d,h,m)=>{const p=(async()=>d(...m))();h(p);try{await p}catch{}
l()},c=(d,h,m,p)=>{const i={reject:m};new Promise(w=>{i.run=w,y.enqueue(i)}).then(a.bind(void 0,d,h,p)),v<T&&f()},r=(d,...h)=>new Promise((m,p)=>{c(d,m,p,h)});return Object.defineProperties(r,{activeCount:{
get:()=>v},pendingCount:{get:()=>y.size},clearQueue:{value(){if(!A){y.clear();return}const d=AbortSignal.abort().reason;for(;y.size>0;)y.dequeue().reject(d)}},concurrency:{get:()=>T,set(d){I(d),T=d,queueMicrotask(
()=>{for(;v<T&&y.size>0;)f()})}},map:{async value(d,h){const m=[];try{Array.from(d,(p,i)=>{const w=r(h,p,i);return m.push(w),w})}catch(p){for(const i of m)i.catch(()=>{});throw p}return Promise.all(m)}}}),
r}function P(T,A){const y=D(A),v=(...f)=>y(()=>T(...f));return Object.defineProperty(v,"clearQueue",{value:y.clearQueue}),v}function I(T){if(!((Number.isInteger(T)||T===Number.POSITIVE_INFINITY)&&T>0))
throw new TypeError("Expected `concurrency` to be a number from 1 and up")}})},it={};function Me(U){var B=it[U];if(B!==void 0)return B.exports;var e=it[U]={id:U,loaded:!1,exports:{}},E=!0;try{pt[U].call(
e.exports,e,e.exports,Me),E=!1}finally{E&&delete it[U]}return e.loaded=!0,e.exports}Me.m=pt,typeof Me<"u"&&(Me.ab=__dirname+"/"),(function(){Me.n=function(U){var B=U&&U.__esModule?function(){return U.
default}:function(){return U};return Me.d(B,{a:B}),B}})(),(function(){var U=Object.getPrototypeOf?function(e){return Object.getPrototypeOf(e)}:function(e){return e.__proto__},B;Me.t=function(e,E){if(E&
1&&(e=this(e)),E&8||typeof e=="object"&&e&&(E&4&&e.__esModule||E&16&&typeof e.then=="function"))return e;var j=Object.create(null);Me.r(j);var D={};B=B||[null,U({}),U([]),U(U)];for(var P=E&2&&e;typeof P==
"object"&&!~B.indexOf(P);P=U(P))Object.getOwnPropertyNames(P).forEach(function(I){D[I]=function(){return e[I]}});return D.default=function(){return e},Me.d(j,D),j}})(),(function(){Me.d=function(U,B){for(var e in B)
Me.o(B,e)&&!Me.o(U,e)&&Object.defineProperty(U,e,{enumerable:!0,get:B[e]})}})(),(function(){Me.f={},Me.e=function(U){return Promise.all(Object.keys(Me.f).reduce(function(B,e){return Me.f[e](U,B),B},[]))}})(),
(function(){Me.u=function(U){return""+U+".index.js"}})(),(function(){Me.o=function(U,B){return Object.prototype.hasOwnProperty.call(U,B)}})(),(function(){Me.r=function(U){typeof Symbol<"u"&&Symbol.toStringTag&&
Object.defineProperty(U,Symbol.toStringTag,{value:"Module"}),Object.defineProperty(U,"__esModule",{value:!0})}})(),(function(){Me.nmd=function(U){return U.paths=[],U.children||(U.children=[]),U}})(),(function(){
var U={792:1},B=function(e){var E=e.modules,j=e.ids,D=e.runtime;for(var P in E)Me.o(E,P)&&(Me.m[P]=E[P]);D&&D(Me);for(var I=0;I<j.length;I++)U[j[I]]=1};Me.f.require=function(e,E){U[e]||B(require("./"+
Me.u(e)))}})();var rt={};(function(){"use strict";Me.r(rt),Me.d(rt,{startAction:function(){return j},startCli:function(){return E},toItsEnd:function(){return D}});var U=Me(76760),B=Me.n(U),e=Me(16830);
function E(P){return(0,e.NF)((0,U.dirname)(P)),D(async()=>(await Promise.resolve().then(Me.bind(Me,19966))).main(P))}function j(P){return(0,e.NF)((0,U.dirname)(P)),D(async()=>(await Promise.all([Me.e(
220),Me.e(782),Me.e(912),Me.e(928),Me.e(82),Me.e(941),Me.e(872),Me.e(957)]).then(Me.bind(Me,47949))).main())}async function D(P){const I=()=>{process.exitCode=2,process.stderr.write(`evidence-check: T\
he run stopped before it had a result.
`)};process.once("beforeExit",I),await P(),process.off("beforeExit",I)}})(),module.exports=rt})();
