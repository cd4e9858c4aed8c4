(function(){var ot={51030:(function(N,_,e){"use strict";e.d(_,{Y:function(){return $},y:function(){return O}});const O={help:"Say what would change, and write nothing."},S={value:"PATH:START-END",repeats:!0,
help:"Where the evidence is now, when no lines clearly replaced it; or PATH#SYMBOL. Once for each such citation of one ID."},$={accept:{operands:"[ID\u2026]",takes:[0,1/0],summary:"Record that stateme\
nts are still true of edited code. An ID is an evidence key, a finding id or FILE#ID.",options:{all:{help:"Accept every citation that this change was warned of, but no inherited one."},at:S,note:{value:"\
TEXT",verbatim:!0,help:"Why it is still true. The reviewer sees it."},"dry-run":O}},dismiss:{operands:"[ID\u2026]",takes:[0,1/0],summary:"Record that a finding is a false positive or an accepted risk,\
 until its code changes.",options:{reason:{value:"REASON",choices:["false-positive","accepted-risk"],help:"Required, unless --undo."},note:{value:"TEXT",verbatim:!0,help:"Why. Required, unless --undo."},
until:{value:"YYYY-MM-DD",help:"The last day of the dismissal, in UTC."},rule:{value:"ID",repeats:!0,help:"Decide about all findings that this rule has now, and no later one."},undo:{help:"Remove the \
dismissal."},at:S,"dry-run":O}},resolve:{operands:"ID\u2026",takes:[1,1/0],summary:"Record that a finding is fixed. Its code must be stale or affected.",options:{note:{value:"TEXT",verbatim:!0,help:"H\
ow it was fixed. The reviewer sees it."},"dry-run":O}}}}),96098:(function(N,_,e){"use strict";e.d(_,{N:function(){return v},W:function(){return y}});var O=e(57975),S=e.n(O),$=e(93957),T=e(32682),R=e(47446),
I=e(75866);function v(f,i){const l=i.filter(r=>r.startsWith(f));return new R.Suggester().nearest(f,i)??(l.length===1?l[0]:void 0)}function y(f,i,l){const r=Object.entries(i.options).map(([P,{value:C}])=>[
P,{type:C?"string":"boolean"}]),{tokens:d}=(0,O.parseArgs)({args:l,options:Object.fromEntries(r),strict:!1,tokens:!0}),g=new Map,h=[];let w=h;for(const P of d){if(P.kind==="positional"&&w.push(P.value),
P.kind!=="option")continue;const C=Object.hasOwn(i.options,P.name)?i.options[P.name]:void 0;if(!C)throw b(f,i,(l[P.index]??"").replace(/=.*/s,""));const j=g.get(P.name)??[];if(j.length>0&&C.value&&!C.
repeats)throw new $.z(`--${P.name} is given twice. Keep one.`);const t=!C.verbatim&&!P.inlineValue&&P.value?.startsWith("--");j.push(m(P.name,C,t?void 0:P.value)),g.set(P.name,j),w=C.takesList?j:h}const[
n,A]=i.takes,u=h[A];if(h.length<n||u!==void 0){const P=u===void 0?`needs ${i.operands}`:`does not take ${(0,T.hD)(u)}`;throw new $.z(`\`${f}\` ${P}. Usage: ${(0,I.F)(f,i)}`)}const s=Object.keys(i.options).
find(P=>i.options[P]?.required&&!g.has(P));if(s)throw new $.z(`\`${f}\` needs --${s}. Usage: ${(0,I.F)(f,i)}`);return{operands:h,has:P=>g.has(P),value:P=>g.get(P)?.[0],values:P=>g.get(P)??[]}}function b(f,i,l){
const r=v(l.replace(/^-+/,""),[...Object.keys(i.options),"help"]),d=r?`Did you mean --${r}?`:`\`evidence-check ${f} --help\` lists its flags.`;return new $.z(`\`${f}\` has no flag ${(0,T.hD)(l)}. ${d}`)}
function m(f,{value:i,choices:l,verbatim:r},d){if(!i){if(d!==void 0)throw new $.z(`--${f} takes no value. Remove the "=" and what follows it.`);return""}if(d===void 0||d===""&&!r)throw new $.z(`--${f}\
 needs a value: ${l?(0,T.KE)(l,"or"):i}.`);if(!l||l.includes(d))return d;const g=v(d,l);throw new $.z(`--${f} takes ${(0,T.KE)(l,"or")}, not ${(0,T.hD)(d)}.${g?` Did you mean "${g}"?`:""}`)}}),75866:(function(N,_,e){
"use strict";e.d(_,{F:function(){return O},i:function(){return S}});function O($,{operands:T,options:R}){const I=Object.entries(R).flatMap(([y,b])=>b.required?S(y,b):[]),v=Object.keys(R).length>I.length;
return["evidence-check",$,T,...I,v&&"[flags]"].filter(Boolean).join(" ")}function S($,{value:T,choices:R,repeats:I,takesList:v}){const y=`--${$}${T?` ${R?.join("|")??T}`:""}`;return v?`${y}\u2026`:I?`${y}\
 [${y}]\u2026`:y}}),51652:(function(N,_,e){"use strict";e.d(_,{x:function(){return w}});var O=e(40852),S=e(32682),$=e(62634),T=e(19290);const R=1e3,I=1e4;function v(u){const s=({problem:P})=>["doubt",
"decision"].includes((0,T.QZ)(P.rule).section??"");return u.toSorted((P,C)=>Number(C.blocking)-Number(P.blocking)||+(P.origin==="inherited")-+(C.origin==="inherited")||Number(s(C))-Number(s(P))||O.YT[P.
level]-O.YT[C.level]||(0,O.qs)(P.problem.finding)-(0,O.qs)(C.problem.finding)).slice(0,R)}function y({leads:u,wordingOnly:s,kind:P}){return u?0:s||P==="untracked"?2:1}function b({kind:u,collection:s,wordingOnly:P,
leads:C,restated:j}){return`${u} ${s} ${!!P} ${!!C} ${!!j}`}function m(u){if(u.length<=I)return{changes:u,omitted:[]};const s=[...(0,$.$z)(u,b).values()],P=s.flatMap(t=>t.toSorted((o,D)=>(0,O.qs)(o.finding)-
(0,O.qs)(D.finding)).slice(0,I).map((o,D)=>({change:o,turn:D})));P.sort((t,o)=>y(t.change)-y(o.change)||t.turn-o.turn);const C=new Set(P.slice(0,I).map(({change:t})=>t)),j=s.flatMap(t=>{const o=t.filter(
c=>!C.has(c));if(o[0]===void 0)return[];const{kind:D,collection:M,wordingOnly:E=!1,leads:x,restated:a}=o[0],p={...x&&{leads:x},...a&&{restated:a}};return[{kind:D,collection:M,wording_only:E,...p,count:o.
length}]});return{changes:u.filter(t=>C.has(t)),omitted:j}}var f=e(5247),i=e(6897),l=e(76342),r=e(24202);function d(u,{path:s,json:P}){const C=u.map(D=>D.problem),j=P===null?[]:(0,i.x5)(P,C),t=new Map;
return u.map(({problem:D,level:M,origin:E,blocking:x},a)=>{const{rule:p}=D,{message:c,pointer:U,...W}=(0,r.dF)(D),B=D.position??j[a],L=`${s}\0${p}\0${(0,l.s4)(D,s??"")}`,k=t.get(L)??0;return t.set(L,k+
1),{rule:p,level:M,origin:E,blocking:x,message:c,path:s,pointer:U,line:B?.line??null,column:B?.column??null,...W,fingerprint:(0,f.sc)(`${L}\0${k}`).slice(-32)}}).sort((D,M)=>Number(M.blocking)-Number(
D.blocking)||(D.line??0)-(M.line??0)||(D.column??0)-(M.column??0)||(0,S.X)(D.rule,M.rule))}function g(u,s,P){const C=h(s,u.map(t=>t.pointer)),j=h(P,u.map(t=>t.basePointer));return u.map((t,o)=>({kind:t.
kind,collection:t.collection,name:t.name,identity:t.identity??null,matched_by:t.matchedBy??null,line:C[o]??null,base_line:j[o]??null,wording_only:t.wordingOnly??!1,...t.leads&&{leads:!0},...t.restated&&
{restated:!0},...t.headline!==void 0&&{headline:t.headline},...t.note!==void 0&&{note:t.note},...t.finding&&{finding:t.finding},fields:t.fields??[]}))}function h(u,s){if(u===null)return[];const P=s.map(
C=>({pointer:C??""}));return(0,i.x5)(u,P).map((C,j)=>s[j]===void 0?null:C.line)}function w(u,s){const P=[],C=[];for(const o of s.toSorted((D,M)=>(0,S.X)(D.path??"",M.path??""))){const D=d(v(o.judged),
o);if(C.push(...D),!o.document)continue;const{baseJson:M,...E}=o.document,{changes:x,omitted:a}=m(E.changes);P.push((0,r.T5)({...E,changes:g(x,o.json,M),omitted_diagnostics:o.judged.length-D.length,...a.
length>0&&{omitted_changes:a}}))}const j=s.flatMap(o=>o.judged),t=n(j,P);return{schema:"evidence-check.report/1",conclusion:t.blocking>0?"failure":"success",...u,counts:t,documents:P,diagnostics:C,rules:A(
j)}}function n(u,s){const P=u.filter(t=>t.origin==="introduced"),C=s.flatMap(t=>[...t.changes,...t.omitted_changes??[]]),j=t=>C.filter(t).reduce((o,D)=>o+("count"in D?D.count:1),0);return{blocking:u.filter(
t=>t.blocking).length,errors:P.filter(t=>t.level==="error").length,warnings:P.filter(t=>t.level==="warning").length,notices:P.filter(t=>t.level==="notice").length,inherited:u.length-P.length,changes:j(
O.TK),wording_only:j(t=>t.wording_only&&t.kind!=="untracked"),untracked:j(t=>t.kind==="untracked"),unchecked:s.reduce((t,o)=>t+o.unchecked.length,0)}}function A(u){const s=new Map;for(const{problem:P,
level:C,origin:j,blocking:t}of u){let o=s.get(P.rule);if(!o){const{summary:D,reason:M,remedy:E,headline:x,section:a}=(0,T.QZ)(P.rule);o={summary:D,reason:M,remedy:E,headline:[...x],...a&&{section:a},blocking:0,
introduced:0,inherited:0},s.set(P.rule,o)}o[j]++,j==="inherited"&&C==="notice"&&(o.inherited_notices=(o.inherited_notices??0)+1),t&&o.blocking++}return Object.fromEntries([...s].sort(([P],[C])=>(0,S.X)(
P,C)))}}),30910:(function(N,_,e){"use strict";e.d(_,{O:function(){return i},s:function(){return l}});var O=e(987),S=e(51652),$=e(18678),T=e(91258),R=e(84153),I=e(51547),v=e(51250),y=e(43368),b=e(54700),
m=e(61402),f=e(5492);async function i(d){const{tree:g,given:h,loose:w,proposal:n}=d,A=new f.j(w),u=await(0,I.q)(A,g,d),s=d.history&&w?.size?r(d.history,w):d.history;return{side:new m.X({...u,tree:g,history:s,
sources:A,given:h,proposal:n}),policy:u}}async function l(d){const{given:g,now:h}=d,{side:w,policy:n}=await i(d),A=new Set(g&&await w.reviewPaths()),u=g?.filter(M=>!d.loose?.has(M)&&((0,O.eJ)(M)||A.has(
M)))??[],s=g?.filter(M=>M!==O.aJ&&!u.includes(M))??await(0,$.M)(w),P=await(0,$.k)(w,s,new Set(g)),C={mode:"audit",side:w,given:g!==void 0,now:h,settings:n.settings},j=await Promise.all([...P.values()].
map(M=>(0,T.sb)({base:null,head:M},C)));j.push(...await(0,b.P)(w,null,h,n.notes));const t=g?.length?{}:await(0,v.Y4)(j,w);(!g||g.includes(O.aJ))&&n.notes.push(...await(0,R.Sz)(w.tree,n.search)),g?.includes(
O.aJ)?n.notes.push(`The settings in ${O.aJ} are valid.`):t===null&&j.push((0,T.Oe)(n.search,C));const o=await(0,y.x)(w,[...P.values()],{base:null,locks:u.filter(O.eJ)}),D=u.filter(M=>!o.some(E=>E.path===
M));return n.notes.push(...D.map(M=>`${M} is a valid ${(0,O.eJ)(M)?"lock":"review"}.`)),j.push(...o),(0,S.x)({mode:"audit",base:null,head:w.tree.commit,notes:n.notes,...t},j)}function r(d,g){return{...d,
lastChange:async(h,w)=>g.has(h)?null:d.lastChange(h,w)}}}),25767:(function(N,_,e){"use strict";e.d(_,{T:function(){return s}});var O=e(51652),S=e(30910),$=e(18678),T=e(91258),R=e(36165),I=e(84153),v=e(
51547),y=e(51250),b=e(43368),m=e(54700),f=e(61402),i=e(5492),l=e(72336),r=e(32682),d=e(83589),g=e(76342),h=e(40649);const w=1e4,n=2e3,A=/(?:^|\/)(?:package(?:-lock)?|npm-shrinkwrap|composer|[jt]sconfig)\.json$/;
async function u(P,{side:C,documents:j},t){const{tree:o,history:D,settings:M}=C;if(M.rules?.["document/unmatched"]==="off")return{outcomes:[],notes:[]};const E=new Set([...await C.matchedPaths(),...j.
keys()]),x=W=>o.blobId(W)===null||o.blobId(W)!==P.blobId(W),a=(await o.paths()).filter(W=>/\.json$/i.test(W)&&!E.has(W)&&!A.test(W)&&x(W)),p=await(0,I.fP)(a,t.flatMap(({exclude:W})=>W)),c=[];for(let W=0;W<
Math.min(p.length,w);W+=n){const B=p.slice(W,W+n).map(async L=>{const k=o.blobId(L),H=await(k&&D?D.blob(k):o.read(L)),X=H&&new i.k(H).format;return X===null||await(0,l.Dl)(P,o,L)?[]:[{path:L,json:h.j,
judged:(0,g.S4)([(0,d.Gv)(X.name)],{settings:M})}]});c.push(...(await Promise.all(B)).flat())}const U=`This change edits ${(0,r.hS)(p.length,"JSON file")} that no pattern matches. Only the first ${(0,r.
zD)(w)} were tested for a known format.`;return{outcomes:c,notes:p.length>w?[U]:[]}}async function s(P,C){const{head:j,base:t,history:o}=P;if(t===null||t.commit===j.commit)return(0,S.s)({...C,tree:j,history:o});
const D=new i.j,M=C.proposal?.scan!==void 0,E=await(0,v.V)(D,{target:P.target??t,base:t,head:j},{...C,hasScan:M}),x={base:new f.X({...E,tree:t,history:o,sources:D,roots:E.baseRoots}),head:new f.X({...E,
tree:j,history:o,sources:D,proposal:C.proposal})},a=await(0,y.s3)(x);async function p(q){return{side:x[q],documents:await(0,$.k)(x[q],a[q])}}const[c,U]=await Promise.all([p("base"),p("head")]),{pairs:W,
deleted:B}=await(0,R.V)(c,U,E.searchAfterMerge),L={mode:"change",sides:x,now:C.now,settings:E.settings},k=await Promise.all([...W.map(q=>(0,T.sb)(q,L)),...B.map(q=>(0,T.Pr)(q,x,C.now))]);k.push(...await(0,m.
P)(x.head,x.base,C.now,E.notes));const H=await(0,y.Y4)(k,x.head,x.base);H===null&&k.push((0,T.Oe)(E.search,L));const X=await u(t,U,[E.search,E.searchAfterMerge]);return E.notes.push(...X.notes),k.push(
...X.outcomes,E.outcome),E.notes.push(...await(0,I.Sz)(j,E.searchAfterMerge)),k.push(...await(0,b.x)(U.side,[...U.documents.values()],{base:t})),(0,O.x)({mode:"change",base:t.commit,head:j.commit,notes:E.
notes,...H},k)}}),18678:(function(N,_,e){"use strict";e.d(_,{M:function(){return T},k:function(){return $}});var O=e(37799),S=e(41705);async function $(I,v,y=new Set){const b=new Map,m=new Map;let f=await Promise.
all(v.map(i=>I.read(i)));for(;f.length>0;){for(const l of f)b.set(l.path,l);const i=new Map;for(const l of(await Promise.all(f.map(r=>R(r,I)))).flat()){const{path:r,meantToBeInvalid:d=!1}=l;m.set(r,d&&
m.get(r)!==!1);const g=b.get(r);(g?(0,S.h)(g):I.has(r))&&!i.has(r)&&i.set(r,l)}f=await Promise.all([...i.values()].map(({path:l,format:r})=>I.read(l,(0,O.vq)(r))))}for(const[i,l]of m)l&&!y.has(i)&&b.delete(
i);return b}async function T(I){return(await Promise.all([I.matchedPaths(),...O.FD.map(({format:v})=>I.prosePaths(v))])).flat()}async function R({format:I,doc:v},y){return I&&v&&(await I.reader()).names?.(
v,y)||[]}}),83589:(function(N,_,e){"use strict";e.d(_,{$3:function(){return m},Gv:function(){return f},KF:function(){return b},VF:function(){return v},cD:function(){return R},dM:function(){return i},lw:function(){
return I},m_:function(){return y}});var O=e(37799),S=e(987),$=e(32682);const T=2;function R({rule:l,fault:r}){return l==="document/unrecognized"&&r?.gravity===T}function I(l,r,d,g){const h=r?.format??
O.hR.find(({suffix:C})=>C&&l.toLowerCase().endsWith(C)),n={rule:"document/unrecognized",pointer:"",fault:{item:"",part:"format",gravity:h!==void 0||d?T:1}},A="The file is valid JSON in no known format";
if(h){const C=r?.format?"at the base it was":"by its name it should be",j=`${A}, though ${C} ${h.name}. Restore the members that identify it: \`evidence-check schema ${h.name}\` prints the shape.`;return{
...n,message:j}}if(d){const C=O.hR.filter(({prose:t})=>!t).map(t=>t.name),j=`${A}; expected ${(0,$.KE)(C,"or")}. \`evidence-check schema FORMAT\` prints the members that identify each.`;return{...n,message:j}}
const u=g.rules?.[n.rule]??"notice",P=`${A}, ${u==="error"?"which the settings make an error":"so it was skipped"}. If it is not a document, list it under "exclude" in ${S.aJ}.`;return{...n,message:P,
...u==="notice"&&{level:u}}}const v={pointer:"",reason:"The file should be a document but is in no known format, so nothing in it was checked."};function y(l){return{rule:"document/base-refused",message:`\
No changes are listed, because the base's version is refused (${l.rule}): ${l.message}`,pointer:""}}function b(l){return{rule:"document/deleted",message:`The document ${(0,$.hD)(l,200)} is gone, or ha\
s moved to a path that no pattern matches, so nothing checks it any more. If that is not intended, restore it or add its new path to "files".`,pointer:""}}function m(l,r){const d=`The ${l.format?.name}\
 document that was here is gone: the file now holds ${r.format?.name}. If that is not intended, restore it and give the new document a path of its own.`;return{...b(l.path),message:d}}function f(l){return{
rule:"document/unmatched",message:`The file is in the format ${l}, but no pattern matches it, so it was not checked. Add it to "files" in ${S.aJ}, or to "exclude" if it is not meant to be.`,pointer:""}}
function i({lists:l,exclude:r}){const d=w=>[...new Set(w)].map(n=>(0,$.hD)(n));return{rule:"document/none-found",message:`No documents were found, so nothing was checked: no file${r.length===0?"":` ou\
tside ${(0,$.KE)(d(r),"and",30)}`} matches ${(0,$.KE)(d(l.flat()),"or",30)}. Patterns start at the repository's root and skip what git ignores. Set "files" in ${S.aJ}, or write a first document with \`\
evidence-check prompt package\`.`,pointer:""}}}),91258:(function(N,_,e){"use strict";e.d(_,{Oe:function(){return m},Pr:function(){return b},sb:function(){return y}});var O=e(83589),S=e(76342),$=e(40649),
T=e(41705),R=e(19290);const I={problems:[],unchecked:[]},v={changes:[]};async function y({base:w,head:n},A){const{settings:u}=A,s=!w?.source.sameAs(n.source),P=w?.format===n.format?w:null,C=l(n,w,A),j=await r(
n,P,s,A),t=C.concat(j.problems.filter(L=>L.refuses)),D=n.doc!==null&&!(0,R.bv)(t,u)&&s?await g(w,n,A):v,M=C.concat(j.problems),E=j.problems.some(f),x=E?M:C,a=w&&x.length>0?(0,S.n)({path:n.path,problems:x},
{path:w.path,problems:await d(w,E,A)},D.formerItems):new Set,p=(0,S.S4)(M.concat(D.problems??[]),{settings:u,fromParsing:C,inherited:a,edited:s}),c=h(n,p),U=c==="skipped"&&C.some(O.cD)?[O.VF]:[],W=j.unchecked.
concat(D.unchecked??[],U);return n.format?.prose&&!i(A)&&p.length+W.length===0?{path:n.path,json:null,judged:p}:{path:n.path,json:n.source.json??$.j,judged:p,document:{path:n.path,base_path:w?.path??null,
format:n.format?.name??null,status:c,unchecked:W,notes:j.notes??[],...j.provenance,...D.graph&&{graph:D.graph},changes:p.some(L=>L.refuses)?[]:D.changes,baseJson:P?.source.json??null}}}async function b({
path:w,format:n,doc:A,refusal:u},s,P){const C={side:s.head,change:{base:s.base,before:A,edited:!0},now:P},j=n&&A&&!u&&await(await n.reader()).deleted?.(A,C)||[];return{path:w,json:null,judged:(0,S.S4)(
[(0,O.KF)(w),...j],{settings:s.head.settings}),document:{path:w,base_path:w,format:n?.name??null,status:"deleted",unchecked:[],notes:[],changes:[],baseJson:null}}}function m(w,{settings:n}){return{path:null,
json:null,judged:(0,S.S4)([(0,O.dM)(w)],{settings:n}).map(u=>({...u,blocking:u.blocking&&u.level==="error"}))}}function f(w){return w.inherited===void 0}const i=w=>w.mode==="diff"||w.mode==="audit"&&w.
given;function l(w,n,A){return(0,T.h)(w)?[(0,O.lw)(w.path,n,i(A),A.settings)]:w.problems}async function r(w,n,A,u){if(!w.format||!w.doc)return I;const s=await w.format.reader();if(u.mode==="diff")return s.
verifyAlone(w.doc);if(u.mode==="audit")return s.verify(w.doc,{side:u.side,change:null,now:u.now,isAudit:!0});const P={base:u.sides.base,before:n?.doc??null,edited:A};return s.verify(w.doc,{side:u.sides.
head,change:P,now:u.now})}async function d(w,n,A){const u=l(w,null,A);if(!n)return u;const s=A.mode==="change"?{...A,mode:"audit",side:A.sides.base,given:!1}:A;return u.concat((await r(w,null,!1,s)).problems)}
async function g(w,n,A){if(A.mode==="audit"||!n.format||!n.doc)return v;const u=w&&(w.refusal??(0,R.bv)(l(w,null,A),A.settings));if(u)return{changes:[],problems:[(0,O.m_)(u)]};const s=A.mode==="change"?
A.sides:null,P=w?.format&&w.format!==n.format,C=await(await n.format.reader()).compare(P?null:w?.doc??null,n.doc,s,A.now);return P?{...C,problems:[(0,O.$3)(w,n),...C.problems??[]]}:C}function h(w,n){return n.
some(A=>A.refuses)?"refused":w.doc===null?"skipped":n.some(A=>A.level==="error")?"unverified":"accepted"}}),76342:(function(N,_,e){"use strict";e.d(_,{S4:function(){return R},n:function(){return T},s4:function(){
return $}});var O=e(83115),S=e(19290);function $(I,v,y){const{fault:b,rule:m,pointer:f,message:i}=I;if(b)return`${y?.get(b.item)??b.item}\0${b.part}`;const l=i.replaceAll(v,"").replace(/\[\d+\]|\/\d+\b/g,
"");return`${m}\0${f.replace(/\/\d+(?=\/|$)/g,"/")}\0${l}`}function T(I,v,y){const b=({path:f,problems:i},l)=>i.map(r=>({problem:r,key:$(r,f,l),gravity:r.fault?.gravity??1})),{pairs:m}=(0,O.s)(b(v),b(
I,y),[{name:"place",repeats:!0,key:({key:f,gravity:i,problem:l})=>`${i} ${l.pointer} ${f}`},{name:"gravity",repeats:!0,key:({key:f,gravity:i})=>`${i} ${f}`},{name:"fault",repeats:!0,key:({key:f})=>f,allows:(f,i)=>f.
gravity>=i.gravity}]);return new Set(m.map(f=>f.head.problem))}function R(I,v){const{settings:y,fromParsing:b,inherited:m,edited:f=!1}=v,i=new Set(b),l=y.fail_on??"error",r=d=>d==="error"||d===l;return I.
flatMap(d=>{const g=(0,S.In)(d,y);if(g==="off")return[];const h=d.inherited??m?.has(d)?"inherited":"introduced",w=g==="error"&&(d.refuses===!0||i.has(d)),n=l!=="never"&&(r(g)&&h==="introduced"||w&&f);
return{problem:d,level:g,origin:h,blocking:n,refuses:w}})}}),40649:(function(N,_,e){"use strict";e.d(_,{j:function(){return O}});const O={text:""}}),36165:(function(N,_,e){"use strict";e.d(_,{V:function(){
return I}});var O=e(56916),S=e(83115),$=e(34428),T=e(84153),R=e(41705);async function I(b,m,f){const[i,l]=await Promise.all([v(b),v(m)]),r=[...m.documents.values()],d=[...b.documents.values()].filter(
({path:s})=>!l(s)),g=r.map(({path:s})=>s).filter(s=>!i(s)),h=g.length===0?new Map:await y(b.side,m.side,d),w=g.filter(s=>!b.documents.has(h.get(s)??s));for(const s of f?await(0,T.HZ)(w,f):w)h.delete(s);
const n=await Promise.all(r.map(async s=>{const P=i(s.path)?s.path:h.get(s.path);if(P===void 0)return{base:null,head:s};const C=s.source.format?null:s.format,j=b.documents.get(P)??await b.side.read(P,
C);return{base:P!==s.path&&j.format&&s.format&&j.format!==s.format?null:j,head:s}})),A=new Set(n.map(s=>s.base?.path)),u=(0,S.s)(d.filter(s=>!A.has(s.path)&&!(0,R.h)(s)&&!s.format?.prose),n.filter(s=>s.
base===null).map(s=>s.head),[{name:"folder",key:({format:s,path:P})=>s&&`${s.name} ${(0,$.yS)(P)}`}]);return{pairs:[...n.filter(s=>s.base!==null),...u.pairs,...u.onlyHead.map(s=>({base:null,head:s}))],
deleted:u.onlyBase}}async function v({side:b,documents:m}){const f=await b.tree.paths(),i=(0,O.Oo)(()=>new Set(f));return l=>m.has(l)||b.has(l)&&i().has(l)}async function y(b,m,f){const i=(await b.tree.
paths()).filter(d=>/\.json$/i.test(d)&&!m.has(d)),l=[...new Set([...f.map(d=>d.path),...i])];if(!m.history||l.length===0)return new Map;const{moved:r}=await m.history.renames(b.tree,m.tree,l);return new Map(
[...r].map(([d,g])=>[g,d]))}}),84153:(function(N,_,e){"use strict";e.d(_,{sz:function(){return l},HZ:function(){return d},Sz:function(){return n},fP:function(){return h}});var O=e(37799),S=e(34428),$=e(
32682),T=e(93957);const R=/[*?[\]{}()!+@\\]/,I=/\\([[\]{}()!?+@])|(?<=\/)\\(\*)/g,v="\0",y=/(?<=^|\/)\[{1,2}(?:\.\.\.)?[\w =-]+\]{1,2}(?=[/.]|$)/g;function b(u){const P=/\/|^\\[[({]|\\[\])}]/.test(u)?
u.replace(I,`${v}$1$2`):u;return(0,S._L)(P.replace(/^\/+/,"")).replaceAll(v,"\\")}function m(u){return u.split(R,1)[0]??""}async function f(u,s,P=!1){const C=b(u).toLowerCase();if(s.length===0)return[];
const{Minimatch:j}=await e.e(248).then(e.bind(e,90100));try{const t={dot:!0,nocomment:!0,nonegate:!0,platform:"linux",partial:P},D=[...new Set([C.replace(y,i),C.replace(/\\?\[/g,"\\[")])].map(M=>new j(
M,t));return s.filter(M=>M===C||D.some(E=>E.match(M)))}catch{throw new T.z(`The pattern ${(0,$.hD)(u)} is too long or too complex to match. Simplify it in "files" or "exclude".`)}}function i(u){const s=u.
replaceAll("[","[[]"),P=u.slice(1,-1);return(/^(?:\w-\w)+$/.test(P)||[...P].every((j,t)=>t===0||P.charAt(t-1)<=j))&&/^[\w-]+$/.test(P)?`{${u},${s}}`:s}const l=O.hR.flatMap(u=>u.patterns),r=u=>u.startsWith(
"!");async function d(u,{lists:s,exclude:P}){const C=u.map(o=>o.toLowerCase()),j=(await Promise.all(s.map(o=>g(o,C)))).flat(),t=new Set(await h(j,P));return u.filter((o,D)=>t.has(C[D]??""))}async function g(u,s){
const P=u.filter(o=>!r(o)),C=u.filter(r).map(o=>o.slice(1)),j=[...await w(P,s)],t=await w(C,j);return j.filter(o=>!t.has(o))}async function h(u,s){const P=[...s,...s.map(j=>`${b(j)}/**`)],C=await w(P,
u.map(j=>j.toLowerCase()));return u.filter(j=>!C.has(j.toLowerCase())&&!/(?:^|\/)node_modules\//i.test(j))}async function w(u,s){return new Set((await Promise.all(u.map(P=>f(P,s)))).flat())}async function n(u,{
lists:s,exclude:P}){const C=await u.paths(),j=a=>[...new Set(a.flat())].filter(p=>!r(p)),t=await Promise.all(j(s).map(a=>A(a,u,C))),o=[];for(const a of new Set(t.flat()))(await h([a],P)).length!==0&&o.
push(`${(0,$.hD)(a)} is a ${u.kind(a)}, which is never entered, so no document in it is checked.`);const D=j(s.filter(a=>a!==l)),M=D.length===0?[]:C.map(a=>a.toLowerCase()),E=[];for(const a of D){if((await h(
await f(a,M),P)).length>0)continue;const p=b(a);u.kind(p)!=="directory"?E.push((0,$.hD)(a)):o.push(`${(0,$.hD)(a)} in "files" is a folder, and selects nothing. Write ${(0,$.hD)(`${p||"."}/**/*.json`)}\
.`)}return E.length===0?o:[...o,`No file matches ${(0,$.KE)(E,"or",30)} in "files". Patterns start at the repository's root, and skip what is excluded or what git ignores.`]}async function A(u,s,P){const C=b(
u);if(C.startsWith("**"))return[];const j=m(C);let t=null;for(let M=(0,S.yS)(j);["symlink","submodule"].includes(s.kind(M));M=(0,S.yS)(M))t=M;if(t!==null)return[t];const o=P.filter(M=>M.startsWith(j)&&
!(0,S.bV)(M).includes(".",1)&&s.kind(M)==="symlink"),D=new Set(await f(u,o.map(M=>M.toLowerCase()),!0));return o.filter(M=>D.has(M.toLowerCase()))}}),51547:(function(N,_,e){"use strict";e.d(_,{V:function(){
return r},q:function(){return l}});var O=e(93957),S=e(987),$=e(32682),T=e(76342),R=e(40649),I=e(84153),v=e(51250),y=e(41705),b=e(19290),m=e(55719),f=e(61402);function i(h,w,n){const A=new Set([h.files??
I.sz,n??[]]),u=w.files?.length?[w.files]:[...A],s=Object.entries(h.rules??{}).filter(([P,C])=>(0,b.QZ)(P).fixed&&C!=="error").map(([P])=>P);return{settings:{...h,fail_on:w.failOn??h.fail_on},search:{lists:u,
exclude:h.exclude??[]},roots:[(0,m.RD)(h)],notes:s.length===0?[]:[`No setting lowers ${(0,$.KE)(s)}; ${S.aJ} tries to, with no effect.`]}}async function l(h,w,n){const A=await(0,m.sb)(h,w);if(A.problems.
length>0)throw new O.z(`The settings are broken. ${(0,m.oZ)(A)}`);const u=i(A.settings,n);return{...u,notes:[...u.notes,...(0,m.ur)(A.settings,w)]}}async function r(h,w,n){const A=M=>(0,m.sb)(h,M),[u,
s,P]=await Promise.all([A(w.target),A(w.base),A(w.head)]),C=P.source&&s.source?!P.source.sameAs(s.source):P.source!==s.source,j=C&&P.problems.length===0;if(u.problems.length>0&&!j)throw new O.z(`The s\
ettings on the target branch are broken, and this change does not repair them. ${(0,m.oZ)(u)}`);let t=i(u.settings,n,j?P.settings.files??I.sz:null);if(j){const{search:M}=i(u.settings,n),x=!await g(h,w.
base,M)&&!await g(h,w.target,M)&&!n.hasScan&&(await g(h,w.head,i(P.settings,n).search)||!await(0,v.Cd)(new f.X({...t,tree:w.base,history:null,sources:h})));x&&(t=i(P.settings,n)),t.notes.push(d(u,P,x)),
x||t.notes.push(...(0,m.ZF)(u.settings,P.settings,w.head))}t.notes.push(...(0,m.ur)(P.settings,w.head));const o=M=>({path:S.aJ,problems:M.problems}),D=(0,T.n)(o(P),o(s));return{...t,roots:[...t.roots,
(0,m.RD)(P.settings)],baseRoots:[(0,m.RD)(u.settings),(0,m.RD)(s.settings)],searchAfterMerge:j?i(P.settings,n).search:t.search,outcome:{path:S.aJ,json:P.source?.json??R.j,judged:(0,T.S4)(P.problems,{settings:t.
settings,fromParsing:P.problems,inherited:D,edited:C})}}}function d(h,w,n){if(w.source===null){const s=n||h.problems.length>0?"govern this run":"apply once merged";return`This change deletes ${S.aJ}. \
The defaults ${s}.`}const A=`This change edits ${S.aJ}.`;if(n)return`${A} The base has no documents yet, so the new settings govern this run.`;const u=h.problems.length>0?" The target's file is broken\
, so the defaults govern this run.":"";return`${A} Its "files" and "roots" are added now; the rest applies once merged.${u}`}async function g(h,w,n){const A=await(0,I.HZ)(await w.paths(),n);return(await Promise.
all(A.map(s=>h.at(w,s)))).some(s=>!s.format?.prose&&!(0,y.h)({source:s,format:s.format}))}}),51250:(function(N,_,e){"use strict";e.d(_,{Cd:function(){return T},Y4:function(){return R},s3:function(){return $}});
var O=e(37799),S=e(18678);async function $(I){const v=new Set((await Promise.all(O.FD.map(({prose:f})=>f.concerned(I)))).flat()),y=async f=>v.size===0?f.matchedPaths():(await(0,S.M)(f)).filter(i=>v.has(
i)||!(0,O.KJ)(i)),[b,m]=await Promise.all([y(I.base),y(I.head)]);return{base:b,head:m}}async function T(I){return(await Promise.all(O.FD.map(({prose:v})=>v.hasStatements(I)))).includes(!0)}async function R(I,v,y){
return I.some(({document:m})=>m)?{}:await T(v)||y!==void 0&&await T(y)?{quiet_documents:(await(0,S.M)(v)).length}:null}}),41705:(function(N,_,e){"use strict";e.d(_,{M:function(){return S},h:function(){
return $}});var O=e(19290);async function S(T,R,I){const{path:v,root:y,namedAs:b}=R,{json:m}=T,f=T.format??b??null,{data:i,problems:l}=await T.parseAs(f);return{path:v,source:T,format:f,doc:i===void 0?
null:{path:v,root:y,json:m,data:i},problems:l,refusal:(0,O.bv)(l,I)??null}}function $(T){return T.source.json!==null&&T.format===null}}),43368:(function(N,_,e){"use strict";e.d(_,{x:function(){return v}});
var O=e(72336),S=e(60390),$=e(987),T=e(32682),R=e(76342),I=e(40649);async function v(b,m,{base:f,locks:i=[]}){const l=m.map(({path:w})=>(0,S.OU)(w)).filter(w=>b.tree.kind(w)!=="missing"),[{broken:r},d]=await Promise.
all([(0,S.UM)(b),Promise.all([...new Set([...l,...i])].map(w=>(0,S.mF)(b,w)))]),h=r.concat(d.filter(w=>w!==null&&"problem"in w)).map(async w=>{const{path:n,json:A,problem:u}=w,s=f!==null&&await(0,O.Dl)(
f,b.tree,n),P=[{...u,message:y(w),inherited:s}],C=(0,R.S4)(P,{settings:b.settings});return{path:n,json:A??I.j,judged:C}});return Promise.all(h)}function y({path:b,problem:m}){const f=(0,$.eJ)(b)?"lock":
"review",i=(0,$.eJ)(b)?`run \`evidence-check refresh ${(0,T.r7)((0,S.Ak)(b))}\` to write it again`:"delete it and run `evidence-check accept` or `evidence-check dismiss` again",l=m.rule==="schema/unsu\
pported-version"?"Upgrade Evidence Check.":`Restore it from git, or ${i}.`;return`The ${f} ${(0,T.r7)(b)} is broken, so it is not used. ${m.message} ${l}`}}),19290:(function(N,_,e){"use strict";e.d(_,
{y0:function(){return $},bv:function(){return I},In:function(){return R},QZ:function(){return T}});var O=e(37799);const $=Object.assign({},{"json/syntax":{level:"error",fixed:!0,summary:"The file is n\
ot strict JSON in UTF-8 or UTF-16.",headline:["file not JSON","files not JSON"],reason:"Readers that repair a broken file repair it in different ways, so nobody can say what it states.",example:"A tra\
iling comma, a comment, a Markdown fence, conflict markers, an empty file, an LFS pointer, a symlink.",remedy:"Make the edit that the message names, then run `evidence-check validate FILE`."},"json/du\
plicate-key":{level:"error",fixed:!0,summary:"An object has the same member twice.",headline:["member repeated","members repeated"],reason:"One reader takes the first value and another the last, so a \
reviewer and a program can see different facts.",example:'`{"severity": "HIGH", "severity": "LOW"}`',remedy:"Remove one of the two members, then run `evidence-check validate FILE`."},"json/limit":{level:"\
error",fixed:!0,summary:"The file is over 100 MiB, 1,024 levels or 5 million values.",headline:["file over a limit","files over a limit"],reason:"Past these limits, parsing one file could take all the\
 time and memory that a run has.",example:"An array of six million empty objects.",remedy:"Split the document into several, then run `evidence-check validate FILE`."},"schema/invalid":{level:"error",fixed:!0,
summary:"A member is missing or unknown, or its value has the wrong form.",headline:["schema error","schema errors"],reason:"A document that does not have the shape of its format cannot be verified or\
 compared.",example:'`"priority": "CRITICAL"` where the format has `LOW`, `MEDIUM` and `HIGH`.',remedy:"Make the edit that the message names. `evidence-check schema FORMAT` prints the whole shape."},"\
schema/unsupported-version":{level:"error",fixed:!0,summary:"The document declares a version of its format that this release does not read.",headline:["version unsupported","versions unsupported"],reason:"\
Another version may give the same members another meaning, so checking it as a known one would be a guess.",example:'`"schema": "evidence-check.findings/2"`',remedy:"Write a supported version, or upgr\
ade Evidence Check. `evidence-check schema FORMAT` prints what it reads."},"reference/undeclared":{level:"error",fixed:!0,summary:"A row refers to a key or an id that the document does not declare.",headline:[
"reference undeclared","references undeclared"],reason:"A statement about something that is not there cannot be read or checked.",example:'A relation with `"to": "ledger"` where no entity has that key\
.',remedy:"Correct the reference or declare what it names, then run `evidence-check validate FILE`."},"reference/duplicate":{level:"error",fixed:!0,summary:"Two rows declare the same key or id.",headline:[
"id repeated","ids repeated"],reason:"A reference to that key could mean either row.",example:'Two entities with `"key": "cart"`.',remedy:"Give one of the rows another key or remove it, then run `evid\
ence-check validate FILE`."},"reference/unusable":{level:"error",fixed:!0,summary:"A document that this one names is missing, refused or of another format.",headline:["named document unusable","named \
documents unusable"],reason:"Whatever rests on the named document could not be checked.",example:'`"taxonomy": "rules.json"` after that file was deleted.',remedy:"Correct the path, or repair the named\
 document until `evidence-check validate FILE` passes it."},"citation/unreadable":{level:"error",summary:"A cited file is in Git LFS, in a submodule, a symlink, not text, or over a limit.",headline:["\
cited file unreadable","cited files unreadable"],reason:"What cannot be read cannot be verified, and passing it would claim that it was.",example:"An anchor into `results.csv`, which git stores as an \
LFS pointer.",remedy:"Cite a text file that git itself stores, then run `evidence-check validate FILE`."},"citation/unverifiable":{level:"warning",summary:"The search for cited text ran out of its wor\
k budget.",headline:["citation not verified","citations not verified"],reason:"The text may have moved or may be gone. Saying either would be a guess, so it is listed as unchecked.",example:"An anchor\
 of 20,000 characters, whose old text is in no commit, into a file of over two megabytes.",remedy:"Cite the place where the text is now; `evidence-check anchor PATH:START-END` prints an anchor for it."},
"citation/context-changed":{level:"notice",summary:"Cited code is intact, and this change edits other code of the function around it.",headline:["citation beside a change","citations beside a change"],
section:"folded",reason:"New code can bypass a check without touching it.",example:"A statement is added below the cited guard.",remedy:"Nothing, if the statement still holds. Where the settings raise\
 this rule, run `evidence-check accept ID`."},"citation/minor-edit":{level:"notice",summary:"Cited code differs only in types, a renamed name, logging or versions, which no statement on it names.",headline:[
"citation slightly edited","citations slightly edited"],section:"folded",reason:"Such edits are common, and hardly ever make a statement false. For a finding, only a rename is minor.",example:"A local\
 variable of the cited function gets a new name.",remedy:"Nothing. `evidence-check refresh FILE` records the code as it is now."},"citation/affected":{level:"warning",summary:"Cited code is intact, an\
d something that it rests on changed: what encloses it, what runs before it, a name that it uses, or a guard. For a finding it is a notice, and a dismissal lapses.",headline:["citation affected","cita\
tions affected"],section:"doubt",reason:"A statement can become false with no edit to the lines that it cites.",example:"An early `return` is added above the cited guard.",remedy:"Correct what is no l\
onger true, then run `evidence-check accept ID` and commit the review with the code."},"citation/reaffirmed":{level:"notice",summary:"Cited code was edited, and this change says that the statements ab\
out it still hold.",headline:["statement reaffirmed","statements reaffirmed"],section:"decision",reason:"Someone says that a statement is still true of edited code. A reviewer should see that, and may\
 disagree.",example:"A pull request edits a cited guard, and adds the review that `evidence-check accept` wrote.",remedy:"Read the statement beside the new code. If it is false, ask for it to be corre\
cted or removed."},"document/unrecognized":{level:"error",summary:"The file is valid JSON in no known format. This is only a notice, unless its name, the base or the command line says that it is a doc\
ument.",headline:["file not recognized","files not recognized"],reason:"A document that loses the member that identifies it would otherwise silently stop being checked.",example:"`audit.findings.json`\
 with no `schema` member.",remedy:"Restore the member that identifies the format (`evidence-check schema FORMAT`), or list the file under `exclude` in the settings."},"document/deleted":{level:"warnin\
g",summary:"A document of the base is gone at head.",headline:["document deleted","documents deleted"],section:"decision",reason:"Deleting a document also ends every check on it, so a reviewer should \
see that it happened.",example:"`.evidence/system.json` is removed, or renamed to a path that no pattern matches.",remedy:"Nothing, if it is intended. Otherwise restore it with `git checkout BASE -- F\
ILE`, or add its new path to `files`."},"document/base-refused":{level:"notice",summary:"The base's version of a document is refused, so no changes are listed.",headline:["document not compared","docu\
ments not compared"],reason:"A refused document states nothing. Comparing with it would report changes that nobody made.",example:"A pull request repairs a trailing comma that had been merged.",remedy:"\
Review the document as a new one; `evidence-check show FILE` prints the statements of a package or findings."},"document/unmatched":{level:"notice",summary:"This change adds or edits a JSON file in a \
known format, and no pattern matches it.",headline:["document not checked","documents not checked"],reason:"A document that no pattern matches would pass in silence, whatever it holds.",example:"A pul\
l request edits the Judgment Pack `policy/refunds.json`.",remedy:"Add it to `files` in `.github/evidence-check.json` to have it checked, or to `exclude` to leave it alone."},"document/none-found":{level:"\
warning",summary:"No file matches the patterns, and no Markdown mentions the code. It fails the check only where `rules` makes it an error.",headline:["search found no documents","searches found no do\
cuments"],reason:"A check that found nothing to check must not look like one that found nothing wrong.",example:"The documents are in `docs/architecture/`, and `files` does not say so.",remedy:"Set `f\
iles` in `.github/evidence-check.json`, or write a first document with `evidence-check prompt package`."}},...O.hR.map(v=>v.rules));function T(v){const y=$[v];if(!y)throw new Error(`No rule table decl\
ares ${v}.`);return y}function R(v,y){const b=T(v.rule),m=b.fixed?void 0:y.rules?.[v.rule];return m==="off"&&v.level!=="error"?"off":v.level??m??b.level}function I(v,y){return v.find(b=>R(b,y)==="erro\
r")}}),24202:(function(N,_,e){"use strict";e.d(_,{wF:function(){return C},T5:function(){return P},dF:function(){return u}});var O=e(56916),S=e(95781),$=e(31980),T=e(38242),R=e(32682),I=e(61286);const v=200;
function y(a){const[p]=(0,I.d)({field:a.field,before:a.before??null,after:a.after??null});return p??a}function b(a){if(typeof a.before!="string"||typeof a.after!="string")return a;const[p,c]=(0,I.c)((0,T.
E$)(a.before),(0,T.E$)(a.after),v,v);return{...a,before:p,after:c}}const m=500,f=2e3,i=4096,l=8e3,r=500,d=32,g=a=>(0,R.Hk)(a,f),h=a=>(0,R.Hk)(a,i),w=a=>(0,R.Hk)(a,l),n=a=>({...a,path:h(a.path)}),A={identity:g,
gone:g,cited:n,causes:a=>a.map(n),edit:a=>a.split(`
`).map(g).join(`
`),suspect:a=>a,statements:a=>a.map(s),finding:s,decision:s,accept:h,drop:h,dismiss:h,resolve:h,detail:w};function u(a){const p=Object.entries(A).flatMap(([c,U])=>{const W=a[c];return W===void 0||W===
!1?[]:[[c,U(W)]]});return{message:w(a.message),pointer:h(a.pointer),...Object.fromEntries(p)}}function s(a){return Object.fromEntries(Object.entries(a).flatMap(([p,c])=>c===void 0?[]:[[p,typeof c=="st\
ring"?g(c):c]]))}function P(a){const{changes:p,unchecked:c,notes:U,graph:W,generated_by:B,source:L,findings:k}=a,H=E();return{...a,changes:p.map(X=>j(X,H)),unchecked:c.map(({pointer:X,reason:q})=>({pointer:h(
X),reason:g(q)})),notes:U.map(g),...W&&{graph:{...W,nodes:W.nodes.map(X=>({...X,name:(0,R.Hk)(X.name,m)})),edges:W.edges.map(X=>({...X,label:(0,R.Hk)(X.label,m)}))}},...B!==void 0&&{generated_by:H(B)},
...L!==void 0&&{source:H(L)},...k&&{findings:k.map(X=>H(X))}}}function C(a){return j(a,E())}function j(a,p){return{...a,name:(0,R.Hk)(a.name,m),identity:a.identity&&g(a.identity),...a.note!==void 0&&{
note:g(a.note)},...a.finding&&{finding:s(a.finding)},fields:a.fields.map(c=>t(c,p))}}function t(a,p){const c=o(a,p);if(a.before===void 0||!(0,S.V)(c.before,c.after))return c;const U=y(a),W=o(U,p);if(!(0,S.
V)(W.before,W.after))return W;if(W.before===T.XF)return c;const B=o(b(U),p);return(0,S.V)(B.before,B.after)?c:B}function o(a,p){const{field:c,before:U,after:W}=a;return{...a,field:(0,R.Hk)(c,m),...U!==
void 0&&{before:p(U,r,c)},...W!==void 0&&{after:p(W,r,c)}}}const D="q7Rw2Lx9",M=/^(?:sha256:[0-9a-f]{64}|F-[0-9a-f]{16})$/;function E(){const a=(0,O.HK)(k=>(0,R.Hk)(k,m)),p=(0,O.HK)(g),c=(k,H)=>(0,T.L4)(
`${k.slice(-m)}="${H}"`)!==null,U=(0,O.HK)(k=>c(k,D));let W=0;function B(k,H){if(W--,typeof k=="string")return M.test(k)?k:p(k);if(H===d&&typeof k=="object"&&k!==null)return"\u2026";if(Array.isArray(k)){
const Q=[];for(const oe of k)W>0&&Q.push(B(oe,H+1));return Q.length===k.length?Q:[...Q,`\u2026 ${(0,R.zD)(k.length-Q.length)} more`]}if(!(0,$.Gv)(k))return k;const X={};let q=0;for(const Q of Object.keys(
k).sort()){const oe=k[Q];oe!==void 0&&(W>0?x(X,a(Q),L(Q,oe,H+1)):q++)}return q>0&&(X["\u2026"]=`${(0,R.zD)(q)} more`),X}function L(k,H,X){const q=B(H,X);return typeof q=="string"&&U(k)&&c(k,q)?T.XF:q}
return(k,H=1/0,X="")=>(W=H,L(X,k,0))}function x(a,p,c){p==="__proto__"?Object.defineProperty(a,p,{value:c,enumerable:!0,configurable:!0}):a[p]=c}}),54700:(function(N,_,e){"use strict";e.d(_,{P:function(){
return $}});var O=e(37799),S=e(76342);async function $(T,R,I,v){const{scan:y}=T.proposal,b=y&&await O.hR.find(({verifyScan:g})=>g)?.verifyScan?.(T,R,I);if(!b)return[];const{problems:m,unchecked:f,notes:i=[]}=b;
v.push(...i);const r={path:y.name,base_path:null,format:"sarif",status:"accepted",unchecked:f};return[{path:null,json:null,judged:(0,S.S4)(m,{settings:T.settings}),document:{...r,notes:[],changes:[],baseJson:null}}]}}),
55719:(function(N,_,e){"use strict";e.d(_,{RD:function(){return I},ZF:function(){return y},oZ:function(){return b},sb:function(){return R},ur:function(){return v}});var O=e(6897),S=e(987),$=e(34428),T=e(
32682);async function R(m,f){if(!m.has(f,S.aJ)||f.kind(".github")!=="directory")return{source:null,settings:{},problems:[]};const i=await m.at(f,S.aJ);if(!i.json)return{source:i,settings:{},problems:i.
problems};const{value:l}=i.json,r=(await e.e(472).then(e.bind(e,86749))).settingsProblems(l);return{source:i,settings:r.length===0?l:{},problems:r}}function I(m){return new Map(Object.entries(m.roots??
{}).map(([f,i])=>[(0,$._L)(f),(0,$._L)(i)]))}function v(m,f){const i=I(m),l=[...i.keys()].filter(g=>["missing","directory"].includes(f.kind(g))),r=[...new Set(i.values())].filter(g=>f.kind(g)!=="direc\
tory"),d=(g,h)=>{const w=g.map(n=>(0,T.hD)(n));return g.length===0?[]:[`"roots" in ${S.aJ} names ${(0,T.KE)(w)}, but there is no such ${h}`]};return[...d(l,"file. Each key is one document's exact path\
 from the repository's root."),...d(r,"folder. Each is a path from the repository's root.")]}function y(m,f,i){const l=I(f),r=[...I(m)].filter(([d,g])=>g!==(l.get(d)??"")).filter(([d,g])=>i.kind(d)===
"file"&&i.kind(g)==="directory").map(([d,g])=>`${(0,T.hD)(g||".")} for ${(0,T.hD)(d)}`);return r.length===0?[]:[`Until this change is merged, the target's root applies: ${(0,T.KE)(r)}. To rewrite a do\
cument's paths for a new root, merge the new root first.`]}function b({source:m,problems:f}){const[i]=f;if(!i)return"";const l=i.position??(m?.json&&(0,O.x5)(m.json,[i])[0]),r=f.length>1?` (and ${(0,T.
hS)(f.length-1,"more error")})`:"";return`${S.aJ}${l?`:${l.line}:${l.column}`:""}: ${i.message}${r}`}}),61402:(function(N,_,e){"use strict";e.d(_,{X:function(){return I}});var O=e(56916),S=e(37799),$=e(
987),T=e(84153),R=e(41705);class I{options;tree;history;settings;proposal;readings=new Map;byFormat=new Map;proseByFormat=new Map;constructor(y){this.options=y,this.tree=y.tree,this.history=y.history,
this.settings=y.settings,this.proposal=y.proposal??{}}async isFound(y){return(await(0,T.HZ)([y],this.options.search)).length>0}matchedPaths=(0,O.Oo)(async()=>{const y=await(0,T.HZ)(await this.tree.paths(),
this.options.search),b=new Set([$.aJ,...await this.reviewPaths()]);return y.filter(m=>!b.has(m)&&!(0,$.eJ)(m)&&!(0,S.KJ)(m))});prosePaths(y){return(0,O.kY)(this.proseByFormat,y.name,async()=>{const{prose:b}=(0,S.
vq)(y);if(!b)return[];const{exclude:m}=this.options.search,f=b.patternsIn(this.settings),i=(await this.tree.paths()).filter(l=>b.isFileName(l)&&this.tree.kind(l)==="file");return f?(0,T.HZ)(i,{lists:[
f],exclude:m}):(0,T.fP)(i.filter(b.isChosenByDefault),m)})}isGiven(y){return this.options.given?.includes(y)??!1}reviewPaths=(0,O.Oo)(async()=>{const y=f=>f.startsWith(`${$.HY}/`)&&/\.json$/i.test(f),
b=(await this.tree.paths()).filter(y),m=await Promise.all(b.map(f=>this.options.sources.at(this.tree,f)));return b.filter((f,i)=>m[i]?.format===null)});secretLines=(0,O.Oo)(async()=>{const y=[...await this.
matchedPaths(),...this.options.given??[]].map(async b=>{const{format:m,doc:f}=await this.read(b);return(f&&(await m?.reader())?.secretLines?.(f,this))??[]});return new Set((await Promise.all(y)).flat())});has(y){
return this.options.sources.has(this.tree,y)}async read(y,b=null){const m=await this.options.sources.at(this.tree,y),f=`${(m.format??b)?.name} ${y}`;return(0,O.kY)(this.readings,f,()=>(0,R.M)(m,{path:y,
root:this.rootOf(y),namedAs:b},this.settings))}async load(y,b){const m=(0,S.vq)(b);if(!this.has(y))return{unusable:"does not exist",cause:"missing"};const{doc:f,refusal:i,format:l}=await this.read(y,m);
return l!==m?{unusable:`is in the format ${l?.name}, not ${m.name}`,cause:"other-format"}:f&&!i?f:{unusable:`is refused (${i?.rule})`,cause:"refused"}}documents(y){const b=(0,S.vq)(y);return(0,O.kY)(this.
byFormat,b,()=>this.findDocuments(b))}async findDocuments(y){const b=[...new Set([...await this.matchedPaths(),...this.options.given??[]])].sort();return(await Promise.all(b.map(async f=>(await this.options.
sources.at(this.tree,f)).format===y?this.read(f):null))).flatMap(f=>f?.doc??[])}rootOf(y){const b=this.options.roots.flatMap(m=>m.get(y)??[]);return b.find(m=>m===""||this.tree.kind(m)==="directory")??
b[0]??""}}}),5492:(function(N,_,e){"use strict";e.d(_,{j:function(){return I},k:function(){return T}});var O=e(56916),S=e(37799),$=e(98803);class T{blobId;json=null;problems=[];format;content;parses=new Map;constructor(y,b=null,m=null){
if(this.blobId=m,this.content=y,this.format=b,b)return;const f="bytes"in y?(0,$.qF)(y.bytes):{problems:[R(y.unreadable)]};this.json="json"in f?f.json:null,this.json&&(this.content=null),this.problems=
"json"in f?[]:f.problems;const i="json"in f?f.json.value:f.lenient;this.format=i!==void 0&&S.hR.find(l=>l.recognise(i))||null}async parseAs(y){const{json:b,content:m,problems:f}=this;return!y||f.length>
0?{problems:f}:(0,O.kY)(this.parses,y,async()=>{const i=await y.reader();return"parse"in i?i.parse(b):{data:i.parseProse(m),problems:f}})}sameAs(y){if(this===y)return!0;if(this.blobId!==null&&y.blobId!==
null)return this.blobId===y.blobId;const[b,m]=[this.content,y.content];return!b||!m?this.json?.text===y.json?.text&&this.json?.byteLength===y.json?.byteLength:"bytes"in b?"bytes"in m&&b.bytes.equals(m.
bytes):"unreadable"in m&&b.unreadable===m.unreadable}}function R(v){return v==="too-large"?$.PH:{rule:"json/syntax",message:v==="symlink"?"The path is a symlink, which is never followed. Commit the do\
cument itself here.":`The path is ${v==="missing"?"not a regular file":`a ${v}`}. Commit the document itself here.`,pointer:""}}class I{loose;known=new Map;constructor(y=new Map){this.loose=y}has(y,b){
return this.loose.has(b)||!["missing","directory"].includes(y.kind(b))}at(y,b){const m=this.loose.get(b),f=m?null:y.blobId(b),i=(0,S.KJ)(b),l=f===null?`${y.commit} ${b}`:`${i?.name} ${f}`;return(0,O.kY)(
this.known,l,()=>Promise.resolve(m??y.read(b)).then(r=>new T(r,i,f)))}}}),28758:(function(N,_,e){"use strict";e.d(_,{o:function(){return T}});var O=e(56916);const S={comparisonsPerExcerpt:1e3,comparisonsPerCharacter:8,
bytesPerFile:2e9,bytesPerDocument:1e10};class ${own;reserve;spent=!1;constructor(I,v){this.own=I,this.reserve=v}covers(I){return this.spent||=I>this.own+this.reserve.left,!this.spent}take(I){if(!this.
covers(I))return!1;const v=Math.min(I,this.own);return this.own-=v,this.reserve.left-=I-v,!0}}class T{limits;hashedInFile=new Map;reserves=new Map;hashed=0;constructor(I={}){this.limits={...S,...I}}allowance(I,v){
const{comparisonsPerExcerpt:y,comparisonsPerCharacter:b}=this.limits,m=(0,O.kY)(this.reserves,I,()=>({left:v*b}));return new $(y,m)}takeHashing(I,v){const y=(this.hashedInFile.get(I)??0)+v;return y>this.
limits.bytesPerFile||this.hashed+v>this.limits.bytesPerDocument?!1:(this.hashedInFile.set(I,y),this.hashed+=v,!0)}}}),60746:(function(N,_,e){"use strict";e.d(_,{v:function(){return R}});var O=e(62634),
S=e(56916),$=e(92652);const T=(0,S.cv)(async I=>(0,O.$z)(await I.paths(),$.Ap));async function R(I,v,y){const b=await Promise.all([T(I),T(v)]);return[...new Set(b.flatMap(m=>m.get(y)??[]))].filter(m=>v.
blobId(m)===null||v.blobId(m)!==I.blobId(m)).sort()}}),7757:(function(N,_,e){"use strict";e.d(_,{i:function(){return R},q:function(){return m}});var O=e(56916),S=e(81651),$=e(87967),T=e(20835);class R{text;#e;#t;constructor(i){
this.text=i.replaceAll(`\r
`,`
`)}get lineCount(){return this.lineStarts.length-1}get characterCount(){return this.text.length-this.astralOffsets.length}excerpt({unit:i,start:l,end:r}){return!Number.isInteger(l)||!Number.isInteger(
r)||r<l?null:i==="lines"?l<1||r>this.lineCount?null:this.lines(l-1,r):l<0||r>this.characterCount?null:this.text.slice(this.offsetOfCharacter(l),this.offsetOfCharacter(r))}linesOf({unit:i,start:l,end:r}){
const d=h=>Math.max(1,Math.min(h,this.lineCount));if(i==="lines")return{start_line:d(l),end_line:d(Math.max(l,r))};const g=h=>d((0,S.B)(this.lineStarts,this.offsetOfCharacter(h)+1));return{start_line:g(
l),end_line:g(Math.max(l,r-1))}}lines(i,l){return this.text.slice(this.offsetOfLine(i),this.offsetOfLine(l)-1)}offsetOfLine(i){return this.lineStarts[i]??this.text.length+1}offsetOfCharacter(i){const l=this.
astralOffsets;return i+(0,S.v)(l.length,r=>(l[r]??0)-r>=i)}characterAtOffset(i){return i-(0,S.B)(this.astralOffsets,i)}get lineStarts(){return this.#e??=I(this.text),this.#e}get astralOffsets(){return this.#t??=
Array.from(this.text.matchAll(/[\ud800-\udbff]/g),i=>i.index),this.#t}}function I(f){const i=d=>f.indexOf(`
`,d)+1||f.length+1;let l=0;for(let d=0;d<f.length;d=i(d))l++;const r=new Uint32Array(l+1);for(let d=1,g=0;d<=l;d++)g=i(g),r[d]=g;return r}function v(f,i){if("unreadable"in f)return{unreadable:{kind:f.
unreadable}};const l=(0,$.C8)(f.bytes)??i??"utf-8",r=y(f.bytes,l);return typeof r!="string"?{unreadable:{kind:"undecodable",encoding:l,isNamed:!!i}}:(0,$.NS)(r)?{unreadable:{kind:"lfs"}}:r.includes("\0")?
{unreadable:{kind:"nul"}}:new R(r)}function y(f,i){return i!=="utf-8"&&i!=="utf-8-bom"?(0,$.Lc)(f,i):f.includes(0)?"\0":(0,T.uK)(i==="utf-8"?f:f.subarray(3))}const b=(0,O.cv)(f=>new Map);function m(f,i,l){
return(0,O.kY)(b(f),l?`${i}\0${l}`:i,r=>{const d=()=>f.read(i).then(h=>v(h,l)),g=f.store&&f.blobId(i);return f.store&&g?(0,O.kY)(b(f.store),g+r,d):d()})}}),22838:(function(N,_,e){"use strict";e.d(_,{Mm:function(){
return y},SL:function(){return v},o$:function(){return m},z3:function(){return b}});var O=e(56916),S=e(5247),$=e(11739),T=e(7757),R=e(21476);const I=new WeakMap;function v(h,w){const n=w.kind==="artif\
act"?w.encoding:null;return(0,T.q)(h,w.path,n).then(A=>f(A,w))}function y(h,w,n){return v(h,w).then(A=>A.state==="found"&&A.hash===n?A:null)}const b=h=>!/\S/.test(h),m=({near:h},w)=>h?w.nearest(h.written,
h.known):null;function f(h,w){if("unreadable"in h){const{kind:A}=h.unreadable;return A==="missing"||A==="directory"?{state:"no-file",miss:{kind:A}}:{state:"unreadable",...h}}const n=(0,O.kY)(I,h,()=>new Map);
return(0,O.kY)(n,(0,R.v1)(w),()=>w.kind==="artifact"?g(h,w):i(h,w))}function i(h,w){const n=(0,R.ee)(w),A=h.excerpt(n);if(A!==null&&!b(A))return{state:"found",text:A,hash:(0,S.sc)(A),cited:{path:w.path,
...h.linesOf(n)}};if(n.end<n.start)return{state:"out-of-range",miss:{kind:"backwards",place:w}};if(A!==null)return{state:"out-of-range",miss:{kind:"blank",place:w}};const u=n.unit==="lines"?h.lineCount:
h.characterCount,s=n.unit==="lines"&&/\r./.test(h.text);return{state:"out-of-range",miss:{kind:"too-short",place:w,size:u,hasLoneCr:s}}}const l=h=>(0,$.d)(h,w=>!w.isWellFormed()||null).length>0,r=(0,O.
cv)(h=>h.text.isWellFormed()),d=(0,O.Oo)(()=>Promise.all([e.e(880),e.e(369)]).then(e.bind(e,58880)));async function g(h,w){const{path:n}=w,A=await(await d()).openArtifact(h,n,w),u="select"in A?A.select(
w):A;if("unreadable"in u)return{state:"unreadable",...u};const s="select"in A?await A.linesOf(w):null;if("miss"in u)return{state:"out-of-range",...u,...s&&{cited:{path:n,...s}}};if(l(u.value)&&!r(h))return{
state:"unreadable",unreadable:{kind:"raw-value",place:w}};if(typeof u.value=="string"&&b(u.value))return{state:"out-of-range",miss:{kind:"blank",place:w},...s&&{cited:{path:n,...s}}};const P=(0,S.$N)(
u.value);return{state:"found",text:P,hash:(0,S.sc)(P),cited:{path:n,start_line:1,end_line:1,...s}}}}),72336:(function(N,_,e){"use strict";e.d(_,{Dl:function(){return I},Zl:function(){return T},c2:function(){
return R},tb:function(){return $}});var O=e(56916),S=e(7757);const $={state:"stale",loss:{kind:"file-gone"},cited:null};async function T(y,b,m,f){return m.kind(y)==="missing"?R(y,b,m,f):{state:"in-pla\
ce"}}async function R(y,b,m,f){if(f===null)return{state:"gone"};const{moved:i,complete:l}=await f.renames(b,m,[y]),r=i.get(y);return r!==void 0?{state:"moved",path:r}:l?{state:"gone"}:{state:"not-sear\
ched",path:y,reason:{kind:"renames"}}}function I(y,b,m,f=m){const i=y.kind(m);if(i!==b.kind(f))return!1;if(y===b&&m===f||i!=="file")return!0;const l=y.blobId(m),r=b.blobId(f);return l!==null&&r!==null?
l===r:Promise.all([(0,S.q)(y,m),(0,S.q)(b,f)]).then(([d,g])=>"text"in d&&"text"in g&&v(d)(g))}const v=(0,O.cv)(y=>(0,O.cv)(b=>y.text===b.text))}),48986:(function(N,_,e){"use strict";e.d(_,{HM:function(){
return s},Ou:function(){return h},e6:function(){return l},kq:function(){return d},vO:function(){return A},y:function(){return u}});var O=e(56916),S=e(6303),$=e(34428),T=e(7757),R=e(22838),I=e(72336),v=e(
64851),y=e(21476),b=e(11969),m=e(38010);const f=(0,O.Oo)(()=>e.e(481).then(e.bind(e,84048))),i=(0,O.Oo)(()=>Promise.all([e.e(880),e.e(369)]).then(e.bind(e,41093)));function l({tree:P,place:C},j,t){return C.
kind==="artifact"?i().then(({followValue:o})=>o({tree:P,place:C},j,t.search)):C.kind==="path"?r({tree:P,place:C},j,t):g({tree:P,place:C},j,t)}async function r({tree:P,place:C},j,t){const{citation:o,isDeep:D}=t,
M=o?.symbol,E=P.kind(C.path)==="file";if(M===void 0||!D&&E&&await(0,I.Dl)(P,j,C.path))return w({tree:P,place:C},j,t);const x=E?await(0,m.findDefinition)(P,C.path,M):{unresolved:{kind:"folder"}};if(!("\
unresolved"in x))return g({tree:P,place:x},j,t);const a=await w({tree:P,place:C},j,t),p={kind:"unresolved",path:C.path,symbol:M,why:x.unresolved};return(0,S.k)(a)?{...a,caveats:[p]}:a}function d({tree:P,
place:C},j){if(C.kind!=="code"||j.kind(C.path)!=="file"||(0,I.Dl)(P,j,C.path)!==!0)return null;const{path:t,start_line:o,end_line:D}=C;return{state:"holds",now:C,cited:{path:t,start_line:o,end_line:D}}}
async function g(P,C,j){const{citation:t,search:o,isDeep:D,outlives:M}=j,E=t?.target.kind==="path"?t.symbol:void 0,x=JSON.stringify([(0,y.hD)(P.place),D,E]),a=(0,O.kY)(o.fates(P.tree)(C),x,async()=>{const p={
parseIntact:D,symbol:E},c=d(P,C)??await(await f()).followText(P,C,o,p);return D||c.state==="stale"?(0,v.m)(P,C,c,E):c});return h(M,await a)}function h(P,C){return!("minorEdits"in C&&C.minorEdits)||P?.(
C.minorEdits)?C:{state:"stale",loss:{kind:"edited"},cited:C.cited,successor:C.now}}async function w(P,C,j){const{tree:t,place:o}=P,{citation:D,search:M}=j,E=await(0,I.Zl)(o.path,t,C,M.history);if(E.state===
"not-searched")return E;const x=E.state==="gone"?null:E.state==="moved"?E.path:o.path,a=await n(P,{to:C,pathNow:x},j);if(a.state==="stale"||a.state==="not-searched")return a;const p=a.state==="moved"?
a.path:x;if(p===null)return I.tb;const c={kind:"path",path:p};return D&&(C.kind(p)!==t.kind(o.path)||D.symbol!==void 0)&&await A(C,{...D,target:c})||{state:p===o.path?"holds":"moved",now:c,cited:null}}
async function n({tree:P,place:{path:C}},j,{citation:t,search:o,isDeep:D}){const M=t?.defines,E={state:"holds"};return!M||P.kind(C)!=="file"||await(0,I.Dl)(P,j.to,C)||(0,m.lastSegment)(M)===null||!D&&
j.pathNow!==null&&await(0,m.mentionsSymbol)(j.to,j.pathNow,M)?E:(0,m.followDefinition)({from:P,path:C,name:M},j,o)}async function A(P,{id:C,target:j,symbol:t}){const{path:o}=j,D=P.kind(o);if(D==="miss\
ing")return{state:"invalid",cause:"no-path",miss:{kind:D}};if(D==="directory")return j.kind==="path"?null:{state:"invalid",cause:"folder",miss:{kind:D}};if(D==="file"&&j.kind==="path"&&t===void 0||C===
null&&P.kind((0,$.yS)(o))==="directory")return null;const M=await(0,T.q)(P,o);if("unreadable"in M)return{state:"unreadable",path:o,unreadable:M.unreadable};if(j.kind!=="code"||j.end_line<=M.lineCount)
return null;const E=await(0,R.SL)(P,j);return"miss"in E?{state:"invalid",cause:"too-short",miss:E.miss}:null}function u(P,{target:C,symbol:j}){const t=C.kind==="code"||j!==void 0,o=P.state==="stale"&&
t&&!P.isGap?P.cited:null;return(0,b.ee)(P)??(o?{kind:"code",...o}:void 0)}function s(P,C){if(P.state==="stale"){if(!("cited"in C))return P;const{successor:o,isGap:D,...M}=P,E=o&&(0,b.ee)(C);return{...M,
cited:C.cited,...C.state==="stale"&&C.isGap&&{loss:C.loss,isGap:!0},...E&&E.kind!=="path"&&{successor:E}}}if(!(0,S.k)(P)||!(0,S.k)(C)||C.cited===null)return C;const j=[...P.minorEdits??[],...C.minorEdits??
[]],t=C.causes??P.causes;return{...C,...P.state==="reformatted"&&{state:P.state},...j.length>0&&{minorEdits:j},...t&&{causes:t}}}}),29382:(function(N,_,e){"use strict";e.d(_,{bN:function(){return R},f7:function(){
return T},k7:function(){return I},tS:function(){return y}});var O=e(56916);const S=240,$=8,T=/[\p{L}\p{N}_]+/gu,R=["default","exports"],I=b=>b.match(T)?.[0]??b;function v(b,m){const f=new Map,i=[],l=(g,h)=>{
for(let w=i.at(-1);w&&w.indent>=g;w=i.at(-1)){for(const n of w.names)(0,O.kY)(f,I(n),()=>[]).push(b.slice(w.start,h).trimEnd());i.pop()}};let[r,d]=[0,null];for(const g of b.split(`
`)){const h=g.slice(0,S).trimEnd(),w=m.map(n=>n.exec(h)?.slice(1).find(Boolean)).filter(n=>n!==void 0);if(w.length>0){const n=h.search(/\S/);l(n,d??r),i.length<$?i.push({names:w,indent:n,start:d??r}):
i.at(-1)?.names.push(...w)}d=w.length===0&&/^\s*(?:@|#?\[)/.test(h)?d??r:null,r+=g.length+1}return l(0,b.length),f}function y(b,m,f){const[i,l]=[v(b,f),v(m,f)],r=(d=[],g=[])=>d.length===g.length&&d.every(
(h,w)=>h===g[w]);return[...new Set([...i.keys(),...l.keys()])].filter(d=>!r(i.get(d),l.get(d)))}}),64272:(function(N,_,e){"use strict";e.r(_),e.d(_,{changedNamesFor:function(){return f},mayUse:function(){
return d},notCompared:function(){return v},usesChangedName:function(){return g}});var O=e(56916),S=e(92652),$=e(60746),T=e(83353),R=e(29382);const I=()=>new Map;function v(h){return h.state==="stale"?
h:{...h,caveats:[...h.caveats??[],{kind:"definitions-not-compared"}]}}async function y(h,w,n){const u=(await(0,$.v)(h,w,n)).length===0?[]:(await Promise.all([e.e(551),e.e(295),e.e(45),e.e(224),e.e(750)]).
then(e.bind(e,72374))).ROLES.get(n)?.defines??[];if(u.length===0)return I;const s=await(0,T.Y_)(h)(w)(n);return s&&(0,O.Oo)(()=>b(s,u))}function b(h,w){const n=new Map;for(const A of h){const u=(0,R.tS)(
A.old?.file.text??"",A.now?.file.text??"",w);for(const s of u)(0,O.kY)(n,s,()=>[]).push(A)}return n}const m=(0,O.cv)(h=>(0,O.cv)(w=>(0,O.HK)(n=>y(h,w,n))));function f(h,w,n){return(0,S.Le)(n)?m(h)(w)(
(0,S.Ap)(n)):I}const i=[/\b(\w+) as (\w+)/g,/\b(\w+): (\w+)(?=[\w\s,:]{0,200}\} = require)/g],l=/(?<=\bimport )\w+(?=,| from)|\b\w+(?= = require)/g,r=(0,O.cv)(({text:h})=>{const w=new Map(h.match(l)?.
map(n=>[n,R.bN]));for(const[,n="",A=""]of i.flatMap(u=>[...h.matchAll(u)]))w.set(A,[n]);return w});function d(h,w,n){const A=u=>!!n?.().has(u);return(w.match(R.f7)??[]).some(u=>A(u)||r(h).get(u)?.some(
A))}async function g(h,w,n){const A=await f(h,w,n);if(!A||A().size===0)return!A;const u=(await(0,T.yR)(h,n))?.file;return!!u&&d(u,u.text,A)}}),64851:(function(N,_,e){"use strict";e.d(_,{m:function(){return f},
V:function(){return b}});var O=e(56916),S=e(72336),$=e(21476),T=e(83353),R=e(64272);const I={types:/(?<!(?:content|media|mime|file)[ -])\btype[sd]?\b|\b(?:annotat|cast(?:s|ing)?\b)/i,rename:null,logging:/\b(?:log(?:s|ged|ging|gers?|files?)?\b(?!-in\b)|print|output|console|std(?:out|err)|echo|audit|trac(?:e|ing)|warn|record(?:s|ed)\b|report(?:s|ed)\b)/i,
versions:/\d/},v=/^(str|int|bool|dict|decimal|float|list|bytes|optional|number|array)(?:ing|eger|ean|ionary)?s?$/i;function y(i,{kind:l,names:r}){const d=h=>l==="types"?v.exec(h)?.[1]?.toLowerCase()??
h:h.toLowerCase(),g=new Set(i.match(/[\p{L}\p{N}_]{2,}|(?<=`)\w(?=`)/gu)?.map(d));return r.some(h=>g.has(d(h.replace(/^[$#@]|[?!]$/g,""))))}function b(i,l){return!i.some(r=>l.some(d=>I[r.kind]?.test(d)||
y(d,r)))}const m=(0,O.Oo)(()=>Promise.all([e.e(551),e.e(295),e.e(45),e.e(224),e.e(750)]).then(e.bind(e,19177)));async function f({tree:i,place:l},r,d,g){if(i===r||!("cited"in d)||d.cited===null)return d;
const[h,w]=[d.cited.path,(0,$.ee)(l)],[n,A]=await Promise.all([(0,R.changedNamesFor)(i,r,l.path),h===l.path&&(0,S.Dl)(i,r,h)]);if(A&&n?.().size===0)return d;if(A&&n===null)return(0,R.notCompared)(d);const[
u,s,...P]=await Promise.all([(0,T.yR)(i,l.path),(0,T.yR)(A?i:r,h),...h===l.path?[]:[(0,T.$T)(i,r,l.path),(0,T.$T)(i,r,h)]]);return!u||!s||A&&!(0,R.mayUse)(u.file,u.file.excerpt(w)??"",n)?d:(await m()).
parseAndGrade(d,{old:u,now:s,span:w,symbol:g,changedNames:n,ownFiles:P,trees:{old:i,now:r}})}}),20064:(function(N,_,e){"use strict";e.d(_,{y:function(){return i}});var O=e(56916),S=e(81651),$=e(5247),
T=e(69285);const R=1e3,I=2e7,v=100,y=l=>Number.parseInt(l.slice(-8),16)|0,b=(0,O.cv)(l=>new Map);class m{file;unit;width;count;firstStart;index;matchesByHash=new Map;constructor(r,d,g){this.file=r,this.
unit=d,this.width=g,this.firstStart=d==="lines"?1:0,this.count=g<0?0:Math.max((d==="lines"?r.lineCount:r.characterCount+1)-g,0)}span(r){const d=r+this.firstStart;return{unit:this.unit,start:d,end:d+this.
width}}nearestTo(r){return Math.max(0,Math.min(r.start-this.firstStart,this.count-1))}matches(r,d){const g=Math.min(this.width+this.firstStart,this.count)*this.file.text.length;if(this.index===void 0){
if(!d.takeHashing(this.file,Math.max(g,this.count*R)))return null;const w=()=>new T.u(this.count,n=>y((0,$.sc)(this.text(n))));this.index=(0,O.kY)(b(this.file),`${this.unit} ${this.width}`,w)}const h=this.
index.positions(y(r));return(0,O.kY)(this.matchesByHash,r,()=>this.confirmed(h,r))}nearby(r,d,g){let h=I;for(let w=0;w<this.count;w++)for(const n of new Set([r-w,r+w])){if(n<0||n>=this.count)continue;
const A=this.text(n),u=Math.max(A.length,R);if(h-=u,h<0||!g.takeHashing(this.file,u))return null;if((0,$.sc)(A)===d)return n}return null}confirmed(r,d){let g,h=!1;return[...r].filter(w=>{const n=this.
text(w);return n!==g&&(h=(0,$.sc)(n)===d),g=n,h})}text(r){return this.file.excerpt(this.span(r))??""}}const f=new WeakMap;function i(l,r,d,g){const h=r.end-r.start,w=(0,O.kY)(f,g,()=>new Map),n=(0,O.kY)(
w,l,()=>new Map),A=(0,O.kY)(n,`${r.unit} ${h}`,()=>new m(l,r.unit,h)),u=A.nearestTo(r),s=A.matches(d,g);if(s===null){const j=A.nearby(u,d,g);return j!==null?{spans:[A.span(j)]}:{notSearched:{kind:"has\
h"}}}const P=(0,S.B)(s,u);return{spans:s.slice(Math.max(P-v,0),P+v).sort((j,t)=>Math.abs(j-u)-Math.abs(t-u)).slice(0,v).map(j=>A.span(j))}}}),82897:(function(N,_,e){"use strict";e.d(_,{C0:function(){return l},
OQ:function(){return f},dK:function(){return w},lW:function(){return i},od:function(){return g}});var O=e(56916),S=e(7757),$=e(22838),T=e(48986),R=e(20064),I=e(21476),v=e(11969),y=e(49234),b=e(89066),
m=e(57030);function f({place:n,hash:A},u){return(0,$.Mm)(u,n,A).then(s=>s&&{tree:u,place:n})}async function i(n,{place:{path:A}},{history:u}){return n.kind(A)==="missing"&&(await(0,b.c6)(u,n,A))?.renamedTo||
A}async function l(n,A,u){const{blob:s}=n;if(!s)return null;if(A.blobId(n.place.path)===s)return f(n,A);const[P,C]=await Promise.all([u.search.history?.blob(s),i(A,n,u.search)]);if(!P||A.kind(C)!=="fi\
le")return null;const j={tree:d(P)(C),place:{...n.place,path:C}};if(!await(0,$.Mm)(j.tree,j.place,n.hash))return null;const t=await(0,T.e6)(j,d(await r(A)(C))(C),{...u,isDeep:!0}),o=(0,v.ee)(t);return!o||
o.kind==="path"?null:"now"in t?t.state!=="reformatted"?{tree:A,place:o}:{tree:A,place:o,drift:{state:"reformatted",now:o,cited:t.cited,minorEdits:t.minorEdits}}:{tree:A,place:o,drift:t}}const r=(0,O.cv)(
n=>(0,O.HK)(A=>n.read(A))),d=(0,O.cv)(n=>(0,O.HK)(A=>({commit:null,paths:async()=>[A],kind:u=>u===A?"file":"missing",blobId:()=>null,read:async u=>u===A?n:{unreadable:"missing"}})));async function g(n,A,u){
const s={...n.place,path:await i(A,n,u)},{path:P}=s,[C,j]=await Promise.all([(0,S.q)(A,P),f({...n,place:s},A)]);return"unreadable"in C||s.kind==="artifact"?()=>j:j&&(!n.above||h(n,C,s)===2)?()=>j:()=>{
const t=(0,R.y)(C,(0,I.ee)(s),n.hash,u.budget);if("notSearched"in t)return j??{state:"not-searched",path:P,reason:t.notSearched};const o=t.spans.filter(a=>!(0,$.z3)(C.excerpt(a)??"")).map(a=>(0,I.BW)(
P,a)),D=o.map(a=>h(n,C,a)),M=Math.max(...D),[E,x]=o.filter((a,p)=>D[p]===M);return x?j??{state:"ambiguous",path:P,copies:o.length}:E&&!(n.above&&M===0)?{tree:A,place:E}:j}}function h(n,A,u){if(u.kind!==
"code"||!n.above)return 0;const{above:s,below:P}=(0,m.YV)(A,u);return+(s===n.above)+ +(P===n.below)}async function w(n,A,u){if(!n.layout||n.above||n.place.kind==="artifact")return null;const s={...n.place,
path:await i(A,n,u)},P=await(0,y.T7)(A,s,n.layout,u),C=P!=="not-searched"&&P.length===1?P[0]:void 0,j=C&&await(0,$.SL)(A,C);return!C||j?.state!=="found"?null:{tree:A,place:C,drift:{state:"reformatted",
now:C,cited:j.cited}}}}),64252:(function(N,_,e){"use strict";e.d(_,{X:function(){return E}});var O=e(56916),S=e(6303),$=e(48986),T=e(11969),R=e(21476);function I(L,k,H){const{status:X}=L,q=!H&&f(L,k);
if(k===null||y(L,k.citation)&&!b(L,k))return{isIntroduced:!0,doubt:null,isReaffirmed:q};const Q=k.step&&v(k.step,k.status,X);return{isIntroduced:Q!==null&&(0,T.C2)(Q)!=="moved"&&(0,T.iW)(Q)===(0,T.iW)(
X)||(0,T.iW)(X)>(0,T.iW)(k.status),doubt:Q&&(0,T.cd)(Q)?Q:null,isReaffirmed:q}}function v(L,k,H){if((0,T.iW)(L)>(0,T.iW)(H))return null;if(!("causes"in L&&L.causes)||!(0,S.k)(k)||!k.causes||!(0,S.k)(H))
return L;const X=L.causes.filter(({name:q})=>H.causes?.some(Q=>Q.name===q));return X.length>0?{...L,causes:X}:null}function y({citation:L,status:k},H){return L.written===H.written?!1:m(L.target)!==m(H.
target)||k.state==="invalid"&&k.cause==="no-path"}function b({pin:L,source:k},H){return!!L&&!!k&&L.hash===H.pin?.hash&&(0,R.v1)(L.place)===m(k.place)}const m=L=>L.kind==="path"?"":(0,R.v1)(L);function f({
citation:L,status:k,review:H},X){return L.id===null||!(0,T.gH)(k)||H?.value.decision==="resolve"?!1:H?.value.decision==="accept"&&H.value.checksum!==X?.review?.value.checksum||X!==null&&(0,T.cd)(X.atHead)}
var i=e(62634),l=e(83115),r=e(57112);const d=200;function g(L,k){const{citations:H}=k.document,X=(K,z)=>{const{citation:te}=L.entries[z];return te.id===K.id&&te.written===K.written&&te.hash===K.hash&&
h(te,L.records)===h(K,k)};if([L.records,k].every(({governing:K,isLocked:z})=>K.size===0&&!z)&&H===L.records.document.citations||H.length===L.entries.length&&H.every(X))return new Map(H.map((K,z)=>[K,L.
entries[z]]));const oe=(0,r.e)(L.records.document.citations,H),ee=w(L.entries,H),J=K=>k.governing.has(K)||!ee.has(K)&&(k.pins.has(K)||oe(K)),{pairs:Y}=(0,l.s)(L.entries.map(K=>({citation:K.citation,meaning:h(
K.citation,L.records),entry:K})),H.filter(J).map(K=>({citation:K,meaning:h(K,k)})),[{name:"id",key:({citation:K,meaning:z})=>`${K.id}\0${z}`,repeats:!0},{name:"meaning",key:({meaning:K})=>K,repeats:!0}]);
return new Map(Y.map(K=>[K.head.citation,K.base.entry]))}function h(L,{document:k,pins:H,governing:X}){const q=H.get(L),{id:Q,target:oe,written:ee,defines:J}=L,Y=q?`${q.hash} ${(0,R.hD)(q.place)}`:`${Q===
null} ${J}\0${ee}\0${oe.path}`;return`${X.get(L)?.value.checksum??k.revision} ${k.topicOf?.(L)}\0${Y}`}function w(L,k){const H=({hash:ee,target:J})=>ee?.concat(J.path),X=new Set(L.flatMap(({citation:ee,
atHead:J})=>J.state==="holds"?[]:H(ee)??[])),q=ee=>X.has(H(ee)??"")?H(ee):null,Q=(0,i.$z)(L,({citation:ee})=>q(ee)),oe=[...(0,i.$z)(k,q)].flatMap(([ee,J])=>{const Y=Q.get(ee)??[],K=new Set(J.map(({target:ne})=>(0,R.
hD)(ne))),z=Y.flatMap(({atHead:ne})=>(0,S.k)(ne)?(0,R.hD)(ne.now):[]);return!(Y.length===J.length&&Y.every(({citation:ne})=>K.has((0,R.hD)(ne.target))))&&z.length>0&&z.every(ne=>K.has(ne))?J:[]});return new Set(
oe)}function n(L,k){const[H]=k.standings;if(L.entries.length===0||H===void 0)return new Map;const X=se=>"atHead"in se,q=se=>X(se)?L.document:k.document,Q=se=>X(se)?se.atHead:se.status,oe=se=>ue=>{const fe=se(
ue);return fe==null?null:`${ue.citation.id===null} ${q(ue).topicOf?.(ue.citation)}\0${fe}`},ee=se=>({name:"citation",key:oe(se)}),J=se=>{const ue=(0,T.ee)(Q(se));return ue&&(0,R.hD)(ue)},Y=(0,O.HK)(se=>q(
se).keysOf?.(se.citation)??[]),{pairs:K,onlyBase:z,onlyHead:te}=(0,l.s)(L.entries,k.standings,[ee(se=>se.citation.hash&&J(se)?.concat(se.citation.hash)),ee(({citation:se})=>`${se.id}\0${se.written}`),
{...ee(J),repeats:!0},ee(({citation:se})=>se.hash?.concat(se.id??"")),...Y(H).map((se,ue)=>ee(fe=>Y(fe)[ue]))]),ne=new Map(K.map(se=>[se.head,se.base])),le=oe(se=>(0,T.L8)(Q(se))?.path),ae=(0,i.$z)(z,
le);for(const se of te){const[ue,fe]=[(0,T.L8)(se.status),ae.get(le(se)??"")??[]];if(ue===null||fe.length>d)continue;const Ee=fe.findIndex(we=>(0,R.RR)(ue,(0,T.L8)(Q(we))??ue));Ee!==-1&&ne.set(se,fe.splice(
Ee,1)[0])}return ne}const A=(L,k)=>k.hash?.concat(`${L.topicOf?.(k)}\0${(0,R.hD)(k.target)}`),u=(0,O.cv)(L=>(0,i.$z)(L.flatMap(k=>k.citations.map((H,X)=>({document:k,citation:H,index:X}))),({document:k,
citation:H})=>A(k,H)));function s(L,k,H){const X=A(L,k)??"",q=u(H.base).get(X)??[];return(u(H.head).get(X)?.length??1)<=q.length?q[0]:void 0}var P=e(57030),C=e(89893),j=e(45255),t=e(8848),o=e(47692),D=e(
24531);const M=(0,O.cv)(L=>new Map);function E(L,k,H){const X=k.documentOf(L),{side:q,change:Q}=H;return(0,O.kY)(M(X),Q?.before??Q?.base??q,()=>Q?a(X,k,{...H,change:Q}):x(X,q))}async function x(L,k){const H=await(0,j.
M)(L,k),q=(await(0,o.F3)(H,L.citations,{isDeep:()=>!0,base:null})).map(Q=>({...p(Q,null,!1),isReaffirmed:!1}));return{document:L,records:H,entries:q,removed:[]}}async function a(L,k,{side:H,change:{base:X,
before:q},thorough:Q}){const oe={base:X,head:H},ee=q&&k.documentOf(q),[J,Y]=await Promise.all([(0,j.M)(L,H),ee?(0,D.DL)(ee,oe,Q):[]]),K=ee?g({records:await(0,j.M)(ee,X),entries:Y},J):new Map,z=L.citations.
filter(Ae=>!K.has(Ae)),te=Ae=>Q??(0,D.Dn)(oe,Ae),ne=await(0,o.F3)(J,z,{isDeep:te,base:X.tree}),le=new Set(K.values());let ae=Y.filter(Ae=>!le.has(Ae));ee&&!Q&&L.rules.takesLock&&(ae=await(0,D.kr)(ae,ee,
oe));const se=n({document:ee??L,entries:ae},{document:L,standings:ne}),ue=new Set(se.values());async function fe({citation:Ae,status:je}){if(Ae.hash===void 0||je.state==="holds")return null;const[Oe,pe]=await Promise.
all([k.documentsOn(X),k.documentsOn(H)]),Me=s(L,Ae,{base:Oe,head:pe});return(Me&&(await(0,D.DL)(Me.document,oe,Q))[Me.index])??null}const Ee=ne.map(async Ae=>{const je=await c(Ae,se.get(Ae)??await fe(
Ae),oe);return[Ae.citation,je]}),we=new Map(await Promise.all(Ee)),Re=L.citations.map(Ae=>{const je=K.get(Ae);if(!je)return we.get(Ae);const[Oe,pe]=[J.pins.get(Ae)??null,J.governing.get(Ae)??null],{source:Me,
isCutOff:Pe,atHead:Te}=je,xe=(0,$.Ou)((0,t.n6)(L,Ae),Te);return p({citation:Ae,pin:Oe,review:pe,source:Me,status:xe,isCutOff:Pe},je,!0)});return{document:L,records:J,entries:Re,removed:ae.filter(Ae=>!ue.
has(Ae))}}function p(L,k,H){const{citation:X,pin:q,review:Q,source:oe,status:ee,isCutOff:J}=L,{isIntroduced:Y,doubt:K,isReaffirmed:z}=I(L,k,H);return{citation:X,pin:q,review:Q,source:oe,status:ee,isCutOff:J,
before:k,isIntroduced:Y,doubt:K,isReaffirmed:z,isLostBySquash:!1}}async function c(L,k,H){const X=k&&!b(L,k)?k.source:L.source,q=k&&U(k,L)?{...L,source:X,status:k.atHead}:L,Q=p(await W(q,k,H),k,!1);return await B(
Q,H)?{...Q,isIntroduced:!0,isLostBySquash:!0}:Q}function U({citation:L,pin:k,atHead:H},{citation:X,status:q}){if(q.state!=="never-held"||![L.hash,k?.hash].includes(X.hash))return!1;const Q=L.written===
X.written,oe=L.target.path===X.target.path||(0,S.k)(H)&&H.now.path===X.target.path;return Q&&oe||!(0,T.Ed)(H)}async function W(L,k,{head:H}){const{review:X,status:q}=L,Q=k?.step;if(!X||!Q||!(0,S.k)(Q)||
!Q.causes||!(0,S.k)(q)||q.causes)return L;const oe=await Promise.all(Q.causes.map(J=>(0,P.vv)(H.tree,J))),ee=Q.causes.filter((J,Y)=>!X.value.covers?.includes(oe[Y]));return ee.length>0&&q.cited?{...L,
status:{...q,causes:ee}}:L}async function B({pin:L,status:k,before:H},X){if(!L||!(0,S.k)(k)||k.state==="holds"||H?.pin?.hash===L.hash)return!1;const[q,Q]=[L.place.path,k.now.path],oe=q!==Q&&X.head.tree.
kind(q)==="file",ee=[q,Q].every(K=>X.base.tree.kind(K)!=="file"),J=L.by!=="anchor"||!(oe||ee),Y=L.layout&&!L.above&&!k.minorEdits&&!oe;return(k.state==="moved"?J:Y)?!1:!await(0,C.k)(L,X.base)}}),89893:(function(N,_,e){
"use strict";e.d(_,{a:function(){return i},k:function(){return A}});var O=e(92652),S=e(60746),$=e(7757),T=e(22838),R=e(72336),I=e(89066),v=e(82897),y=e(57030);const b=10,[m,f]=[100,50];async function i(o,D){
const{side:M,base:E,revision:x,search:a,following:p}=D,c={tree:M.tree,path:""},U=o.map(H=>({pin:H,found:null,lost:null,held:!1,needsExactText:!1,writer:c,newestWriter:c,isCutOff:!1})),W=(...H)=>U.filter(
({pin:X,held:q})=>!q&&H.includes(X.by));await l(W("lock","review"),async({pin:H})=>!p(H).isDeep&&await C(H,M.tree)?(0,v.OQ)(H,M.tree):null);const B=E?W("lock"):W("lock","anchor"),L=x!==null&&B.length>
0&&await M.history?.commit(x);L&&await l(B,({pin:H})=>(0,v.OQ)(H,L)),await d(W("lock","review","anchor"),M),await l(W("lock","review"),({pin:H,writer:X})=>(0,v.C0)(H,X.tree,p(H))),await r(W("lock","re\
view"),({writer:H})=>H.tree,a),await l(W("lock","review"),({pin:H,writer:X})=>(0,v.dK)(H,X.tree,a)),await g(W("lock","review","anchor"),M),await l(W("anchor"),({pin:H})=>(0,v.OQ)(H,M.tree)),await h(W(
"anchor"),D),await w(W("lock","review","anchor"),D),await u(W("lock","review"),D);const k=W("lock","review","anchor");return await r(k,()=>M.tree,a),await Promise.all(k.map(H=>s(H,D))),U}async function l(o,D){
const M=await Promise.all(o.map(D));for(const[E,x]of o.entries()){const a=M[E];a&&Object.assign(x,{found:a,held:!0,isCutOff:!1})}}async function r(o,D,M){const E=o.filter(({found:a})=>!a),x=await Promise.
all(E.map(a=>(0,v.od)(a.pin,D(a),M)));for(const[a,p]of E.entries()){const c=x[a]?.();c&&"tree"in c?Object.assign(p,{found:c,held:p.pin.by!=="anchor"}):c&&(p.lost=c)}}async function d(o,{history:D,tree:M}){
const E=[...new Set(o.map(({pin:p})=>p.recordedIn))],x=await Promise.all(E.map(async p=>[p,await(0,I.x4)(D,M,p)(0)])),a=new Map(x);for(const p of o)p.newestWriter=a.get(p.pin.recordedIn),p.writer=p.newestWriter}
async function g(o,{history:D,tree:M}){for(let E=1,x=o;x.length>0;E++)await l(x,({pin:a,writer:p})=>(0,v.OQ)(a,p.tree)),x=await t(x.filter(j),async a=>{const p=await(0,I.x4)(D,M,a.pin.recordedIn)(E);p||
(a.isCutOff=D!==null&&await(0,I.aq)(D,a.writer)!==null);const c=p!==null&&(await(0,I.Gl)(p)).has(a.pin.hash);return c&&(a.writer=p),c})}async function h(o,{formerPlace:D,search:M}){const E=o.map(async x=>{
const{pin:a,writer:p}=x,c=p.tree.commit!==null&&await D(a,p);c&&(x.found=await(0,v.OQ)({...a,place:c},p.tree))});await Promise.all(E),await r(o,({writer:x})=>x.tree,M)}async function w(o,{side:D,base:M}){
const{history:E}=D,x=o.filter(({pin:B})=>B.by==="anchor"),a=await t(x,async B=>{B.needsExactText=M!==null;const L=M&&await(0,v.OQ)(B.pin,M);return L&&(B.found=L),L}),p=new Set(a),c=o.filter(B=>!p.has(
B));await n(c,({writer:B})=>B.tree,E);const U=c.filter(({held:B,writer:L,newestWriter:k})=>!B&&L!==k);await n(U,({newestWriter:B})=>B.tree,E);const W=M?[]:x.filter(({found:B,held:L})=>B&&!L);await l(W,
async({pin:B,writer:L,found:k})=>{const{path:H}=B.place,X=L.tree.commit!==null&&await E?.parent(L.tree);return X&&X.kind(H)==="file"&&X.blobId(H)!==L.tree.blobId(H)?k:null})}async function n(o,D,M){for(let E=1,
x=o;x.length>0;E++){const a=p=>(0,I.x4)(M,D(p),p.pin.place.path)(E);x=await t(x,async p=>(E<=b||p.isCutOff)&&a(p)),await l(x,async p=>{const{tree:c,path:U}=await a(p);return(0,v.OQ)({...p.pin,place:{...p.
pin.place,path:U}},c)}),x=x.filter(j)}}async function A(o,{history:D,tree:M}){for(let E=0;E<b;E++){const x=await(0,I.x4)(D,M,o.place.path)(E);if(!x||await(0,v.OQ)(o,x.tree))return x!==null}return!1}async function u(o,{
side:{history:D},search:M}){for(const E of o.slice(0,m)){const{pin:x,newestWriter:a}=E,p=a.tree.commit!==null&&await D?.parent(a.tree),c=p?await(0,S.v)(p,a.tree,(0,O.Ap)(x.place.path)):[];if(!p||c.length>
f)continue;const U=H=>Promise.all(c.map(X=>(0,v.od)({...x,place:{...x.place,path:X}},H,M))),[W,B]=await Promise.all([U(p),U(a.tree)]),[L,k]=B.map(H=>H()).filter((H,X)=>H&&!W[X]?.());L&&!k&&"tree"in L&&
Object.assign(E,{found:L,held:!0,isCutOff:!1})}}async function s(o,{side:D,search:M}){const{pin:E,newestWriter:x}=o;o.held=E.by!=="anchor",o.isCutOff||=(0,I.aV)(D.history,o.writer.tree),!(o.found||o.lost)&&
(E.by==="lock"&&!o.isCutOff&&(await(0,T.SL)(x.tree,E.place)).state==="found"?o.found={tree:x.tree,place:E.place,drift:await P(x.tree,E,M)}:o.lost=await P(D.tree,E,M))}async function P(o,{place:D,hash:M},E){
const x=await(0,T.SL)(o,D);if(x.state==="no-file")return R.tb;if(D.kind==="artifact")return(await Promise.all([e.e(880),e.e(369)]).then(e.bind(e,41093))).staleValue(o,D,M,E);if(x.state==="unreadable")
return{state:"unreadable",path:D.path,unreadable:x.unreadable};const a=x.cited??null;return{state:"stale",loss:{kind:"edited-or-deleted"},cited:a,caveats:[{kind:"in-no-commit"}]}}async function C({blob:o,
file_hash:D,place:M},E){if(!D)return o!=null&&E.blobId(M.path)===o;const x=await(0,$.q)(E,M.path);return"text"in x&&(0,y.u1)(x)===D}const j=({held:o})=>!o;async function t(o,D){const M=await Promise.all(
o.map(D));return o.filter((E,x)=>M[x])}}),57030:(function(N,_,e){"use strict";e.d(_,{VH:function(){return i},YV:function(){return b},pA:function(){return f},t2:function(){return m},u1:function(){return y},
vv:function(){return l}});var O=e(56916),S=e(5247),$=e(34428),T=e(7757),R=e(22838),I=e(49234);const v=3,y=(0,O.cv)(r=>(0,S.sc)(r.text));function b(r,{start_line:d,end_line:g}){const h=(w,n)=>(0,S.sc)(
w<n?r.lines(w,n):"");return{above:h(Math.max(d-1-v,0),d-1),below:h(g,Math.min(g+v,r.lineCount))}}async function m({tree:r,place:d},{root:g,history:h}){const[w,n]=await Promise.all([(0,R.SL)(r,d),(0,T.
q)(r,d.path)]);if(w.state!=="found"||"unreadable"in n)return null;const A=d.kind==="code"&&n.text.indexOf(w.text)!==n.text.lastIndexOf(w.text),[u,s]=await Promise.all([h?.idOf(r,d.path),(0,I.j2)(r,d)]),
P={...A&&b(n,d),blob:u,layout:s},C=Object.entries({...d,path:(0,$.Iw)(g,d.path),hash:w.hash,...P});return Object.fromEntries(C.filter(([,j])=>j!=null))}async function f(r,d,{cites:g,replaces:h}){const[
w,n]=await Promise.all([m(r,d),(0,T.q)(r.tree,r.place.path)]);return w===null||"unreadable"in n?null:{cites:g,...w,...h&&{replaces:h},file_hash:y(n)}}function i(r,d,g){const{cites:h,replaces:w,hash:n,
above:A,below:u,blob:s,layout:P,file_hash:C,...j}=r,t=(0,$.o1)(d,j.path),o={above:A,below:u,blob:s,layout:P,file_hash:C};return t===null?null:{by:"review",recordedIn:g,place:{...j,path:t},hash:n,...o}}
async function l(r,{kind:d,name:g,cited:h}){return(0,S.sc)(`${d} ${g} ${await(0,I.j2)(r,{kind:"code",...h})}`)}}),45255:(function(N,_,e){"use strict";e.d(_,{M:function(){return f},N:function(){return d}});
var O=e(62634),S=e(56916),$=e(34428),T=e(22838),R=e(72336),I=e(60390),v=e(89066),y=e(57030),b=e(57112);const m=new WeakMap;function f(u,s){return(0,S.kY)(m,u,async()=>{const[P,C]=await Promise.all([u.
rules.takesLock?i(u,s):null,d(u.path,s)]),j=P&&"value"in P&&P.value.revision===u.revision?P:null,t=j?h(j,u):g(u),o={document:u,side:s,lock:P,isLocked:!!j,reviews:C,pins:t,ownPins:t},D=await w(o),M=D.length===
0?t:new Map(t);for(const{citation:E,pin:x}of D)M.set(E,x);return{...o,pins:M,governing:new Map(D.map(({citation:E,review:x})=>[E,x]))}})}async function i({path:u,revision:s,citations:P},C){const j=await(0,I.
mF)(C,(0,I.OU)(u));if(j)return j;const t=({value:o})=>{if(o.revision!==s)return!1;const D=new Set(P.map(({written:M})=>M));return o.citations.some(({cites:M})=>D.has(M))};for(const o of(await(0,I.om)(
C)).filter(t))if(await l(C,(0,I.Ak)(o.path),u))return o;return null}async function l({history:u,tree:s},P,C){const j=await(0,v.c6)(u,s,P);return j?.renamedTo!==void 0?j.renamedTo===C:j?.before.kind(C)!==
"file"}const r=(0,S.cv)(async u=>{const s=(0,O.$z)((await(0,I.UM)(u)).reviews,({value:P})=>P.document);return{byDocument:s,gone:[...s.keys()].filter(P=>u.tree.kind(P)!=="file")}});async function d(u,s){
const{byDocument:P,gone:C}=await r(s),j=C.filter(o=>o!==u),t=await Promise.all(j.map(o=>l(s,o,u)));return[u,...j.filter((o,D)=>t[D])].flatMap(o=>P.get(o)??[])}function g({path:u,citations:s}){const P=new Map;
for(const C of s){const{target:j,hash:t}=C;t!==void 0&&j.kind!=="path"&&P.set(C,{by:"anchor",recordedIn:u,place:j,hash:t})}return P}function h(u,{citations:s,root:P}){const C=u.value.citations,j=s.filter(
({id:M})=>M!==null),t=(0,b.e)(C.map(({key:M,cites:E})=>({id:M,written:E})),j),o=(0,O.$z)(C,({cites:M})=>M),D=new Map;for(const M of j.filter(t)){const E=o.get(M.written)??[],x=E.find(({key:X})=>X===M.
id)??E[0],a=x&&(0,$.o1)(P,x.path);if(!x||a==null)continue;const{start_line:p,end_line:c,hash:U,above:W,below:B,blob:L,layout:k}=x,H={kind:"code",path:a,start_line:p,end_line:c};D.set(M,{by:"lock",recordedIn:u.
path,place:H,hash:U,above:W,below:B,blob:L,layout:k})}return D}async function w(u){if(u.reviews.length===0)return[];const s=(0,O.$z)(u.reviews,({value:j})=>j.id),C=u.document.citations.filter(({id:j})=>j!==
null&&s.has(j)).map(async j=>{for(const t of s.get(j.id)??[]){const o=await n(j,t,u),D=o&&(0,y.VH)(o,u.document.root,t.path);if(D)return[{citation:j,review:t,pin:D}]}return[]});return(await Promise.all(
C)).flat()}async function n(u,s,P){const{document:C,ownPins:j,side:t}=P,{written:o,hash:D,target:M}=u,{excerpts:E}=s.value,x=async B=>!!D&&M.kind!=="path"&&await(0,T.Mm)(B,M,D)!==null,a=E.find(({cites:B,
replaces:L})=>B===o&&(!D||L===D));if(a&&(s.value.revision??null)===C.revision)return D!==void 0&&a.hash!==D&&await x(t.tree)&&await A(s,D,P)?void 0:a;const p=j.get(u)?.hash,c=E.find(B=>p&&B.replaces===
p&&B.hash!==p);if(!c||!D)return c;const{tree:U}=await(0,v.x4)(t.history,t.tree,C.path)(0);return await x(U)&&await(0,R.Dl)(U,t.tree,s.path)?void 0:c}async function A(u,s,{side:P,document:C}){const j=(0,v.
x4)(P.history,P.tree,C.path);for(let t=1,o=await j(t);o&&await(0,R.Dl)(o.tree,P.tree,u.path);o=await j(++t))if(!(await(0,v.Gl)(o)).has(s))return!0;return!1}}),57112:(function(N,_,e){"use strict";e.d(_,
{e:function(){return O}});function O(S,$){const T=new Set,R=new Map;for(const{id:m,written:f}of S)T.add(f),m!==null&&R.set(m,f);const I=({id:m,written:f})=>(R.get(m)??f)!==f,v=$.every(m=>!I(m)||T.has(
m.written)),y=new Set($.flatMap(({id:m,written:f})=>R.get(m)===f?f:[])),b=({id:m,written:f})=>m!==null&&!R.has(m)&&y.has(f);return m=>T.has(m.written)&&!b(m)&&(v||!I(m))}}),8848:(function(N,_,e){"use \
strict";e.d(_,{CH:function(){return i},GU:function(){return y},YF:function(){return r},jR:function(){return m},mw:function(){return l},n6:function(){return b},yv:function(){return f}});var O=e(6303),S=e(
22838),$=e(48986),T=e(64851),R=e(21476),I=e(31679),v=e(38010);const y=({side:d})=>new I.v(d.history);function b(d,g){return h=>h.every(({kind:w})=>d.rules.minorEdits.includes(w))&&(0,T.V)(h,d.statementsOn(
g))}function m({document:d},g,h,w){return{citation:g,search:h,isDeep:w,outlives:b(d,g)}}async function f({commit:d,place:g},{tree:h,history:w}){return{tree:d!==null&&d!==h.commit&&await w?.commit(d)||
h,place:g}}async function i(d,{citation:g,pin:h},w){if(!(0,O.k)(d))return d;const{now:n}=d;if(!(d.state!=="reformatted"||h&&n.kind!=="path"&&await(0,S.Mm)(w,n,h.hash)))return d;const u=h?.place??g.target,
P=(u.kind==="path"?u.path===n.path:(0,R.hD)(u)===(0,R.hD)(n))?"holds":"moved";return P===d.state?d:{...d,state:P,minorEdits:void 0}}async function l(d,g,h){const{drift:w}=d.source,n=await i(w?(0,$.HM)(
w,g):g,d,h);return(0,O.k)(n)&&n.besideChange?{...n,besideChange:void 0}:n}async function r({source:d,citation:{symbol:g}},h){if(d===null||d.drift?.state==="stale")return null;const{tree:w,place:n}=await f(
d,h);if(n.kind!=="path")return{tree:w,place:n};if(g===void 0||w.kind(n.path)!=="file")return null;const A=await(0,v.findDefinition)(w,n.path,g);return"kind"in A?{tree:w,place:A}:null}}),47692:(function(N,_,e){
"use strict";e.d(_,{gX:function(){return x},C3:function(){return D},mi:function(){return u},F3:function(){return A}});var O=e(56916),S=e(2612),$=e(6303),T=e(22838),R=e(48986),I=e(11969),v=e(82897),y=e(
89893),b=e(72336),m=e(38010),f=e(89066),i=e(57112);class l{records;scanned=(0,O.Oo)(async()=>{const{document:U,side:W}=this.records;return U.revision!==null&&await W.history?.commit(U.revision)||null});#e=(0,O.
Oo)(()=>this.readVersions());#t=new Map;constructor(U){this.records=U}async originOf(U,W){const{side:B,document:L,lock:k,isLocked:H}=this.records,{id:X,target:q,symbol:Q,defines:oe}=U,ee=Ae=>({origin:{
tree:Ae,place:q},isWriter:!1,isCutOff:!1}),J=q.kind!=="path"||Q!==void 0||oe!==void 0;if(!J&&!await(0,R.vO)(B.tree,U))return ee(B.tree);const Y=await this.scanned();if(Y&&(X===null||!W&&await(0,b.Dl)(
Y,B.tree,q.path))&&!await(0,R.vO)(Y,U))return ee(Y);const z=X===null&&H&&k&&await(0,f.x4)(B.history,B.tree,k.path)(0);if(z&&!await(0,R.vO)(z.tree,U))return ee(z.tree);const{versions:te,isCutOff:ne}=await this.#e(),
le=(0,O.kY)(this.#t,`${U.id}\0${U.written}`,()=>te.filter(Ae=>Ae.has(U))),ae=le[0]===te[0],se=le.find(({tree:Ae})=>Ae.kind(L.root)==="directory")?.tree??B.tree,ue=Y?ae?[Y,se]:[se,Y]:[se],Ee=H&&!Y&&ae&&
se.kind(q.path)==="missing"?await(0,f.c6)(B.history,se,q.path):null,we=await g(Ee?[Ee.before]:ue,U),Re=!("tree"in we&&we.tree===Y);return{origin:we,isWriter:Re,isCutOff:Re&&ne&&ae&&J}}async readVersions(){
const{side:U,document:W}=this.records,{history:B}=U,L=await this.scanned(),k=(0,f.x4)(B,U.tree,W.path),H=[];for(let X=0,q=await k(0);q;q=await k(++X)){const Q=X===0?()=>!0:await this.rowsOf(q);if(Q&&H.
unshift({...q,has:Q}),(0,f.aV)(B,q.tree))return{versions:H,isCutOff:Q!==null};const oe=B&&await(0,f.aq)(B,q),ee=oe?.tree.blobId(oe.path)===L?.blobId(oe?.path??"");if(!oe||ee)return{versions:H,isCutOff:!1};
if(!await k(X+1))return{versions:H,isCutOff:Q!==null}}return{versions:H,isCutOff:!1}}async rowsOf({tree:U,path:W}){const{revision:B,citations:L,citedIn:k}=this.records.document,H=await U.read(W),X="by\
tes"in H&&r(H.bytes,B??"")?k(H.bytes):null;return X?.revision===B?(0,i.e)(X.rows,L):null}}const r=(c,U)=>c.includes(U)||c.includes(U.toUpperCase())||c.includes(0),d={"no-path":0,folder:1,"too-short":2,
unreadable:3,"no-symbol":4,there:5};async function g(c,U){const{target:W,symbol:B}=U;let L;for(const k of c){const H=await(0,R.vO)(k,U),q=!H&&B!==void 0&&!await(0,m.mentionsSymbol)(k,W.path,B)&&k.kind(
W.path)==="file"?"no-symbol":"there",Q=d[H?.state==="invalid"?H.cause:H?.state??q];if((!L||Q>L.closeness)&&(L={closeness:Q,found:H??{tree:k,place:W}}),Q===d.there)break}return L?.found}var h=e(8848),w=e(
60976);const n=50;async function A(c,U,W){const B={...W,records:c,search:(0,h.GU)(c)},L=U.filter(Q=>c.pins.has(Q)),k=(await s(L,B)).values(),H=new l(c),X=U.some(({defines:Q})=>Q)?await H.scanned():null,
q=U.map(Q=>c.pins.has(Q)?C(Q,k.next().value,B):o(Q,X,c.side.tree)??t(Q,H,B));return E(await M(await(0,S.c)(q),B),B)}function u(c,U){const W=new Map(U.map(B=>[B.citation,B]));return U.length===0?c:c.map(
B=>W.get(B.citation)??B)}function s(c,{records:U,search:W,base:B,isDeep:L}){const{side:k,document:H,pins:X}=U,q=new Map(c.map(oe=>[X.get(oe),oe])),Q=(0,O.HK)(async({tree:oe,path:ee})=>{const J=await oe.
read(ee),Y="bytes"in J&&H.citedIn(J.bytes)?.rows||[];return new Map(Y.map(({id:K,hash:z,target:te})=>[`${K} ${z}`,te]))});return(0,y.a)([...q.keys()],{side:k,search:W,base:B,revision:H.revision,following:oe=>(0,h.
jR)(U,q.get(oe),W,L(oe.place.path)),formerPlace:async(oe,ee)=>(await Q(ee)).get(`${q.get(oe)?.id} ${oe.hash}`)})}async function P(c,U,W,B){const{records:L,search:k,base:H}=B,{tree:X}=L.side,q={commit:c.
tree.commit,place:c.place,drift:c.drift},Q=B.isDeep(c.place.path)||H!==null&&c.place.kind==="path",oe=await(0,R.e6)(c,X,(0,h.jR)(L,U,k,Q));return{source:q,status:await(0,h.mw)({citation:U,pin:W,source:q},
oe,X)}}function C(c,U,W){const{pin:B,found:L}=U,{tree:k}=W.records.side;if(!L)return j(c,U,{source:null,status:U.lost},W);const X=L.place===B.place&&!L.drift&&(L.tree===k||!W.isDeep(B.place.path))&&(0,R.
kq)(L,k);return X?j(c,U,{source:{commit:L.tree.commit,place:L.place},status:X},W):P(L,c,B,W).then(q=>j(c,U,q,W))}function j(c,U,W,B){const{pin:L,held:k,needsExactText:H}=U,{source:X,status:q}=W,Q=U.isCutOff&&
(k||B.base===null),oe={citation:c,pin:L,review:B.records.governing.get(c)??null,source:X,status:q,isCutOff:Q};return k&&(!H||["holds","moved","ambiguous"].includes(q.state))||B.isEstablished||Q&&X?oe:
Q?{...oe,status:{state:"not-searched",path:L.place.path,reason:{kind:"history"}}}:{...oe,status:{state:"never-held",...X?.commit&&{followed:q}}}}async function t(c,U,W){const{tree:B}=W.records.side,{origin:L,
isWriter:k,isCutOff:H}=await U.originOf(c,W.isDeep(c.target.path)),X={citation:c,pin:null,review:null,isCutOff:H,source:null},q="tree"in L?await P(L,c,null,W):{status:L};if(W.base===null||!k||(0,$.k)(
q.status))return{...X,...q};const Q=await(0,R.vO)(B,c);return Q?{...X,status:"tree"in L?Q:L}:{...X,...await P({tree:B,place:c.target},c,null,W)}}function o(c,U,W){const B=c.namesNoFile?{state:"never-h\
eld"}:D(c,U,W),L=c.namesNoFile?null:{commit:W.commit,place:c.target};return B&&{citation:c,pin:null,review:null,source:L,status:B,isCutOff:!1}}function D({target:c,symbol:U,defines:W},B,L){if(c.kind!==
"path"||U!==void 0)return null;const k=L.kind(c.path),H=W&&k==="file"?L.blobId(c.path):null,X=!W||H!==null&&H===B?.blobId(c.path);return k==="directory"||k==="file"&&X?{state:"holds",now:c,cited:null}:
null}async function M(c,{records:U,search:W,isDeep:B}){const{side:L}=U,k=c.filter(q=>!!q.source?.commit&&(0,w.J)(q.status)),H=new Set([...new Set(k.map(({source:q})=>q.place.path))].slice(0,n)),X=k.map(
async q=>{const{path:Q}=q.source.place;if(!H.has(Q))return{...q,isCutOff:!0};const oe=(0,h.jR)(U,q.citation,W,B(Q)),ee=await(0,w.u)(await(0,h.yv)(q.source,L),q.status,L.tree,oe);return{...q,status:await(0,h.
mw)(q,ee,L.tree)}});return u(c,await Promise.all(X))}async function E(c,U){const W=c.filter(({review:q,source:Q,status:oe})=>q&&!Q&&oe.state==="stale");if(W.length===0)return c;const{records:B}=U,{tree:L}=B.
side,k=W.map(({citation:q})=>q),H=await A({...B,pins:B.ownPins,governing:new Map},k,U),X=W.map(async(q,Q)=>{const[oe,ee]=[q.pin,H[Q].status],J=(0,I.ee)(ee);if(!J||J.kind==="path")return q;const Y={commit:L.
commit,place:J},K=await(0,T.Mm)(L,J,oe.hash);if(K)return{...q,source:Y,status:{state:"moved",now:J,cited:K.cited}};const z={state:"stale",loss:{kind:"edited"},cited:(0,I.L8)(ee),successor:J};return q.
citation.target.path===oe.place.path||await(0,v.lW)(L,oe,U.search)===J.path?{...q,source:{...Y,drift:z},status:z}:q});return u(c,await Promise.all(X))}async function x(c,{side:U,rules:W}){const B=new Map(
c.map(X=>[{id:null,pointer:"",target:X.place,written:""},X])),L={...a,rules:W,citations:[...B.keys()]},k={...p,document:L,side:U,pins:B,ownPins:B},H=await A(k,L.citations,{isDeep:()=>!0,base:null,isEstablished:!0});
return new Map(H.map(X=>[X.pin,X]))}const a={path:"",root:"",revision:null,statementsOn:()=>[],citedIn:()=>null},p={lock:null,isLocked:!1,reviews:[],governing:new Map}}),24531:(function(N,_,e){"use st\
rict";e.d(_,{DL:function(){return w},Dn:function(){return d},kr:function(){return n}});var O=e(56916),S=e(2612),$=e(6303),T=e(92652),R=e(60746),I=e(22838),v=e(48986),y=e(72336),b=e(64272),m=e(11969),f=e(
45255),i=e(8848),l=e(47692),r=e(60976);const d=({base:j,head:t},o)=>j.tree.blobId(o)!==t.tree.blobId(o)||j.tree.kind(o)!==t.tree.kind(o),g=(0,O.cv)(j=>new Map),h={base:null,isEstablished:!0};function w(j,t,o=!1){
return(0,O.kY)(g(j),t.head,async()=>{const D=await(0,f.M)(j,t.base),M={...h,isDeep:a=>o||d(t,a)},E=await u(await(0,l.F3)(D,j.citations,M),D,t.head),x=o?[]:E.filter(({status:a,atHead:p})=>p!==a);return(0,l.
mi)(E,await n(x,j,t))})}async function n(j,t,o){const D=j.filter(({source:a,status:p})=>a&&(0,$.k)(p)&&!d(o,a.place.path));if(D.length===0)return j;const[M,E]=[await(0,f.M)(t,o.base),D.map(({citation:a})=>a)],
x=await(0,l.F3)(M,E,{...h,isDeep:()=>!0});return(0,l.mi)(j,await u(x,M,o.head))}function A({citation:j,pin:t,review:o,source:D,status:M,isCutOff:E},x,a){return{citation:j,pin:t,review:o,source:D,status:M,
isCutOff:E,step:x,atHead:a}}async function u(j,t,o){const D={base:t.side,head:o},M=(0,i.GU)(t),E=({citation:B,status:L,pin:k})=>!k&&L.state==="holds"&&(0,l.C3)(B,D.base.tree,o.tree)!==null,x=({source:B,
status:L})=>(0,$.k)(L)&&L.now.path===B?.place.path?L.now.path:void 0,a=[...new Set(j.filter(B=>!E(B)).map(x))],p=B=>d(D,B)||(0,b.usesChangedName)(D.base.tree,o.tree,B),c=await Promise.all(a.map(B=>B===
void 0||p(B))),U=new Set(a.filter((B,L)=>c[L])),W=j.map(B=>{const{citation:L,source:k,status:H}=B;if(E(B))return A(B,H,H);if(!U.has(x(B)))return A(B,null,H);const X=(0,i.jR)(t,L,M,!0);return k?s({...B,
source:k},D,X):P(B,D,X)});return C(await(0,S.c)(W),t,o)}async function s(j,t,o){const{citation:D,status:M,source:E}=j,{base:x,head:a}=t,p=(0,v.y)(M,D),c=p?await(0,v.e6)({tree:x.tree,place:p},a.tree,o):
null,U=async()=>(await(0,R.v)(x.tree,a.tree,(0,T.Ap)(E.place.path))).length>0;if((p?(0,m.C2)(c)===null&&!d(t,p.path):!(0,r.J)(M)||!await U())&&!d(t,E.place.path))return A(j,c,M);const B=c?await(0,i.CH)(
(0,v.HM)(M,c),j,a.tree):M,L=await(0,i.yv)(E,x),k=!(0,m.cd)(M)&&await(0,y.Dl)(L.tree,x.tree,E.place.path);if(c&&(k||(0,$.k)(M)&&!(0,$.k)(c)))return A(j,c,B);const H=await(0,i.mw)(j,await(0,v.e6)(L,a.tree,
o),a.tree);if(c&&(0,r.J)(H))return A(j,c,B);const X=c&&(0,$.k)(c)&&c.besideChange&&(0,$.k)(M)&&(0,$.k)(H);return A(j,c,X?{...H,besideChange:!0}:H)}async function P(j,{base:t,head:o},D){const{pin:M,status:E,
isCutOff:x}=j,a=x&&M&&d({base:t,head:o},M.place.path)&&M.place;if(!(a&&(await(0,I.SL)(t.tree,a)).state==="found"&&(0,m.cd)(await(0,v.e6)({tree:t.tree,place:a},o.tree,D))))return A(j,null,E);const U={state:"\
not-searched",path:a.path,reason:{kind:"edit-without-history"}};return A(j,U,U)}async function C(j,t,o){const D=j.filter(({source:p,citation:c})=>p?p.drift?.state==="stale":!c.namesNoFile);if(D.length===
0)return j;const M={...t,side:{tree:o.tree,history:null}},E={...h,isDeep:p=>d({base:t.side,head:o},p)},x=await(0,l.F3)(M,D.map(({citation:p})=>p),E),a=D.flatMap((p,c)=>{const{status:U}=x[c];return(0,$.
k)(U)?{...p,atHead:U}:[]});return(0,l.mi)(j,a)}}),60976:(function(N,_,e){"use strict";e.d(_,{J:function(){return T},u:function(){return R}});var O=e(48986),S=e(11969);const $=12,T=y=>y.state==="ambigu\
ous"||y.state==="stale"&&!y.successor;async function R(y,b,m,f){const{history:i}=f.search,l=m.commit??(await i?.parent(m))?.commit;let[r,d]=[y,b];const g=[];for(;i&&l&&T(d)&&g.length<$;){const h=await v(
r,await I(r,l,i),f),w=h&&(0,O.y)(h.status,f.citation);if(!h||!w){h?.status.state==="stale"&&d.state==="stale"&&(d={...d,isGap:!0});break}g.push(h.status),r={tree:h.tree,place:w},d=await(0,O.e6)(r,m,f)}
return[...g,d].reduce(O.HM)}async function I({tree:y,place:b},m,f){if(y.commit===null||y.commit===m)return[];const[i,l]=await Promise.all([m,y.commit].map(g=>f.changes(b.path,g))),r=new Set(l),d=i?.findIndex(
g=>r.has(g));return i?.slice(0,d===-1?void 0:d).toReversed()??[]}async function v(y,b,m){let f=null;for(let[i,l]=[0,b.length];i<l;){const r=Math.floor((i+l)/2),d=await m.search.history?.commit(b[r]);if(!d)
break;const g=await(0,O.e6)(y,d,m);((0,S.ee)(g)||r===0)&&(f={tree:d,status:g}),(0,S.ee)(g)?i=r+1:l=r}return f}}),21476:(function(N,_,e){"use strict";e.d(_,{BW:function(){return R},RR:function(){return f},
df:function(){return y},ee:function(){return T},hD:function(){return b},jm:function(){return v},v1:function(){return I},wC:function(){return m}});var O=e(34428),S=e(32682),$=e(52345);function T(i){return i.
kind==="code"?{unit:"lines",start:i.start_line,end:i.end_line}:{unit:"characters",start:i.start,end:i.end}}function R(i,{unit:l,start:r,end:d}){return l==="lines"?{kind:"code",path:i,start_line:r,end_line:d}:
{kind:"text",path:i,start:r,end:d}}function I(i){if(i.kind==="artifact")return(0,$.je)(i);const{unit:l,start:r,end:d}=T(i);return`${l} ${r} ${d}`}function v(i,l){if(i.kind==="artifact")return(0,$.r5)(
i,l);const{unit:r,start:d,end:g}=T(i);return r==="lines"&&d===g?`line ${d}`:`${r} ${d}-${g}`}function y(i,l){return`${v(i,l)} of ${(0,S.hD)(i.path)}`}function b(i){return i.kind==="path"?i.path:`${i.path}\
\0${I(i)}`}function m(i){return i.kind==="path"?i.path||".":i.kind==="code"?(0,O.Gy)(i.path,T(i)):y(i)}function f(i,l){return i.start_line<=l.end_line&&l.start_line<=i.end_line}}),69285:(function(N,_,e){
"use strict";e.d(_,{u:function(){return S}});const O=2**21;class S{mask;sizes;first;next;constructor(T,R){const I=Math.min(2**Math.ceil(Math.log2(T+1)),O);this.mask=I-1,this.sizes=new Int32Array(I),this.
first=new Int32Array(I).fill(-1),this.next=new Int32Array(T);for(let v=T-1;v>=0;v--){const y=R(v)&this.mask;this.next[v]=this.first[y]??-1,this.first[y]=v,this.sizes[y]=(this.sizes[y]??0)+1}}count(T){
return this.sizes[T&this.mask]??0}*positions(T){for(let R=this.first[T&this.mask]??-1;R!==-1;R=this.next[R]??-1)yield R}}}),60390:(function(N,_,e){"use strict";e.d(_,{Ak:function(){return T},OU:function(){
return $},UM:function(){return m},mF:function(){return y},om:function(){return b}});var O=e(56916),S=e(987);const $=f=>`${f}.lock`,T=f=>f.slice(0,-5),R=()=>Promise.all([e.e(928),e.e(779)]).then(e.bind(
e,81928));async function I(f,i,l){const[r,d]=await Promise.all([f.tree.read(i),R()]),g=d[l](r);return"problem"in g?{path:i,content:r,...g}:{path:i,bytes:"bytes"in r?r.bytes:Buffer.alloc(0),value:g.value}}
const v=(0,O.cv)(f=>(0,O.HK)(i=>I(f,i,"decodeLock")));async function y(f,i){return f.tree.kind(i)==="missing"?null:v(f)(i)}const b=(0,O.cv)(async f=>{const i=r=>r.endsWith(".json.lock")&&f.tree.kind(T(
r))==="missing",l=f.history===null?[]:(await f.tree.paths()).filter(i);return(await Promise.all(l.map(v(f)))).filter(r=>"value"in r)}),m=(0,O.cv)(async f=>{const i=f.tree.kind(S.HY)==="directory"?await f.
reviewPaths():[],l=await Promise.all(i.map(r=>I(f,r,"decodeReview")));return{reviews:l.filter(r=>"value"in r),broken:l.filter(r=>"problem"in r)}})}),31679:(function(N,_,e){"use strict";e.d(_,{v:function(){
return T}});var O=e(56916),S=e(47446),$=e(28758);class T{history;hashes;budget=new $.o;suggester=new S.Suggester;fates=(0,O.HK)(I=>(0,O.HK)(v=>new Map));constructor(I,v=new Set){this.history=I,this.hashes=
v}}}),11969:(function(N,_,e){"use strict";e.d(_,{C2:function(){return S},Ed:function(){return R},L8:function(){return y},cd:function(){return T},ee:function(){return v},gH:function(){return I},iW:function(){
return $}});var O=e(6303);function S(b){return(0,O.k)(b)?b.causes?"affected":b.besideChange?"context-changed":b.minorEdits?"minor-edit":b.state==="holds"?null:b.state:b.state==="stale"?"stale":b.state===
"ambiguous"?"moved":null}function $(b){const m=b.state==="not-searched"?"stale":S(b);return m?O.Y.indexOf(m)+1:(0,O.k)(b)?0:O.Y.length+1}const T=b=>b.state==="stale"||S(b)==="affected",R=b=>(0,O.k)(b)||
b.state==="ambiguous",I=b=>R(b)&&!T(b);function v(b){return(0,O.k)(b)?b.now:b.state==="stale"?b.successor:void 0}const y=b=>"cited"in b?b.cited:null}),83353:(function(N,_,e){"use strict";e.d(_,{$T:function(){
return v},Y_:function(){return m},aT:function(){return y},yR:function(){return I}});var O=e(56916),S=e(60746),$=e(7757);const T={files:2e3,characters:4e7},R=250;async function I(f,i){const l=f.kind(i)===
"file"?await(0,$.q)(f,i):null;return l&&"text"in l?{path:i,file:l}:null}async function v(f,i,l){const[r,d]=await Promise.all([I(f,l),I(i,l)]);return{path:l,old:r,now:d}}const y=f=>f.reduce((i,{old:l,now:r})=>i+
(l?.file.text.length??0)+(r?.file.text.length??0),0);async function b(f,i,l){const r=await(0,S.v)(f,i,l);if(r.length>T.files)return null;const d=[];for(let g=0;g<r.length;g+=R){const h=r.slice(g,g+R);
if(d.push(...await Promise.all(h.map(w=>v(f,i,w)))),y(d)>T.characters)return null}return d.filter(({old:g,now:h})=>g?.file.text!==h?.file.text)}const m=(0,O.cv)(f=>(0,O.cv)(i=>(0,O.HK)(l=>b(f,i,l))))}),
49234:(function(N,_,e){"use strict";e.d(_,{T7:function(){return R},j2:function(){return T}});var O=e(56916);const S="^sha256:[0-9a-f]{64}:(code|words|lines)(:[0-9]{1,9}){4}$",$=(0,O.Oo)(()=>Promise.all(
[e.e(295),e.e(224),e.e(690)]).then(e.bind(e,18738)));async function T(I,v){return v.kind==="artifact"?null:(await $()).hashAt(I,v)}async function R(I,v,y,{budget:b}){return new RegExp(S).test(y)?(await $()).
placesWith(I,v,y,b):[]}}),87073:(function(N,_,e){"use strict";e.d(_,{B5:function(){return v},T5:function(){return I},VH:function(){return m}});var O=e(56916),S=e(66130);const $=100,T=16,R=(0,O.cv)(f=>({
looks:0,sequence:(0,S.p0)(f.text)}));function*I(f,i){const{text:l}=f,r=R(f);if(++r.looks>$){const d={of:(0,S.p0)(i),start:0,end:i.length},{count:g,starts:h}=(0,S.U$)(r.sequence,d);if(g*T<l.length){for(const w of h)
w>=0&&l.startsWith(i,w)&&(yield w);return}}for(let d=l.indexOf(i);d!==-1;d=l.indexOf(i,d+i.length))yield d}function v(f,i){const[,l]=i===""?[]:I(f,i);return l!==void 0}const y=/[\p{L}\p{M}\p{N}_]/u,b=(0,O.
cv)(f=>new Map);function m(f,i){return(0,O.kY)(b(f),i,()=>{for(const l of I(f,i))if(!y.test(f.text.charAt(l-1)+f.text.charAt(l+i.length)))return!0;return!1})}}),66130:(function(N,_,e){"use strict";e.d(
_,{U$:function(){return g},VZ:function(){return l},n2:function(){return h},p0:function(){return f},sK:function(){return i},uW:function(){return u}});var O=e(56916),S=e(42532),$=e(69285);const T=2**25,
R=[12,4],I=256,v=100,y=1024;function b(s,P){const C=Math.imul(s^P,2654435761);return C^C>>>15}function m(s,P,C){let j=1;for(let t=P;t<C;t++)j=b(j,s.charCodeAt(t));return j}function f(s){return{length:s.
length,neighbours:{reach:200,needed:12},codeAt:P=>s.charCodeAt(P),slice:(P,C)=>s.slice(P,C)}}function i(s){let P;const C=j=>m(s.text,s.offsetOfLine(j),s.offsetOfLine(j+1)-1);return{length:s.lineCount,
neighbours:{reach:10,needed:3},codeAt(j){return P??=new Int32Array(s.lineCount).map((t,o)=>C(o)),P[j]??0},slice:(j,t)=>s.lines(j,t)}}function l(s){const P=(0,O.Oo)(()=>new Int32Array(s.texts.map(C=>m(
C,0,C.length))));return{length:s.length,neighbours:{reach:200,needed:3},codeAt:C=>P()[C]??0,slice:(C,j)=>s.slice(C,j)}}function r(s,P,C){let j=1;for(let t=P;t<P+C;t++)j=b(j,s.codeAt(t));return j}const d=new WeakMap;
function g(s,P,C=h({start:0,end:s.length})){if(C.count<=v){const M=P.of.slice(P.start,P.start+1),E=[...C.starts].filter(x=>x>=0&&x<s.length&&s.slice(x,x+1)===M);return{count:E.length,starts:E}}if(s.length>
T)return C;const j=R.find(M=>M<=(0,S.Y)(P))??1,t=(0,O.kY)((0,O.kY)(d,s,()=>new Map),j,()=>new $.u(Math.max(s.length-j+1,0),M=>r(s,M,j)));let o={lead:0,key:0,count:Number.POSITIVE_INFINITY};const D=(0,S.
Y)(P)-j;for(let M=0;M<=D&&o.count>1;M+=Math.ceil((D+1)/I)){const E=r(P.of,P.start+M,j);t.count(E)<o.count&&(o={lead:M,key:E,count:t.count(E)})}return C.count<o.count?C:{count:o.count,starts:n(t.positions(
o.key),o.lead)}}const h=s=>({count:(0,S.Y)(s),starts:w(s)});function*w({start:s,end:P}){for(let C=s;C<P;C++)yield C}function*n(s,P){for(const C of s)yield C-P}function A(s){return 1+Math.floor(s.length/
y)}function*u(s,P,C,j){const t=C.of.slice(C.start,C.end);for(const o of s.starts){if(!j.take(A(t)))return;const D=o+(0,S.Y)(C);o>=0&&D<=P.length&&P.slice(o,D)===t&&(yield{start:o,end:D})}}}),38010:(function(N,_,e){
"use strict";e.r(_),e.d(_,{findDefinition:function(){return y},followDefinition:function(){return b},lastSegment:function(){return R},mentionsSymbol:function(){return I}});var O=e(56916),S=e(78312),$=e(
7757),T=e(87073);function R(m){return(0,S.OD)(m).at(-1)?.replace(/^~|[?!=]$/g,"")??null}async function I(m,f,i){const[l,r]=[await(0,$.q)(m,f),R(i)];return r===null||"text"in l&&(0,T.VH)(l,r)}const v=(0,O.
Oo)(()=>Promise.all([e.e(295),e.e(224),e.e(690)]).then(e.bind(e,25453))),y=async(...m)=>(await Promise.all([e.e(295),e.e(224),e.e(690)]).then(e.bind(e,3503))).findDefinition(...m),b=async(m,...f)=>await I(
m.from,m.path,m.name)?(await v()).followDefinition(m,...f):{state:"holds"}}),52345:(function(N,_,e){"use strict";e.d(_,{PL:function(){return T},V:function(){return I},je:function(){return R},r5:function(){
return y},th:function(){return $}});var O=e(32682);const S=/^\/cells\/(\d+)\/(source|outputs)(?:\/(\d+)|$)/;function $(b){return b==null||typeof b=="number"?[]:[b].flat()}function T({row:b,column:m}){
return[...m==null?[]:[m],...$(b).map(f=>f.column)]}function R({pointer:b,row:m,column:f,delimiter:i,header_row:l,encoding:r}){const d=m&&typeof m=="object"?$(m).flatMap(g=>[g.column,g.equals]):m;return JSON.
stringify([b,d,f,i,l,...r?[r]:[]])}function I(b,m){return(0,O.KE)(b.map(({column:f,equals:i})=>`${(0,O.hD)(f)} ${m} ${(0,O.hD)(String(i))}`))}function v(b,m){const[,f,i,l]=S.exec(b)??[];if(f===void 0)
return m?(0,O.hD)(b):`the value at ${(0,O.hD)(b)}`;const r=l===void 0?"the code":`line ${Number(l)+1}`;return`${i==="outputs"?"the output":r} of cell ${Number(f)+1} (${(0,O.hD)(b)})`}function y({pointer:b,
row:m,column:f},i){const l=f==null?b&&v(b,i):`column ${(0,O.hD)(f)}`;if(m==null)return l||"the whole";const r=typeof m=="number"?`row ${(0,O.zD)(m)}`:`the row with ${I($(m),"=")}`;return l?`${l} in ${r}`:
r}}),89066:(function(N,_,e){"use strict";e.d(_,{Gl:function(){return m},aV:function(){return i},aq:function(){return I},c6:function(){return f},x4:function(){return b}});var O=e(56916),S=e(16738);const $=4,
T=64*2**20,R=512*2**20;async function I(l,{tree:r,path:d}){const g=await l.parent(r);if(g===null)return null;const h=g.kind(d)==="file"?d:(await l.renames(r,g,[d])).moved.get(d);return h===void 0?null:
{tree:g,path:h}}async function*v(l,r){let d={...r,tree:await l?.lastChange(r.path,r.tree)??r.tree};if(yield d,l===null)return;const g=await d.tree.read(d.path),h="bytes"in g?g.bytes.length+1:R;let w=Math.
min(S.F-1,Math.floor(R/h)),n=1;for(let A=await I(l,d);w>0&&A?.tree.commit;){const{path:u}=A,s=(await l.changes(u,A.tree.commit)).slice(0,w);if(s.length===0)return;for(w-=s.length;s.length>0;){n=Math.min(
n*$,Math.ceil(T/h));const P=await Promise.all(s.splice(0,n).map(C=>l.commit(C)));await Promise.all(P.map(C=>C?.read(u)));for(const C of P){if(C?.kind(u)!=="file")return;d={tree:C,path:u},yield d}}A=await I(
l,d)}}const y=(0,O.cv)(l=>(0,O.HK)(r=>(0,O.HK)(d=>{const g=v(r,{tree:l,path:d}),h=[];return async w=>{for(;h.length<=w;)h.push(g.next().then(n=>n.done?null:n.value));return h[w]??null}})));function b(l,r,d){
return y(r)(l)(d)}const m=(0,O.cv)(async({tree:l,path:r})=>{const d=await l.read(r),g="bytes"in d?d.bytes.toString("latin1").replaceAll("\0",""):"";return new Set(g.match(/sha256:[0-9a-f]{64}/g))});async function f(l,r,d){
if(l===null)return null;let g=r.commit===null?await l.parent(r):r;if(g?.kind(d)==="missing"){const h=await l.lastChange(d,g);g=h&&await l.parent(h)}return g&&{before:g,renamedTo:(await l.renames(g,r,[
d])).moved.get(d)}}function i(l,{commit:r}){return r!==null&&(l?.isShallowEdge(r)??!1)}}),79855:(function(N,_,e){"use strict";e.d(_,{Ef:function(){return m},MA:function(){return d},OL:function(){return h},
Ou:function(){return g},SA:function(){return j},TH:function(){return n},Tx:function(){return r},W3:function(){return P},h:function(){return b},tO:function(){return A}});var O=e(56916),S=e(6303),$=e(32682),
T=e(56604),R=e(48986),I=e(8848),v=e(21476),y=e(11969);const b={changedLines:12,lineLength:200},m={changedLines:1/0,lineLength:2e3},f=12,i=new Set(["nesting","commented-out","in-comment-or-string","unc\
ommented"]),l=new Set(["a","an","the","of","to","is","in","it","as","for","with","from"]),r=(0,O.Oo)(()=>Promise.all([e.e(551),e.e(295),e.e(45),e.e(224),e.e(750)]).then(e.bind(e,74897)));async function d(D,M,E){
if(D.source===null||D.source.drift?.state==="stale")return null;const[{tree:x},a]=await Promise.all([(0,I.yv)(D.source,E),(0,I.YF)(D,E)]);return{tree:x,text:a,status:M}}async function g(D,M,E){const x=(0,R.
y)(D.status,D.citation),a=x?{commit:E.tree.commit,place:x}:null;return{tree:E.tree,text:await(0,I.YF)({...D,source:a},E),status:M}}async function h(D,M,E){const{before:x,doubt:a,status:p}=D,c=E&&x&&a?
await g(x,a,E):null;return c&&(0,S.k)(p)&&!(0,y.cd)(x.status)?c:await d(D,p,M)??c}const w=(D,M)=>({tree:D,place:{kind:"code",...M}});function n(D){const[M,E]=[(0,y.ee)(D),(0,y.L8)(D)];return M&&M.kind!==
"path"?M:E&&!(D.state==="stale"&&D.isGap)?{kind:"code",...E}:null}async function A({tree:D,text:M,status:E},x,a,p){const c=(0,S.k)(E)&&E.causes||[];if(c.length===0&&!M)return null;const{editBetween:U}=await r(),
W=(0,y.L8)(E),B=q=>q===W?.path&&M?M.place.path:q,L=c.map(q=>{const Q=q.before?w(D,q.before):{tree:D,path:B(q.cited.path)},oe=q.change==="removed"?{tree:x,path:q.cited.path}:w(x,q.cited);return U(Q,oe,
"maybe",a)}),k=n(E),H=p??k,X=H!==null&&(k===null||(0,v.hD)(H)!==(0,v.hD)(k));if(M&&(c.length===0||X)){const q=H&&H.kind==="artifact"==(M.place.kind==="artifact"),Q=E.state==="stale"&&!X?E.loss.kind:null,
oe=Q===null?"no":i.has(Q)?"yes":"maybe",ee=q?{tree:x,place:H}:W&&{tree:x,path:W.path};L.push(U(M,ee,oe,a))}return u(await Promise.all(L))}function u(D){const M=[...new Map(D.map(x=>[x.lines.join(`
`),x])).values()],E=x=>M.flatMap(a=>a[x]);return{lines:E("lines"),removed:E("removed"),added:E("added"),isWithheld:D.some(x=>x.isWithheld)}}function s(D){return(D.replace(/\0.*/g,"").replace(/(?<=\d)[_,](?=\d{3})/g,
"").replace(/(?<=\p{Ll})(?=\p{Lu})/gu," ").toLowerCase().match(/\p{L}+|\d+(?:\.\d+)?/gu)??[]).filter(x=>!l.has(x)).map(x=>x.replace(/(?<=...)ies$/,"y").replace(/(?<=...)s$/,""))}function P(D,M,E){if(D.
state==="stale"&&(!n(D)||/deleted|gone/.test(D.loss.kind)))return!0;const x=new Map;for(const a of M?.added.flatMap(s)??[])x.set(a,(x.get(a)??0)+1);for(const a of M?.removed.flatMap(s)??[])x.set(a,(x.
get(a)??0)-1);return E.flatMap(s).some(a=>x.get(a))}const C=D=>D[0]==="-"||D[0]==="+";function j({lines:D},{changedLines:M,lineLength:E}){const x=D.flatMap((W,B)=>C(W)?B:[]),a=new Set(t(x,D,M)),p=a.size===
x.length?D.length:[...a].at(-1)+1,c=D.slice(0,p).filter((W,B)=>!C(W)||a.has(B)),U=x.length-a.size;return[...c.map((W,B)=>(0,T.wh)(o(W,c.slice(Math.max(B-f,0),B+f),E).replaceAll("	","    "))),...U>0?[`\
\u2026 and ${(0,$.hS)(U,"more changed line")}`]:[]]}function t(D,M,E){const x=D[E];if(x===void 0)return D;const a=M.findLastIndex((L,k)=>k<x&&!C(L))+1,p=M.findIndex((L,k)=>k>x&&!C(L)),c=D.filter(L=>L<
a),U=L=>D.filter(k=>k>=a&&(p===-1||k<p)&&M[k]?.[0]===L),W=E-c.length,B=U("-").slice(0,Math.max(Math.ceil(W/2),W-U("+").length));return[...c,...B,...U("+").slice(0,W-B.length)]}function o(D,M,E){if(D.length<=
E)return D;const a=(C(D)?M.filter(c=>C(c)&&c[0]!==D[0]):[]).reduce((c,U)=>{let W=1;for(;W<D.length&&D[W]===U[W];)W++;return Math.max(c,W)},0),p=a<E*.75?1:a-E/2;return(0,T.cz)(`${D[0]}${p>1?"\u2026":""}${D.
slice(p)}`.toWellFormed(),E)}}),11980:(function(N,_,e){"use strict";e.d(_,{v:function(){return I}});var O=e(62634),S=e(56916),$=e(32682);const T=(0,S.cv)(v=>{if(v.length<2)return new Set;const y=v.flatMap(
({citations:b})=>[...new Set(b.flatMap(({id:m})=>m??[]))]);return new Set((0,O.RG)(y,b=>b).map(({key:b})=>b))}),R=(0,S.cv)(async v=>new Set(await v.matchedPaths()));async function I(v,y,b){const[m,f]=await Promise.
all([y.documentsOn(b),R(b)]);return i=>{const l=!f.has(v)||i.startsWith("-")||T(m).has(i);return(0,$.r7)(l?`${v}#${i}`:i)}}}),80076:(function(N,_,e){"use strict";e.d(_,{a8:function(){return g},lb:function(){
return n},uv:function(){return d}});var O=e(62634),S=e(56916),$=e(2612),T=e(6303),R=e(32682),I=e(72336),v=e(11969),y=e(99486),b=e(82071),m=e(6983),f=e(79855),i=e(77523);const l=1e3,r={problems:[],unchecked:[]};
function d({by:A,model:u,note:s,reason:P,until:C}){return Object.fromEntries(Object.entries({by:A,model:u,note:s,reason:P,until:C}).filter(([,j])=>j))}class g{ledger;voice;context;#e={introduced:l,inherited:l};#t=(0,S.
Oo)(()=>(0,O.$z)(this.ledger.entries,({citation:u})=>u.id));constructor(u,s,P){this.ledger=u,this.voice=s,this.context=P}async each(){const u=[];for(const s of this.ledger.entries){const{state:P}=s.status,
C=P==="invalid"||P==="never-held";u.push(C?await this.voice.explain(s,this.#s(s)):this.#i(s))}return(0,$.c)(u)}reaffirmed(){const u=({before:C})=>C!==null&&(0,v.cd)(C.atHead),s=this.ledger.entries.filter(
({isReaffirmed:C})=>C),P=[...(0,O.$z)(s,({citation:C})=>C.id).values()].flatMap(C=>C.some(u)?C.filter(u):C.slice(0,1));return Promise.all(P.map(C=>this.reaffirmation(C,C.before)))}async reaffirmation(u,s){
const{about:P,resting:C}=this.voice.subjectOf(u),{side:j,change:t}=this.context,o=u.review?.value,D=o?.decision==="accept"?d(o):null,M=P.statements?.some(({before:W})=>W!==void 0),E=s&&(0,v.cd)(s.atHead)?
s.atHead:null,x=(0,y.hC)(s&&E&&(0,y.uQ)(s,E),(0,y.n)(u,P.finding?"finding":M?"new words":"same words")),a=(E&&h(E))??(0,v.L8)(u.status),p=a&&t&&!await(0,I.Dl)(t.base.tree,j.tree,a.path),c="Check that \
it is true of that code.",U=async()=>!s||!E||!t?null:(s.step&&(0,v.cd)(s.step)&&!(0,v.cd)(s.status)?null:await(0,f.MA)(s,E,t.base))??(0,f.Ou)(s,s.step??E,t.base);return{...P,...E&&await this.#n(u,E,"i\
ntroduced",U,(0,f.TH)(u.status)),rule:"citation/reaffirmed",message:(0,y.hC)((0,y.SR)(C,s??u),x,D&&(0,y.mF)(D),c),detail:x,cited:p?a:void 0,...D&&{decision:D},inherited:!1}}async#n(u,s,P,C,j){const{side:t,
change:o}=this.context,D=this.#e[P]-- >0&&!this.voice.isSecret?.(u)?await C():null,M=D&&await(0,i.q2)(D,t,o?.base??null,j),E=this.ledger.document.statementsOn(u.citation);return{...M?.lines.length&&t.
settings.show_edits!==!1&&{edit:(0,f.SA)(M,f.h).join(`
`)},...(0,f.W3)(s,E.length>0?M:null,E)&&{suspect:!0}}}#s(u){return{...this.voice.subjectOf(u).about,inherited:!u.isIntroduced}}#i(u){const{status:s}=u;return(0,T.k)(s)&&!s.caveats&&!this.#r(s)?r:this.#l(
u)}async#l(u){const{status:s,doubt:P,isIntroduced:C}=u,{problems:j,unchecked:t}=n(s,()=>this.#s(u)),[o,D]=await Promise.all([P&&this.#o(u,P,!0),(!P||(0,v.iW)(s)>(0,v.iW)(P))&&this.#o(u,s,C)]);return{problems:[
o||[],D||[],j].flat(),unchecked:t}}#r(u){const s=(0,v.C2)(u);return s?this.ledger.document.rules.changes[s]:void 0}async#o(u,s,P){const C=this.#r(s);if(!C)return null;const{about:j,resting:t}=this.voice.
subjectOf(u),{isLostBySquash:o}=u,D=(0,y.hC)((0,y.uQ)(u,s),o&&y.Vl),{advice:M,isInDetail:E,...x}=(0,v.cd)(s)?await this.#d(u,s,j,P):this.#u(u,s),a=h(s)??(0,v.L8)(s),p=this.context.side.settings.rules?.[C.
rule]!==void 0,c=o?"warning":!p&&C.level;return{...j,...x,...(0,T.k)(s)&&s.causes&&{causes:w(s.causes)},...a&&{cited:a},rule:C.rule,...c&&{level:c},message:(0,y.hC)((0,y.SR)(t,u),D,M),detail:(0,y.hC)(
D,E&&M),inherited:!P}}async#d(u,s,P,C){const{side:j,change:t}=this.context,o=this.#c(u,P),D=()=>s===u.doubt&&u.before&&t?(0,f.Ou)(u.before,s,t.base):(0,f.MA)(u,s,j),M=await this.#n(u,s,C?"introduced":
"inherited",D);return{...o,...M,advice:(0,y.YG)(o),isInDetail:!o.accept&&!o.drop}}#u(u,s){const P=this.#a(u.citation.id??"");return{advice:(0,y.qe)(u,s,P,(0,R.r7)(this.ledger.document.path)),isInDetail:s.
state==="ambiguous"||u.isLostBySquash}}#c(u,{finding:s}){const{id:P}=u.citation,C=(0,v.ee)(u.status)?void 0:this.voice.dropArgument?.(u);return P===null?C?{drop:C}:{}:{accept:this.#a(P),...C&&{drop:C},
...s&&{resolve:this.voice.argument(P)}}}#a(u){const s=(this.#t().get(u)??[]).filter(({status:P})=>P.state!=="never-held"&&!(0,v.ee)(P));return this.voice.argument(u)+y.AT.repeat(s.length)}}const h=A=>(0,T.
k)(A)?A.causes?.[0]?.cited:void 0,w=A=>[...new Map(A.map(({cited:u})=>[JSON.stringify(u),u])).values()];function n(A,u){if(A.state==="stale"||(0,T.k)(A)&&!A.caveats)return r;const s=u(),P=C=>({problems:[],
unchecked:[{pointer:s.pointer,reason:C}]});if(A.state==="unreadable"){const C=(0,m.D)(A.path,A.unreadable,"cited file");return{...P(C),problems:[{...s,rule:"citation/unreadable",message:C}]}}if(A.state===
"not-searched"){const C=(0,b.UH)(A),j=`${C} ${(0,b.C6)(A)}`;return{...P(C),problems:[{...s,rule:"citation/unverifiable",message:j}]}}return A.state==="ambiguous"?P((0,y._k)(A)):(0,T.k)(A)&&A.caveats?P(
A.caveats.map(b.op).join(" ")):r}}),77523:(function(N,_,e){"use strict";e.d(_,{F9:function(){return m},q2:function(){return i},u2:function(){return b}});var O=e(56916),S=e(7757),$=e(22838),T=e(45255),
R=e(8848),I=e(47692),v=e(79855);async function y({tree:l,place:r}){const[d,g]=await Promise.all([(0,$.SL)(l,r),(0,S.q)(l,r.path)]);return d.state!=="found"||"unreadable"in g?[]:g.lines(d.cited.start_line-
1,d.cited.end_line).split(`
`).map(w=>w.trim()).filter(w=>/[^\s[\]{}(),;]/.test(w))}async function b(l,r,d){const h=(await(0,I.F3)(await(0,T.M)(r,d),l,{isDeep:()=>!0,base:null})).map(async w=>{const{citation:n,status:A}=w,u=A.state===
"never-held"?n.target:(0,v.TH)(A),s=[await(0,R.YF)(w,d),u&&u.kind!=="path"&&{tree:d.tree,place:u}];return Promise.all(s.map(P=>P?y(P):[]))});return(await Promise.all(h)).flat(2)}async function m(l,r){
const d=await Promise.all([l.secretLines(),r?.secretLines()]);return g=>d.some(h=>h?.has(g.trim()))}const f=(0,O.cv)(l=>new Map);function i(l,r,d,g){const h=JSON.stringify([l.tree.commit,l.text?.place,
l.status,g]);return(0,O.kY)(f(r),h,async()=>(0,v.tO)(l,r.tree,await m(r,d),g))}}),99486:(function(N,_,e){"use strict";e.d(_,{AT:function(){return P},Vl:function(){return D},Lr:function(){return f},YG:function(){
return A},qe:function(){return u},bz:function(){return i},_k:function(){return o},uQ:function(){return r},n:function(){return C},SR:function(){return l},hC:function(){return t},mF:function(){return j}});
var O=e(32682),S=e(21476),$=e(11969),T=e(82071);const R=60,I=4;function v({kind:M,change:E,name:x}){const a=(0,O.hD)(x,R),p={added:"is new",removed:"is gone",changed:"changed"}[E];switch(M){case"condi\
tion":return`The ${a} around the cited code ${p}.`;case"decorator":return`The decorator or attribute ${a} ${p}.`;case"base":return`The class of the cited code lost its base ${a}.`;case"call":return`Th\
e call of ${a} that the cited code is part of ${p}.`;case"owner":return`The cited code is ${E==="added"?"now":"no longer"} under ${a}.`;case"file-line":return`The file's ${a} line ${p}.`;case"exit":return`\
A ${a} above the cited code ${p}.`;case"order":return`The cited code changed order with ${a}.`;case"value":return E==="changed"?`${a} changed.`:`A value that ${a} is set to ${p}.`;case"import":return E===
"changed"?`${a} now comes from elsewhere.`:`The source of ${a} ${p}.`;case"override":return`A later definition of ${a} now overrides the cited one.`;case"guard":return`${a}, which the cited code calls\
 in a condition, ${{added:"is defined again",removed:"is gone",changed:"was edited"}[E]}.`}}function y(M){const E=M.map(({kind:x,names:a})=>{if(x!=="rename")return x;const p=a.map(c=>(0,O.hD)(c,R));return`\
the ${a.length===1?"name":"names"} ${(0,O.KE)(p,"and",I)}`});return`Layout aside, only ${(0,O.KE)(E)} changed.`}const b=3,m={code:"code",path:"code",text:"text",artifact:"value"},f={pointer:"",reason:"\
Some citations may be older than the history that was read, so earlier edits to their text were not seen. In a shallow clone, run `git fetch --unshallow`."};function i({citation:{target:M,symbol:E},pin:x,
review:a}){if(M.kind==="path"&&E!==void 0&&!a)return(0,O.hD)(`${M.path}#${E}`,200);const p=x?.place??M;return p.kind==="code"||p.kind==="path"?(0,O.hD)((0,S.wC)(p),200):(0,S.wC)(p)}function l({name:M,
count:E},x,a="present"){return`${M} ${a==="past"?"rested":E===1?"rests":"rest"} on ${i(x)}.`}function r(M,E){const x=`The cited ${m[M.citation.target.kind]}`;if(E.state==="stale"){const{loss:a,caveats:p=[]}=E;
return t((0,T.$4)(w(M,E)??x,a),...p.map(T.op))}if(E.state==="ambiguous")return`${x} has moved, and several copies remain (${(0,O.zD)(E.copies)} in ${(0,O.hD)(E.path)}).`;if(!("now"in E))return"";if(E.
causes){const a=E.causes.length-b,p=a>0?[`So did ${(0,O.hS)(a,"more thing")} that it rests on.`]:[];return[...E.causes.slice(0,b).map(c=>v({...c,name:d(c)})),...p].join(" ")}return E.besideChange?`${x}\
 is unchanged, but this change edits other code of the function around it. Check that the new code does not bypass it.`:E.minorEdits?y(E.minorEdits):E.state==="reformatted"?`${x} differs only in spaci\
ng, comments, quotes or optional punctuation.`:`${x} is now at ${E.cited?n(M,E):(0,O.hD)(E.now.path)}.`}function d({kind:M,name:E}){if(M==="owner")return E.replace(h,"$1\u2026");const x=M==="order"?g.
exec(E)?.[0]??"":E;return/^[\s():;{]*$/.test(E.slice(x.length))?E:`${x}\u2026`}const g=/^(?:- (?:name|uses): |(?:if|not|for|while|with|return|await|const|let|var|export) )*\$?[\w.]*/,h=/((?:pass|pwd|secret|token|key|credential)\w*)[\s"':=,>\]].*\w.*/is;
function w(M,{cited:E}){const{id:x,defines:a,target:p}=M.citation;if(a&&E)return`The definition ${(0,O.hD)(a)} in ${i(M)}`;if(x===null)return`The path ${i(M)}`;if(E)return;const c=M.pin?.place??p;return`\
The cited ${m[p.kind]} at ${c.kind==="artifact"?(0,S.df)(c,"bare"):i(M)}`}function n({citation:M,pin:E},{now:x,cited:a}){const p=E?.place??M.target,c=B=>(0,S.jm)(B).replace(/\d[\d,]*/g,""),W=x.kind===
"artifact"&&c(x)!==c(p)?`line ${a.start_line}, under another name`:(0,S.jm)(x,"bare");return x.path===p.path?W:`${W} of ${(0,O.hD)(x.path)}`}function A({accept:M,resolve:E,drop:x}){const a=x&&`If it n\
o longer exists, run \`evidence-check drop ${x}\`.`;if(M===void 0)return t(s,a);const[p,c]=[`\`evidence-check accept ${M}\``,M.endsWith(P)];return E!==void 0?`If the finding is fixed, run \`evidence-ch\
eck resolve ${E}\`. If it still applies, ${c?"say where:":"run"} ${p}.`:c?a?`If its evidence is elsewhere, say where: ${p}. ${a}`:`Remove what is no longer true, or say where its evidence is now: ${p}\
.`:`Correct what is no longer true, then run ${p}.`}function u({review:M,isLostBySquash:E},x,a,p){const[c,U]=[`\`evidence-check accept ${a}\``,`\`evidence-check refresh ${p}\``];return x.state==="ambi\
guous"?`Say which is meant: ${c}.`:E?`Run ${M?`${c} again`:U}.`:(0,$.C2)(x)==="context-changed"?"":`Nothing needs doing; ${U} writes the new place.`}const s="If it is elsewhere, correct its repository\
_path or fully_qualified_name.",P=" --at PATH:START-END";function C(M,E){return E==="finding"?`This change says that the finding still applies, at ${i(M)}.`:`This change reaffirms the statement in ${E===
"new words"?E:`the ${E}`}, for the code at ${i(M)}.`}function j({by:M,model:E,note:x}){return E?`The model ${(0,O.hD)(M??"")} decided that${x?`: ${(0,O.hD)(x,2e3)}`:"."}`:t(M&&`The review names ${(0,O.
hD)(M)} (not verified).`,x&&`The note says: ${(0,O.hD)(x,2e3)}`)}const t=(...M)=>M.filter(Boolean).join(" ");function o({path:M,copies:E}){return`The cited text moved, and ${(0,O.hD)(M)} now has ${(0,O.
zD)(E)} copies of it; which is meant is not known.`}const D="That was after this change recorded it, so a squash would leave it stale."}),82071:(function(N,_,e){"use strict";e.d(_,{$4:function(){return T},
C6:function(){return f},Rf:function(){return y},UH:function(){return m},op:function(){return v}});var O=e(32682),S=e(6983);const $={edited:"was edited",deleted:"was deleted","edited-or-deleted":"was e\
dited or deleted",changed:"changed",replaced:"was deleted or replaced",gone:"is gone","file-gone":"is gone with its file, and git shows no rename","commented-out":"is now inside a comment","in-comment\
-or-string":"is now inside a comment or a string",uncommented:"is no longer inside a comment",extended:"is now part of a longer statement",grown:"is now part of a longer word or number"};function T(i,l){
if(l.kind==="renamed")return`${i} was ${l.isEdited?"edited and":"only"} renamed to ${(0,O.hD)(l.to)}.`;if(l.kind!=="nesting")return`${i} ${$[l.kind]}.`;const{entered:r,left:d}=l;return r?`${i} is now \
inside ${R(r)}${d?` instead of ${R(d)}`:""}.`:`${i} is no longer inside ${d==="function"?"its function":R(d??"block")}.`}const R=i=>i==="function"||i==="block"?`another ${i}`:`a block (${i})`;function I(i){
return"limit"in i?i.kind==="depth"?`is nested more than ${i.limit} levels deep`:`is over the parser's limit of ${(0,O.hS)(i.limit,i.kind)}`:i.kind==="steps"?"takes too many steps to parse":"does not p\
arse"}function v(i){switch(i.kind){case"unparsed":return`The file ${(0,O.hD)(i.path)} ${i.fault?I(i.fault):"does not parse there"}, so it was compared by lines alone.`;case"newly-broken":return`The fi\
le ${(0,O.hD)(i.path)} no longer parses, so a new block around the cited lines may not be seen.`;case"other-files-not-searched":return"Other files were not searched, since too much code of its languag\
e changed.";case"definitions-not-compared":return"Its constants and guards in other files were not all compared: too much code changed, or a file does not parse.";case"in-several-files":return`Several\
 files newly have it: ${(0,O.KE)(i.paths.map(l=>(0,O.hD)(l)))}.`;case"in-no-commit":return"No commit that was searched has the text as it was cited.";case"another-row":return"What stands there now bel\
ongs to another row, element or notebook cell.";case"miss":return(0,S.g)(i.path,i.miss,i.suggestion);case"unresolved":return`${y(i.path,i.symbol,i.why)} So edits to its code are not seen. Cite its lin\
es.`;case"no-encoding":return'The file is UTF-8: without "encoding" the anchor would hold.';case"table-layout":{const l=Object.entries(i.members).map(([r,d])=>`"${r}": ${JSON.stringify(d)}`);return`Wi\
th ${(0,O.KE)(l)} the anchor would ${i.wouldHold?"hold":"select a value"}.`}}}function y(i,l,r){const[d,g]=[`The symbol ${(0,O.hD)(l)}`,(0,O.hD)(i)];switch(r.kind){case"folder":return`${d} was not loo\
ked for, since ${g} is a folder.`;case"not-text":return`${d} is in ${g}, which cannot be read as text.`;case"unparsed":return`${d} is in ${g}, which ${I(r.fault)}.`;case"undefined":return`${d} names n\
o definition in ${g}${r.hasErrors?", part of which does not parse":""}.`;case"several":{const h=r.namesakes.map(({name:n,line:A})=>`${(0,O.hD)(n)} at line ${A}`),w=r.count>h.length?", \u2026":"";return`${d}\
 names ${r.count} definitions in ${g} (${h.join(", ")}${w}).`}}}const b={renames:"it is gone, and too many files were added to look for a rename among them",repeats:"it changed, and repeats the cited \
text too often to search within the work budget",hash:"a search of it for the cited text, by hash alone, is over the work budget",values:"a search of its values, by hash alone, is over the work budget",
"other-sources":"a search of the other sources is over the work budget",history:"its text is older than the history that was read","edit-without-history":"this change edits the place that it names, an\
d its text is older than the history that was read","no-origin":"the cited place is not in its earlier version",unparsed:"it does not parse"};function m({path:i,reason:l},r=`The citation of ${(0,O.hD)(
i)}`){const d=l.kind==="unparsed"&&l.fault?`it ${I(l.fault)}`:b[l.kind];return`${r} was not checked: ${d}.`}function f({reason:{kind:i}}){const l="cite the path and place where the text is now";return i===
"history"||i==="edit-without-history"?`In a shallow clone, run \`git fetch --unshallow\`. Otherwise ${l}.`:`Look at the file yourself, and ${l}.`}}),6983:(function(N,_,e){"use strict";e.d(_,{D:function(){
return f},g:function(){return i}});var O=e(87967),S=e(54876),$=e(16738),T=e(32682),R=e(21476),I=e(52345);const v=300,y='Name its "encoding" in the anchor, as in `anchor --encoding windows-1252`, or sa\
ve it as UTF-8.',b='so that row is not an object and the anchor needs a "column".',m={"never-closed":"a quote that is never closed","text-after":"text after a closing quote","space-before":"a space be\
fore an opening quote","inside-cell":"a quote inside a cell that is not quoted"};function f(r,d,g="file"){const h=`The ${g} ${(0,T.hD)(r,v)}`;switch(d.kind){case"missing":return`${h} does not exist. C\
orrect the path, or commit the file.`;case"directory":return`${h} is a folder. Cite a file inside it.`;case"symlink":return`${h} is a symlink or lies below one, and links are never followed. Cite the \
file that it points to.`;case"submodule":return`${h} is a submodule or lies in one, which this repository does not hold. Cite it from its own repository.`;case"too-large":return`${h} is over the limit\
 of ${$.g/1048576} MiB. Cite a smaller file.`;case"lfs":return`${h} is a Git LFS pointer, and its content is not in git. Commit it outside Git LFS, or cite another file.`;case"nul":return`${h} is not \
text: it has NUL bytes, as binary files and UTF-32 do, and UTF-16 with no byte order mark. Save it as UTF-8, or cite another file.`;case"unsteady":return`${h} changed as it was read. Run again.`;case"\
undecodable":{const w=d.isNamed?'Correct "encoding".':"Save it as UTF-8.";return(0,O.WG)(d.encoding)?`${h} is not ${d.encoding.toUpperCase()} text. ${w}`:`${h} cannot be read as ${(0,T.hD)(d.encoding)}\
, which is no known encoding. ${w}`}case"inexact-number":return`${h} has a number in the selected value that a double cannot hold, so the value has no RFC 8785 text. Write the number as a string, or c\
ite its line with a code anchor.`;case"raw-column-names":return`${h} has column names that are not UTF-8. ${y}`;case"raw-value":return`${h} is not UTF-8 at ${(0,R.jm)(d.place)}. ${y}`;case"raw-match":
return`${h} is not UTF-8, so the row where ${(0,I.V)(d.matches,"is")} cannot be picked. ${y}`;case"too-many-layouts":return`${h} is cited with over ${d.limit} delimiters and header rows. Split it, one\
 table a file.`;case"not-json":return`${h} is not strict JSON at line ${d.line}, column ${d.column}. ${d.detail} Or cite its lines with a code anchor.`;case"not-json-lines":return`${h} is not JSON Lin\
es: line ${d.line} is not one JSON value (column ${d.column}). ${d.detail} Or cite its lines with a code anchor.`;case"bad-row":return`${h} is not an RFC 4180 table: the row at line ${d.line} has ${m[d.
quote]}. Quote the cell and double the quotes in it, or cite its lines with a code anchor.`}}function i(r,d,g=null){const h=l(`The file ${(0,T.hD)(r,v)}`,d);return g===null?h:`${h} Did you mean ${(0,T.
hD)(g)}?`}function l(r,d){switch(d.kind){case"missing":return`${r} does not exist.`;case"directory":return`${r} is a folder.`;case"too-short":{const g=(0,T.hS)(d.size,d.place.kind==="code"?"line":"cha\
racter"),h=d.hasLoneCr?" (git does not count a lone CR as a line end: convert them to LF)":"";return`${r} has ${g}${h}, so it has no ${(0,R.jm)(d.place)}.`}case"backwards":return`${r} has no ${(0,R.jm)(
d.place)}: the range ends before it starts.`;case"blank":{const g=d.place.kind==="artifact"?": cite the row or object that holds it":"";return`${r} is empty or only white space at ${(0,R.jm)(d.place)}\
, which is no evidence${g}.`}case"needs-row":return`${r} is read by rows, and the anchor has no "row".`;case"needs-pointer":return`${r} is JSON, which takes a "pointer" and no "row" or "column".`;case"\
needs-column":return`${r} is a table, which takes a "column" and no "pointer".`;case"column-in-json-lines":return`${r} is JSON Lines, which takes no "column": write "pointer": ${(0,T.hD)((0,S.xH)("",d.
column))}.`;case"bad-pointer":return`${r} has nothing at ${(0,T.hD)(d.pointer)}, which is not an RFC 6901 pointer.`;case"no-value":{const g=d.listLength===void 0?"":`: the list has ${(0,T.hS)(d.listLength,
"item")}`;return`${r} has nothing at ${(0,T.hD)(d.pointer)}${g}${d.row?` (row ${(0,T.zD)(d.row)})`:""}.`}case"no-header":return`${r} has no header at or after line ${(0,T.zD)(d.line)}.`;case"no-row":return`${r}\
 has ${(0,T.hS)(d.rows,"data row")}, so it has no row ${(0,T.zD)(d.row)}.`;case"no-match":return`${r} has no row where ${(0,I.V)(d.matches,"is")}.`;case"several-matches":return`${r} has several rows w\
here ${(0,I.V)(d.matches,"is")}, and "row" must select exactly one.`;case"no-column":return`${r} has no column ${(0,T.hD)(d.column)}.`;case"no-member":return`${r} has no line with the member ${(0,T.hD)(
d.column)}.`;case"several-columns":return`${r} has several columns named ${(0,T.hD)(d.column)}.`;case"repeated-columns":return`${r} has several columns of one name, ${b}`;case"ragged":{const g=d.column===
void 0?b:`and none under ${(0,T.hD)(d.column)}.`;return`${r} has ${(0,T.hS)(d.cells,"cell")} in row ${(0,T.zD)(d.row)} for ${(0,T.hS)(d.columns,"column")}, ${g}`}}}}),25626:(function(N,_,e){"use stric\
t";e.r(_),e.d(_,{run:function(){return r}});var O=e(73024),S=e.n(O),$=e(76760),T=e.n($),R=e(25767),I=e(20689),v=e(48039),y=e(93957),b=e(44707),m=e(32682),f=e(67772),i=e(26192);const l="No default bran\
ch was found (origin/HEAD, main or master), so this is an audit. Give --base to compare with a branch.",r=async(g,h)=>{const w=(0,$.resolve)(h.cwd,g.value("repo")??".");if(!(0,O.existsSync)(w))throw new y.
z(`There is no folder ${(0,m.hD)(w)}. Give --repo the path of a repository.`);const n={base:g.value("base"),head:g.value("head")},A=await(0,v.h)(w);if(!A&&(n.base??n.head)!==void 0)throw new y.z(`${(0,m.
hD)(w)} is not in a git repository, so it has no revisions. Give --repo the path of one.`);try{const u=A?await A.revisions(n):{head:(0,I.D)(w),base:null,target:null,history:null},s={scan:await d(g.values(
"scan"),u,{repository:A,dir:w},h.cwd)},P={files:g.values("files"),failOn:(0,i.t)(g),now:h.now,proposal:s},C=(0,b.Dm)(u),j=await(0,R.T)(C,P);return u.lacksDefaultBranch&&j.notes.push(l),await(0,i.Z)(j,
{root:A?.root??w,revisions:C},g,h)}finally{await A?.close()}};async function d(g,{head:h,target:w},{repository:n,dir:A},u){const[s]=g;if(s===void 0)return;const P=n?.root??A,C=(0,$.relative)(P,(0,O.realpathSync)(
A)).replaceAll($.sep,"/");return{name:(0,$.basename)(s),logs:g.map(j=>()=>(0,f.V)(j,u)),checkout:{root:P,folder:n?C:""},commit:(await n?.headCommit())?.commit??null,code:n?.workTree??h,target:w}}}),61920:(function(N,_,e){
"use strict";e.d(_,{R5:function(){return l},VT:function(){return d},hB:function(){return i},uE:function(){return r},zh:function(){return n}});var O=e(73024),S=e.n(O),$=e(51455),T=e.n($),R=e(76760),I=e.
n(R),v=e(93957),y=e(16738),b=e(32682),m=e(47446);const f=1e3;function i(A,u){return(0,R.join)((0,R.dirname)(u.launcher),A)}function l(A,u){const s=(0,R.resolve)(u,A);try{return(0,O.statSync)(s).size>y.
g?{unreadable:"too-large"}:{bytes:(0,O.readFileSync)(s)}}catch(P){const{code:C}=P;throw C==="ENOENT"||C==="ENOTDIR"?d(A,u):C==="EISDIR"?r(A):new v.z(`Cannot read ${(0,b.hD)(A)}: ${(0,v.b)(P)}`)}}function r(A){
return new v.z(`${(0,b.hD)(A)} is a folder; expected a file. Name the files in it.`)}function d(A,u){const s=(g(A,u)??h((0,R.basename)(A),u))?.replaceAll(R.sep,"/");return new v.z(`There is no file ${(0,b.
hD)(A)}.${s&&s!==A?` Did you mean ${(0,b.hD)(s)}?`:""}`)}function g(A,u){const s=(0,R.dirname)(A);if(s===A)return A;const P=g(s,u),C=(0,R.basename)(A);if(P===null)return null;const j=[".","..",...w((0,R.
resolve)(u,P)).map(D=>D.name)],o=(j.includes(C)?C:new m.Suggester().nearest(C,j))??j.find(D=>D.startsWith(`${C}.`));return o===void 0?null:(0,R.join)(P,o)}function h(A,u){const s=["."];for(const P of s)
for(const C of w((0,R.resolve)(u,P))){if(C.isFile()&&C.name===A)return(0,R.join)(P,A);C.isDirectory()&&C.name!==".git"&&C.name!=="node_modules"&&s.length<f&&s.push((0,R.join)(P,C.name))}return null}function w(A){
try{return(0,O.readdirSync)(A,{withFileTypes:!0})}catch{return[]}}async function n(A,u,s){const P=(0,R.resolve)(s,A);try{(0,O.mkdirSync)((0,R.dirname)(P),{recursive:!0}),await(0,$.writeFile)(P,u)}catch(C){
const j=C.code==="EISDIR";throw new v.z(`Cannot write ${(0,b.hD)(A)}: ${j?"it is a folder. Name a file.":(0,v.b)(C)}`)}}}),67772:(function(N,_,e){"use strict";e.d(_,{V:function(){return b}});var O=e(73024),
S=e.n(O),$=e(76760),T=e.n($),R=e(98803),I=e(93957),v=e(32682),y=e(61920);function b(m,f){if(/^(?:-$|\s*\{)/.test(m)&&!(0,O.existsSync)((0,$.resolve)(f,m)))throw new I.z(`There is no file ${(0,v.hD)(m)}\
. Put the JSON in a file, or pipe it in and name /dev/stdin.`);const i=(0,y.R5)(m,f);return{path:m,..."bytes"in i?(0,R.qF)(i.bytes):{problems:[R.PH]}}}}),19966:(function(N,_,e){"use strict";e.r(_),e.d(
_,{main:function(){return t}});var O=e(73024),S=e(96098),$=e(93957),T=e(32682),R=e(56604),I=e(51030);const v={format:{value:"FORMAT",choices:["text","json"],help:"How to write the result. Default: tex\
t."}},y=o=>({...I.Y[o],load:async()=>({run:(await Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,35199))).decisionCommand(
o)})}),b={accept:{...y("accept"),options:{statement:{value:"TEXT",verbatim:!0,help:"New words for the one claim that rests on the ID."},verdicts:{value:"FILE",help:"Record a model's answer to `prompt \
review`. `-` reads standard input."},...I.Y.accept.options}},drop:{operands:"KEY\u2026",takes:[1,1/0],summary:"Take an evidence row or an entity out of its package, with the rows that cannot stand wit\
hout it.",options:{"dry-run":I.y},load:()=>Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,71111))},dismiss:y("di\
smiss"),resolve:y("resolve"),prompt:{operands:"package|update|findings|review [FILE]",takes:[1,2],summary:"Print the instruction for a coding agent to write or update a package or to write findings, o\
r for a model to judge the statements in doubt.",options:{format:{...v.format,help:"For `review`: how to write it. Default: text."}},load:()=>Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),
e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,13766))},refresh:{operands:"FILE\u2026",takes:[1,1/0],summary:"Bring a document up to date: hashes, ids, lines, its lock an\
d its reviews. Exit 1 while anything is stale or affected.",options:{"dry-run":I.y},load:()=>Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),
e.e(217)]).then(e.bind(e,9083))},show:{operands:"FILE [ID]",takes:[1,2],summary:"Print each finding or claim with the text that it cites. Long excerpts are cut, unless an ID is given.",options:{format:{
value:"FORMAT",choices:["text","json","markdown"],help:"How to write the result. Markdown is a page for people, with diagrams and no code. Default: text."},"link-base":{value:"PREFIX",help:"Put before\
 each link of the page, which starts at the repository's root: `../` for a page in docs/."},"as-written":{help:"Leave out of the page what changes with the code: line numbers, doubts and the age of th\
e scan."}},load:()=>Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,12956))},impact:{operands:"[PATH[:LINE|#SYMBO\
L]\u2026]",takes:[0,1/0],summary:"List the entities, claims and findings that rest on lines, symbols, files or folders. Default: the files that this change touches.",options:v,load:()=>Promise.all([e.
e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,90792))},history:{operands:"FILE IDENTITY|KEY",takes:[2,2],summary:"Follow one i\
tem, or the claim that rests on an evidence key, through the commits that changed its document.",options:v,load:()=>Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(254),e.e(880),e.e(713),
e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,67349))},score:{operands:"KEY CANDIDATE",takes:[2,2],summary:"Print the precision and recall of findings against an answer key.",options:v,load:()=>Promise.
all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,65444))},evaluate:{operands:"PACK",takes:[1,1],summary:"Print the disposi\
tion that a Judgment Pack gives for one input.",options:{facts:{value:"FILE",required:!0,help:"The facts, as one JSON document."},evidence:{value:"FILE",help:"The state of each evidence requirement. D\
efault: all unknown."},"supported-extension":{value:"NAME",repeats:!0,help:"A required extension to accept. Default: supported_extensions in the settings."}},load:()=>Promise.all([e.e(220),e.e(865),e.
e(825),e.e(295),e.e(928),e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,28991))},schema:{operands:"NAME",takes:[1,1],summary:"Print the JSON Schema of a format, or of `se\
ttings`, `report`, `lock`, `review` or `verdicts`.",options:{},load:()=>Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.
bind(e,79871))},explain:{operands:"[RULE]",takes:[0,1],summary:"Print a rule's reason, example and remedy, or list every rule.",options:{},load:()=>Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(
928),e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,71025))},anchor:{operands:"PATH[:START[-END]|#SYMBOL]",takes:[1,1],summary:"Print a code, text or artifact anchor as J\
SON, with its hash.",options:{quote:{value:"TEXT",verbatim:!0,help:"Cite this exact text. Where it repeats, the lines after PATH say which is meant."},source:{value:"NAME",help:"A text anchor's source\
. Default: the name already declared for PATH, or PATH."},pointer:{value:"POINTER",verbatim:!0,help:"Cite the value at this RFC 6901 pointer of a JSON file or a JSON line. `''` is the whole value."},row:{
value:"COLUMN=VALUE",repeats:!0,help:"Cite this row of a table or of JSON Lines. Repeat it to pick by several columns. A number counts data rows from 1."},column:{value:"NAME",help:"Cite this cell of \
the row. Default: the whole row."},delimiter:{value:"CHARACTER",help:"A table's delimiter, or `tab`. Default: detected."},"header-row":{value:"LINE",help:"The line of a table's column names. Default: \
detected."},encoding:{value:"NAME",help:"A table's encoding, such as `windows-1252`. Default: UTF-8."}},load:()=>Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(254),e.e(880),e.e(713),e.
e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,37051))},import:{operands:"SARIF\u2026",takes:[1,1/0],summary:"Turn scanners' SARIF 2.1.0 files into findings with verified anchors.",options:{output:{value:"\
FILE",required:!0,help:"The findings document to write. If it exists, only these scanners' findings are replaced."},revision:{value:"REV",help:"The commit that was scanned. Default: the one that the s\
can names, else the work tree."},prune:{help:"Also remove the findings that are no longer reported, though their code stands."},incomplete:{help:"Import a scan that failed, and remove nothing."}},load:async()=>({
run:(await Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,36027))).runImport})},export:{operands:"FILE",takes:[1,
1],summary:"Print findings as SARIF for code scanning.",options:{dismissed:{help:"Include dismissed findings, as suppressed results."}},load:async()=>({run:(await Promise.all([e.e(220),e.e(865),e.e(825),
e.e(295),e.e(928),e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,36027))).runExport})}},m={format:{value:"FORMAT",choices:["text","json","markdown","sarif"],help:"How to \
write the report. Default: text."},output:{value:"FILE",help:"Write the report to this file and not to stdout."},"fail-on":{value:"LEVEL",choices:["error","warning","never"],help:"The lowest level tha\
t fails the check."}},f={check:{operands:"",takes:[0,0],summary:"Validate, verify and compare every document against the base.",options:{base:{value:"REV",help:"The target branch. Default: the default\
 branch. Its merge base with head is used."},head:{value:"REV",help:"The commit to check. Default: the work tree, untracked files included."},repo:{value:"DIR",help:"The repository. Default: the one a\
round the current folder."},files:{value:"GLOB",repeats:!0,help:"Look for documents here and not at the usual patterns."},scan:{value:"FILE",repeats:!0,takesList:!0,help:"SARIF of the code that is che\
cked out. It stands in for its scanner's committed findings."},...m},load:()=>Promise.resolve().then(e.bind(e,25626))},validate:{operands:"FILE\u2026",takes:[1,1/0],summary:"Audit these files against \
the work tree.",options:m,load:()=>e.e(664).then(e.bind(e,93986))},diff:{operands:"OLD NEW",takes:[2,2],summary:"Compare two files as one document, reading nothing that they cite.",options:m,load:()=>e.
e(664).then(e.bind(e,27469))}},i=()=>Promise.all([e.e(220),e.e(782),e.e(987),e.e(928),e.e(254),e.e(941),e.e(872),e.e(146)]).then(e.bind(e,47405)),r={...f,...b,...{init:{operands:"",takes:[0,0],summary:"\
Write the workflow file, and say what to do next. Overwrites nothing.",options:{action:{value:"OWNER/REPO@REF",help:"The workflow's `uses:`. Default: OWNER/evidence-check@v2."},agents:{help:"Also add \
a short section to AGENTS.md, on keeping the statements true."},commands:{help:"Also write the workflow that carries out `/evidence` comments."}},load:()=>Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),
e.e(928),e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,87189))},register:{operands:"",takes:[0,0],summary:"Create the GitHub App through a browser, and save its secrets \
for `serve`.",options:{url:{value:"WEBHOOK_URL",required:!0,help:"Where GitHub can reach the bot, such as https://bot.example.com."},org:{value:"NAME",help:"The organization that owns the App. Default\
: your own account."},output:{value:"FILE",help:"A new file for the secrets. Default: evidence-check.env."}},load:async()=>({run:(await i()).register})},serve:{operands:"",takes:[0,0],summary:"Run the\
 GitHub App. Needs APP_ID, PRIVATE_KEY or PRIVATE_KEY_PATH, and WEBHOOK_SECRET.",options:{"catch-up":{help:"At start, check the open pull requests that were missed. Without REDIS_URL it always does."}},
load:async()=>({run:(await i()).serve})}}};function d(o){const D=Object.hasOwn(r,o)?r[o]:void 0;if(D)return D;const M=(0,S.N)(o,[...Object.keys(r),"help","--help","--version"]);if(!M&&o.startsWith("-"))
throw new $.z(`The command comes before ${(0,T.hD)(o)}: evidence-check COMMAND [flags].`);const E=M?`Did you mean "${M}"?`:`The commands are ${(0,T.KE)(Object.keys(r),"and",30)}.`;throw new $.z(`There\
 is no command ${(0,T.hD)(o)}. ${E}`)}var g=e(61920),h=e(75866),w=e(62275);const n="Exit 0: passed. 1: failed. 2: could not run, with one line on stderr.";function A(){const o=Object.entries(r).map(([
D,{summary:M}])=>[D,M]);return`Warns when a change may have made a written statement about the code false. Start with \`evidence-check check\`.

Usage: evidence-check COMMAND [flags]

${(0,w.gu)((0,w.b6)(o)).join(`
`)}

\`evidence-check COMMAND --help\` describes one command; \`--version\` prints the version.
${n}
`}function u(o,D){const M=Object.entries(D.options).map(([x,a])=>`  ${(0,h.i)(x,a)}
      ${a.help}
`);return[`${D.summary}
`,`Usage: ${(0,h.F)(o,D)}
`,M.join(""),`${n}
`].filter(Boolean).join(`
`)}const s=["--help","-h"];async function P(o,D){try{return await C(o,D)}catch(M){const E=M instanceof $.z?M.message:`An unexpected error stopped the run: ${(0,$.b)(M)}`;return D.progress(""),D.warn(`\
evidence-check: ${(0,R.wh)((0,T.Hk)(E,2e3))}
`),2}}async function C([o,...D],M){if(o===void 0)throw new $.z("Name a command, such as `check`. `evidence-check --help` lists them.");if(o==="--version"||o==="-v")return M.print(`${JSON.parse((0,O.readFileSync)(
(0,g.hB)("package.json",M),"utf8")).version}
`),0;if(o==="help"||s.includes(o))return M.print(D[0]===void 0?A():u(D[0],d(D[0]))),0;const E=d(o);if((D.includes("--")?D.slice(0,D.indexOf("--")):D).some(p=>s.includes(p)))return M.print(u(o,E)),0;const a=(0,S.
W)(o,E,D);return(await E.load()).run(a,M)}const j="\r\x1B[K";async function t(o){const{stdout:D,env:M}=process;D.on("error",x=>{x.code!=="EPIPE"&&(process.stderr.write(`evidence-check: cannot write th\
e result: ${x.message}
`),process.exit(2))});const E={get cwd(){return process.cwd()},env:M,launcher:o,now:new Date,colour:D.isTTY===!0&&!M.NO_COLOR&&M.TERM!=="dumb",columns:D.isTTY?D.columns||80:null,input:async()=>Buffer.
concat(await process.stdin.toArray()),print:x=>D.write(x),warn:x=>process.stderr.write(x),progress(x){const{stderr:a}=process;a.isTTY&&a.write(j+x.slice(0,(a.columns||80)-1))}};process.exitCode=await P(
process.argv.slice(2),E)}}),26192:(function(N,_,e){"use strict";e.d(_,{Z:function(){return v},t:function(){return I}});var O=e(76760),S=e.n(O),$=e(44707),T=e(96599),R=e(61920);function I(m){return m.value(
"fail-on")}async function v(m,f,i,l){const r=i.value("output")==="-"?void 0:i.value("output");if(r){const g=[...i.operands,...i.values("scan")].map(w=>(0,O.resolve)(l.cwd,w)),h={option:"--output",path:r,
file:(0,O.resolve)(l.cwd,r)};await(0,$.Zl)(h,{...f,named:g,documents:m.documents})}const d=await y(m,i.value("format"),r?{colour:!1,columns:null}:l);if(r)await(0,R.zh)(r,d,l.cwd);else for(const g of d)
l.print(g),await new Promise(h=>process.nextTick(h));return m.conclusion==="success"?0:1}async function y(m,f="text",i){if(f==="json")return(0,T.l)(m);const l=await b(m,f,i);return[l.endsWith(`
`)?l:`${l}
`]}async function b(m,f,i){if(f==="sarif")return(await Promise.all([e.e(941),e.e(375)]).then(e.bind(e,62534))).renderSarif(m);if(f==="markdown")return(await Promise.all([e.e(941),e.e(375)]).then(e.bind(
e,43941))).renderMarkdown(m,{graph:!0});const{renderText:l}=await Promise.resolve().then(e.bind(e,37865)),{colour:r,columns:d}=i;if(d===null)return l(m,{colour:r});const{wrap:g}=await Promise.all([e.e(
941),e.e(375)]).then(e.bind(e,72934));return l(m,{colour:r,wrap:(h,w)=>g(h,d-w)})}}),62634:(function(N,_,e){"use strict";e.d(_,{$z:function(){return $},RG:function(){return T},a0:function(){return S}});
const O=16383;function S(R){return typeof R!="string"||R.length<=O?R:BigInt(`0x${process.getBuiltinModule("node:crypto").hash("sha256",Buffer.from(R,"utf16le"))}`)}function $(R,I){const v=new Map;for(const y of R){
const b=I(y);if(b==null)continue;const m=v.get(b);m?m.push(y):v.set(b,[y])}return v}function T(R,I){const v=new Map,y=[];return R.forEach((b,m)=>{const f=I(b);if(f===void 0)return;const i=v.get(S(f));
i===void 0?v.set(S(f),m):y.push({item:b,key:f,index:m,first:i})}),y}}),56916:(function(N,_,e){"use strict";e.d(_,{HK:function(){return S},Oo:function(){return T},cv:function(){return $},kY:function(){
return O}});function O(R,I,v){const y=R.get(I);if(y!==void 0||R.has(I))return y;const b=v(I);return R.set(I,b),b}function S(R){const I=new Map;return v=>O(I,v,R)}function $(R){const I=new WeakMap;return v=>O(
I,v,R)}function T(R){let I;return()=>(I??={value:R()},I.value)}}),2612:(function(N,_,e){"use strict";e.d(_,{c:function(){return O}});async function O(S){const $=await Promise.all(S.filter(R=>R instanceof
Promise));let T=0;return S.map(R=>R instanceof Promise?$[T++]:R)}}),42532:(function(N,_,e){"use strict";e.d(_,{Y:function(){return O},g:function(){return S}});const O=$=>$.end-$.start,S=($,T)=>$.start<=
T.start&&T.end<=$.end}),81651:(function(N,_,e){"use strict";e.d(_,{B:function(){return S},v:function(){return O}});function O($,T){let R=0,I=$;for(;R<I;){const v=R+I>>>1;T(v)?I=v:R=v+1}return R}function S($,T){
return O($.length,R=>($[R]??T)>=T)}}),61286:(function(N,_,e){"use strict";e.d(_,{c:function(){return v},d:function(){return T}});var O=e(95781),S=e(54876),$=e(31980);function*T(y,b=()=>!0,m=0){const f=b(
y,m)?R(y):null;if(f)for(const i of f)yield*T(i,b,m+1);else(0,O.V)(y.before,y.after)||(yield y)}function R({field:y,before:b,after:m}){if((0,$.Gv)(b)&&(0,$.Gv)(m))return[...new Set([...Object.keys(b),...Object.
keys(m)])].sort().map(r=>({field:`${y}.${r}`,before:(0,S.fK)(b,[r])??null,after:(0,S.fK)(m,[r])??null}));if(!Array.isArray(b)||!Array.isArray(m))return null;const f=b.length===m.length?0:I(b,m),[i,l]=[
b.slice(0,b.length-f),m.slice(0,m.length-f)];return Array.from({length:Math.max(i.length,l.length)},(r,d)=>({field:`${y}[${d}]`,before:i[d]??null,after:l[d]??null}))}function I(y,b){let m=0;for(;m<Math.
min(y.length,b.length)&&(0,O.V)(y.at(-1-m),b.at(-1-m));)m++;return m}function v(y,b,m,f){let i=0;for(;i<y.length&&y[i]===b[i];)i++;if(i<=m)return[y,b];const l=y.indexOf(" ",i-f),r=l!==-1&&l<i?l+1:i-f,
d=g=>`\u2026${g.slice(r).replace(/^[\udc00-\udfff]/,"")}`;return[d(y),d(b)]}}),15141:(function(N,_,e){"use strict";e.d(_,{p:function(){return S}});var O=e(95781);function S($,T){const R=(I,v)=>Object.
hasOwn(I,v)?I[v]??null:null;return[...new Set([...Object.keys($),...Object.keys(T)])].filter(I=>!(0,O.V)(R($,I),R(T,I))).sort().map(I=>({field:I,before:R($,I),after:R(T,I)}))}}),83115:(function(N,_,e){
"use strict";e.d(_,{s:function(){return S}});var O=e(62634);function S(R,I,v){const y={pairs:[],onlyBase:[...R],onlyHead:[...I]};for(const b of v){if(y.onlyBase.length===0||y.onlyHead.length===0)break;
T(y,b)}return y}const $=-1;function T(R,I){const{onlyBase:v,onlyHead:y}=R,b=new Map,m=new Int32Array(v.length);for(let r=v.length-1;r>=0;r--){const d=(0,O.a0)(I.key(v[r]));d!=null&&(m[r]=b.get(d)??$,b.
set(d,r))}if(b.size===0)return;const f=new Uint32Array(v.length),i=y.map(r=>{const d=(0,O.a0)(I.key(r)),g=b.get(d)??$;return g===$||m[g]!==$&&!I.repeats?$:(I.repeats&&b.set(d,m[g]??$),f[g]=(f[g]??0)+1,
g)}),l=new Uint8Array(v.length);R.onlyHead=y.filter((r,d)=>{const g=i[d]??$;return g===$||f[g]!==1||I.allows?.(v[g],r)===!1?!0:(R.pairs.push({base:v[g],head:r,by:I.name}),l[g]=1,!1)}),R.onlyBase=v.filter(
(r,d)=>l[d]===0)}}),21845:(function(N,_,e){"use strict";e.d(_,{AM:function(){return b},Kt:function(){return v},hy:function(){return m}});var O=e(45255),S=e(89066),$=e(98803),T=e(31980),R=e(32682),I=e(
40952);async function v(f,i){const{lock:l}=await(0,O.M)(I.F6.documentOf(f),i);if(!l)return(0,I.DT)(f);const r="value"in l?l.value.scanned:null;return r?.scan_job_id===f.data.document.scan_job_id?r.revision:
(await y(f,i))?.revision??(0,I.DT)(f)}async function y(f,{history:i,tree:l}){const r=(0,S.x4)(i,l,f.path);let d=null;for(let g=0,h=await r(0);h;h=await r(++g)){const w=await h.tree.read(h.path),n="byt\
es"in w&&(0,$.qF)(w.bytes),{scan_job_id:A,source:u}=n&&"json"in n&&(0,T.Gv)(n.json.value)?n.json.value:{},s=(0,T.Gv)(u)&&String(u.revision).toLowerCase();if(A!==f.data.document.scan_job_id||!s||!/^[\da-f]{7,64}$/.
test(s))break;d={...h,revision:s}}return d}async function b(f,i){const l=await v(f,i);return{revision:l,tree:await i.history?.commit(l)??(await y(f,i))?.tree??null}}async function m(f,i){const{history:l}=i,
r=l&&(i.tree.commit??(await l.parent(i.tree))?.commit);if(!r)return null;const{revision:d,tree:g}=await b(f,i),h=g?.commit,w=h&&!(l.isShallowEdge(h)&&!h.startsWith(d))?await l.countCommits(h,r):null,n=d.
slice(0,12),A=w===null?`The scan is of commit ${n}. How long ago that was is not known, since some history is missing here.`:h?.startsWith(d)?`The code was scanned ${(0,R.hS)(w,"commit")} ago, at ${n}\
.`:`The scan was committed ${(0,R.hS)(w,"commit")} ago. It is of commit ${n}, which is not in this repository.`;return{revision:d,commits_ago:w,sentence:A}}}),81633:(function(N,_,e){"use strict";e.d(_,
{i:function(){return j},v:function(){return t}});var O=e(11969),S=e(31980),$=e(34428),T=e(32682),R=e(40952),I=e(8758),v=e(21400),y=e(54318),b=e(21845),m=e(7757);const f=/\.(?:py|[cm]?[jt]sx?|vue|svelte|astro|go|rs|java|kts?|scala|groovy|clj[cs]?|cs|fs|vb|[ch](?:c|h|pp|xx)?|cu|mm?|swift|dart|rb|php|p[lm]|lua|r|jl|exs?|erl|hs|ml|elm|zig|nim|sol|sh|bash|ps1|sql|tf)$/i,
i=/(?:^|\/)(?:(?:[\w.]+[._-])?tests?|__tests__|__mocks__|specs?|e2e|cypress|testdata|fixtures|testing)\//i,l=/(?:^|\/)(?:test[_-][^/]*|tests?\.\w+|conftest\.py)$|[._-](?:tests?|spec|cy)\.\w+$|[a-z\d](?:Tests?|IT)\.\w+$/,
r=/(?:^|\/)(?:_*generated_*|gen|dist|vendor|third_party|node_modules)\/|^(?:build|out|target)\//i,d=/[._](?:min|bundle|pb|pb2(?:_grpc)?|pb\.gw|g|gen|generated|[Dd]esigner|freezed)\.\w+$|(?:^|\/)zz_generated/,
g=/@generated\b|\bauto-?generated\b|\bdo not edit\b|^\W*(?:code |this file (?:is|was) )?(?:automatically )?generated (?:by|from|with)\b/im,h=10,w=1e3,n=D=>f.test(D)&&![i,l,r,d].some(M=>M.test(D));async function A(D,M){
if(D.length===0)return[];const E=await u(M),x=D.filter(p=>!E(p)),a=await Promise.all(x.slice(0,w).map(p=>(0,m.q)(M,p)));return x.filter((p,c)=>{const U=a[c];return!U||"text"in U&&/\S/.test(U.text)&&!g.
test(U.lines(0,h).slice(0,2e3))})}async function u(D){const M=await(0,m.q)(D,".gitattributes"),E="text"in M?[...M.text.matchAll(/^([^\s#]\S*)\s(?:.*\s)?([-!]?)linguist-(?:generated|vendored)(=false)?/gm)]:
[];if(E.length===0)return()=>!1;const{default:x}=await e.e(865).then(e.t.bind(e,70298,23)),a=x({ignorecase:!1,allowRelativePaths:!0}).add(E.map(([,p,c,U])=>`${c||U?"!":""}${p}`));return p=>a.ignores(p)}
const s=10,P={message:6e3,note:1800};function C(D){const{scope:M,status:E,excluded:x=null}=(0,S.Gv)(D)?D:{};return[M,E].every(v.l)&&(x===null||Array.isArray(x)&&x.every(v.l))}async function j(D,{entries:M},E,x){
const{tree:a,history:p}=E,c=D.data.document.coverage;if(!Array.isArray(c)||!c.every(C))return[];if(!c.some(({status:q})=>(0,y.c5)(q)==="COMPLETE"))return[];const U=x??(await(0,b.AM)(D,E)).tree;if(!U)return[];
const W=(await a.paths()).filter(q=>n(q)&&U.kind(q)==="missing");if(W.length===0)return[];const B=await I.x.of(c),L=new Set(M.flatMap(({citation:q,status:Q})=>[q.target.path,(0,O.ee)(Q)?.path])),k=W.filter(
q=>{const Q=(0,R.C0)(D,q);return Q!==null&&B.isComplete(Q)&&!L.has(q)&&!L.has((0,$.yS)(q))});if(k.length===0)return[];const H=(await U.paths()).filter(q=>a.kind(q)==="missing"),X=new Set((await p?.renames(
U,a,H))?.moved.values());return A(k.filter(q=>!X.has(q)),a)}async function t(D,M,E,x){const a=(await j(D,M,E,x)).map(k=>(0,T.hD)(k,500));if(a.length===0)return{problems:[],notes:[]};const p=(0,T.hS)(a.
length,"source file"),c=x?`This change adds ${p}`:`Since the scan, the repository has gained ${p}`,[U=[],...W]=x?[a.slice(0,s)]:o(a),B=`${(0,T.KE)(a,"and",U.length)}${W.length>0?" in the notes":""}`;return{
problems:[{rule:"package/undescribed",message:`${c} that the package does not describe, in a scope that it calls COMPLETE: ${B}. Give \`evidence-check prompt update ${(0,T.r7)(D.path)}\` to a coding ag\
ent, or lower the scope's status.`,pointer:"/coverage",inherited:!1}],notes:W.map(k=>`Not described either: ${k.join(", ")}.`)}}function o(D){const M=[[]];let E=P.message;for(const x of D)x.length>E&&
(M.push([]),E=P.note),M.at(-1)?.push(x),E-=`${x}, `.length;return M}}),40952:(function(N,_,e){"use strict";e.d(_,{C0:function(){return h},DT:function(){return j},F6:function(){return t},LO:function(){
return b},SH:function(){return g},Yr:function(){return i},dW:function(){return A},t5:function(){return d},yk:function(){return n}});var O=e(56916),S=e(98803),$=e(31980),T=e(34428),R=e(65558),I=e(5494),
v=e(54318),y=e(2342);const b=o=>o.row,m=(0,O.cv)(o=>{const D=(0,I.RO)(o.data,"evidence").flatMap(M=>l(o,M)??[]);for(const M of o.data.keyed){const E=g(o,(0,v.Eb)(M.value.repository_path));E!==null&&D.
push({row:M,id:null,pointer:`${(0,I.rq)(M)}/repository_path`,target:{kind:"path",path:E},written:M.path??"",defines:M.collection==="entities"&&M.qualifiedName||void 0})}return D});function f({start_line:o,
end_line:D}){const M=o??D;return M==null?null:{start:M,end:D??M}}function i(o){const[D,M,E]=[(0,v.tp)(o.path),f(o),(0,v.Eb)(o.symbol)];return M===null&&E!==null?`${D}#${E}`:(0,T.Gy)(D,M)}function l(o,D){
const[M,E]=[g(o,D.value.path),f(D.value)];return M===null||E!==null&&E.end<E.start?null:{row:D,id:D.value.key,pointer:(0,I.rq)(D),target:E?{kind:"code",path:M,start_line:E.start,end_line:E.end}:{kind:"\
path",path:M},written:i(D.value),symbol:(0,v.Eb)(D.value.symbol)??void 0}}const r=(0,O.cv)(o=>new Map(m(o).flatMap(D=>D.id===null?[]:[[D.id,D]])));function d(o,D){return D.flatMap(M=>r(o).get(M)??[])}
function g({root:o},D){return D===null||(0,T.TE)(D)!==null?null:(0,T.o1)(o,D)}function h({root:o},D){return D===o?".":o===""?D:D.startsWith(`${o}/`)?D.slice(o.length+1):null}const w=(0,O.cv)(o=>{const M=[
"claims",...I._x.filter(x=>x!=="claims")].flatMap(x=>(0,I.RO)(o,x)),E=new Map;for(const x of M.concat(o.keyed.flatMap(I.CF)))for(const a of(0,I.vD)(x)){const p=(0,O.kY)(E,a,()=>[]);p.at(-1)!==x&&p.push(
x)}return E});function n({data:o},D){return D.id===null?[b(D)]:w(o).get(D.id)??[]}function A(o,D){const M=n(o,D);return M.length>0?M:[b(D)]}function u(o){const D=(0,S.qF)(o),M="json"in D?D.json.value:
null;if(!(0,$.Gv)(M))return null;const E=c=>[M[c]??[]].flat().filter($.Gv),x=E("evidence").flatMap(c=>typeof c.path=="string"&&typeof(c.symbol??"")=="string"?[{id:String(c.key),written:i(c)}]:[]),a=I.
eb.flatMap(E).flatMap(({repository_path:c})=>typeof c=="string"?[{id:null,written:(0,v.tp)(c)}]:[]),p=(0,$.Gv)(M.source)?M.source.revision:null;return{revision:typeof p=="string"?p.toLowerCase():null,
rows:x.concat(a)}}function s(o,D){const M=b(D);if(M.collection!=="evidence")return[M.externalId,M.qualifiedName,`${M.collection}\0${M.value.name}`];const E=n(o,D).map(x=>(0,R.Vb)(o.data,x));return[D.symbol===
void 0?null:`${D.target.path}\0${D.symbol}`,E.join("\0")||null,`${D.id}\0${M.value.summary}`]}const P={changes:{reformatted:{rule:"citation/reformatted"},"minor-edit":{rule:"citation/minor-edit"},"con\
text-changed":{rule:"citation/context-changed"},affected:{rule:"citation/affected"},stale:{rule:"citation/stale"}},minorEdits:["types","rename","logging","versions"],takesLock:!0},C=(0,O.cv)(o=>({path:o.
path,root:o.root,revision:j(o),rules:P,citations:m(o),statementsOn:D=>A(o,D).flatMap(M=>(0,y.G)(o.data,M).map(({text:E})=>E)),keysOf:D=>s(o,D),citedIn:u})),j=({data:o})=>o.document.source.revision.toLowerCase(),
t={documentOf:C,documentsOn:(0,O.cv)(async o=>(await o.documents(I.Hy)).map(C))}}),8758:(function(N,_,e){"use strict";e.d(_,{x:function(){return b}});var O=e(56916),S=e(34428),$=e(54318);const T=/[*?[{]/,
R=4096,I=1e3,v=2e7,y="";class b{#e=new Map;#t=new Set;#n=new Map;#s=0;#i=new Map;isTotal=!0;static async of(i){const l=new b;for(const{scope:r,status:d,excluded:g}of i){const h=(0,S._L)(r),w=(0,$.c5)(
d)==="COMPLETE";l.isTotal&&=w,l.#e.set(h,w&&l.#e.get(h)!==!1);for(const n of g??[])await l.exclude((0,S._L)(n),h)}return l}isComplete(i){return(0,O.kY)(this.#i,i,()=>this.examine((0,S._L)(i)))}async exclude(i,l){
const d=((0,S.UO)(i,l)?i:(0,S._L)(`${l}/${i}`)).replace(/(?:^|\/)\*\*$/,"");this.#t.add(d);const g=l===""?d:d.slice(l.length+1);if(!T.test(g))return;const h=(0,S.yS)(d.slice(0,d.length-g.length+g.search(
T))),w=await m(g,!i.includes("/"));if(w===null){this.#t.add(h);return}const n=s=>s.length>l.length&&w.match(`${l===""?s:s.slice(l.length+1)}/`),A=(0,O.kY)(this.#n,h,()=>new Map),u=w.set.map(s=>s.findLast(
P=>typeof P=="string")??y);for(const s of new Set(u))(0,O.kY)(A,s,()=>[]).push(n)}examine(i){const l=[i];for(let h=i;h!=="";l.push(h))h=(0,S.yS)(h);const r=l.find(h=>this.#e.has(h));if(r===void 0||!this.#e.
get(r))return!1;const d=l.flatMap(h=>this.#n.get(h)??[]);if(d.length>0&&(i.length>R||this.#s>v))return!1;const g=d.flatMap(h=>[y,...i.split("/")].flatMap(w=>h.get(w)??[]));return this.#s+=g.length*l.length,
!l.some(h=>this.#t.has(h)||g.some(w=>w(h)))}}async function m(f,i){if(f.length>R)return null;const{Minimatch:l}=await e.e(248).then(e.bind(e,90100));try{const r={dot:!0,nonegate:!0,nocomment:!0,platform:"\
linux"};return new l(f,{...r,matchBase:i,braceExpandMax:I})}catch{return null}}}),44981:(function(N,_,e){"use strict";e.d(_,{E0:function(){return d},Pf:function(){return y},SH:function(){return h},nI:function(){
return g},tM:function(){return w},x0:function(){return I}});var O=e(15141),S=e(5247),$=e(95781),T=e(31980),R=e(54318);const I=["authentication","authorization","timeout","retry","idempotency"],v=new Set(
["description","purpose","note","why_it_matters"]);function y(A,u){const s=P=>P==null?null:u(P);switch(A.collection){case"entities":return{...b(A),type:(0,R.c5)(A.value.type),description:A.value.description};case"\
interfaces":{const{purpose:P,provider:C,consumers:j,protocol:t}=A.value,o=r([...new Set(j)].map(u));return{...b(A),purpose:P,provider:s(C),consumers:o,protocol:l(t)}}case"operations":return m(A.value);case"\
data_objects":return{...b(A),description:A.value.description};case"representations":{const{data_object:P,holder:C,format:j,fields:t}=A.value,o={data_object:s(P),holder:s(C)},D=t?.map(({name:M,type:E,description:x})=>i(
{name:M,type:E,description:x}));return{...b(A),...o,format:l(j),fields:r(D)}}case"structure":return{parent:s(A.value.parent)};case"relations":return{description:(0,R.Eb)(A.value.description)};case"dat\
a_flows":return{interface:s(A.value.interface),description:(0,R.Eb)(A.value.description)};case"mappings":{const P=A.value.fields?.map(({from:C,to:j,description:t})=>i({from:C,to:j,description:t}));return{
description:A.value.description,fields:r(P)}}case"claims":return{statement:A.value.statement,perspective:(0,R.c5)(A.value.perspective)};case"unknowns":{const{question:P,why_it_matters:C,priority:j}=A.
value;return{question:P,why_it_matters:C,priority:(0,R.c5)(j)}}case"coverage":{const P=r([...new Set(A.value.excluded?.map(R.tp))]);return{status:(0,R.c5)(A.value.status),excluded:P,note:(0,R.Eb)(A.value.
note)}}default:return{}}}function b({value:A}){const u=(0,R.Eb)(A.repository_path);return{name:A.name,repository_path:u&&(0,R.tp)(u),fully_qualified_name:(0,R.Eb)(A.fully_qualified_name),external_id:(0,R.
Eb)(A.external_id)}}function m({description:A,behaviour:u,algorithm:s}){return{description:(0,R.Eb)(A),algorithm:s?{name:s.name,steps:s.steps.map(f)}:null,...Object.fromEntries(I.map(P=>[`behaviour.${P}`,
(0,R.Eb)(u?.[P])]))}}function f({type:A,description:u,condition:s,children:P}){const C=P?.length?{children:P.map(f)}:null;return{type:(0,R.c5)(A),...i({condition:s,description:u}),...C}}function i(A){
return Object.fromEntries(Object.entries(A).flatMap(([u,s])=>s?[[u,s]]:[]))}function l(A){return A?(0,R.c5)(A):null}function r(A=[]){return A.length===0?null:(0,S.uI)(A)}function d(A,u){const[s,P]=[y(
A.row,A.id),y(u.row,u.id)];if((0,$.V)(s,P))return[];const[C,j]=[y(A.row,A.name),y(u.row,u.name)];return(0,O.p)(s,P).map(({field:t})=>({field:t,before:C[t]??null,after:j[t]??null}))}function g({field:A,
before:u,after:s}){return v.has(A)||A==="fields"&&(0,$.V)(n(u),n(s))}function h({field:A}){return A==="statement"||A==="algorithm"||A.startsWith("behaviour.")}function w(A){return h(A)&&A.before!==null&&
A.after!==null}function n(A){return r(Array.isArray(A)?A.filter(T.Gv).map(u=>({...u,description:null})):[])}}),94392:(function(N,_,e){"use strict";e.d(_,{Co:function(){return m},GE:function(){return v},
ZG:function(){return i},c1:function(){return y},rx:function(){return f}});var O=e(38010),S=e(83115),$=e(65558);const T=(l,r)=>l.externalId===null||r.externalId===null||l.externalId===r.externalId,R=(l,r)=>l===
null||r===null?null:`${l}\0${r}`,I=[{name:"external_id",key:l=>l.externalId},{name:"fully_qualified_name",key:l=>l.qualifiedName,allows:(l,r)=>l.path===r.path&&T(l,r)},{name:"fully_qualified_name",key:l=>R(
l.qualifiedName,l.path),allows:T},{name:"fully_qualified_name",key:l=>l.qualifiedName,allows:T},{name:"repository_path",key:l=>R(l.path,l.type),allows:T},{name:"repository_path",key:l=>l.qualifiedName===
null?l.path:null,allows:T},{name:"fully_qualified_name",key:l=>l.qualifiedName===null?null:(0,$.tI)(l)}];function v({base:l,head:r,by:d}){return d==="repository_path"&&l.value.name!==r.value.name&&l.qualifiedName!==
r.qualifiedName}async function y(l,r,d){const g=(0,S.s)(l,r,I);if(d===null)return g;const h=g.pairs.filter(v),w=await Promise.all(h.map(A=>b(A,d))),n=new Set(h.filter((A,u)=>w[u]));return{pairs:n.size===
0?g.pairs:g.pairs.filter(A=>!n.has(A)),onlyBase:g.onlyBase.concat([...n].map(A=>A.base)),onlyHead:g.onlyHead.concat([...n].map(A=>A.head))}}async function b({base:l,head:r},d){const g=(0,O.lastSegment)(
l.qualifiedName??"");return g===null||r.path===null||g===(0,O.lastSegment)(r.qualifiedName??"")?!1:d.hasWord(r.path,g)}function m(l,r){const d=(0,S.s)(l.onlyBase,l.onlyHead,r);return{...d,pairs:l.pairs.
concat(d.pairs)}}async function f(l,r,d){const g=A=>!A.untracked,h=await y(l.filter(g),r.filter(g),d),w={pairs:h.pairs,onlyBase:h.onlyBase.concat(l.filter(A=>A.untracked)),onlyHead:h.onlyHead.concat(r.
filter(A=>A.untracked))};return m(w,[{name:"equal row",key:A=>JSON.stringify([(0,$.tI)(A),A.value.name,A.collection==="entities"&&A.value.description]),repeats:!0}])}function i(l,r){const d=h=>(0,$.tI)(
h)==="",g=h=>`${l(h)}\0${(0,$.tI)(h)}`;return[{name:"name",key:h=>`${g(h)}\0${h.value.name}`},{name:"name",key:h=>`${g(h)}\0${h.value.name}\0${r(h)}`,repeats:!0},{name:"name",key:h=>`${g(h)}\0${h.value.
name}`,repeats:!0},{name:"name",key:h=>`${l(h)}\0${h.value.name}`,allows:(h,w)=>d(h)||d(w)},{name:"name",key:h=>d(h)?null:`${(0,$.tI)(h)}\0${h.value.name}`},{name:"owner",key:h=>l(h)===null?null:g(h)},
{name:"description",key:h=>h.collection==="data_objects"?`${(0,$.tI)(h)}\0${h.value.description}`:null}]}}),73765:(function(N,_,e){"use strict";e.d(_,{F:function(){return q}});var O=e(7757),S=e(48986),
$=e(72336),T=e(64252),R=e(24531),I=e(31679),v=e(87073),y=e(56916),b=e(6303),m=e(40952),f=e(79361),i=e(54318);class l{before;after;forward=new Map;backward=new Map;notSearched=0;#e;#t=(0,y.Oo)(async()=>{
const{before:J,after:Y}=this,K={base:J.side,before:J.doc},[z,{entries:te}]=await Promise.all([(0,R.DL)(m.F6.documentOf(J.doc),{base:J.side,head:Y.side}),(0,T.X)(Y.doc,m.F6,{side:Y.side,change:K})]),ne=new Map(
z.map(({citation:le,atHead:ae})=>[le,ae]));for(const{citation:le,status:ae}of te)ne.set(le,ae);return ne});static async between(J,Y,K){const[z,te]=await Promise.all([(0,f.r)(J,K.base),(0,f.r)(Y,K.head,
K.head.tree)]),ne=new l(z,te),[le,ae]=[r(J.data),r(Y.data)];return await Promise.all([Promise.all(d(le,ae).map(({path:se,others:ue})=>ne.traceForward(se,ue))),Promise.all(d(ae,le).map(({path:se})=>ne.
traceBackward(se)))]),ne}constructor(J,Y){this.before=J,this.after=Y,this.#e=new I.v(Y.side.history)}carried(J){const Y=this.forward.get(J);return Y!=="absent"&&Y?.path||J}async hasWord(J,Y){const K=(0,m.
SH)(this.after.doc,J);if(K===null)return!1;const z=await(0,O.q)(await(0,f.b)(this.after,K),K);return"text"in z&&h(z,Y)}async linesAtHead(J){const Y=(0,m.t5)(this.before.doc,J).filter(({target:z})=>z.kind===
"code"),K=Y.length>0?await this.#t():null;return Y.flatMap(z=>K?.get(z)??[])}async placeAtHead(J){const Y=J.target.kind==="code"?(await this.#t()).get(J):void 0,K=Y&&"cited"in Y?Y.cited:null;return K?
{...J,target:{kind:"code",...K}}:J}async isUnchanged(J,Y){const[K,z]=[(0,m.t5)(this.before.doc,J),(0,m.t5)(this.after.doc,Y)];if(K.length===0||z.length===0)return!1;const te=await this.#t();return(await Promise.
all([...K,...z].map(le=>this.isAsScanned(le,te.get(le))))).every(Boolean)}get headTree(){return this.after.side.tree}async isAsScanned(J,Y){if(!Y||!(0,b.k)(Y)||Y.causes)return!1;const{now:K}=Y,z=await(0,f.
b)(this.before,J.target.path);if(K.kind==="path"){const te=z.kind(K.path)==="missing"?J.target.path:K.path;return this.headTree.kind(K.path)==="file"&&(0,$.Dl)(z,this.headTree,te,K.path)}return(0,b.k)(
await(0,S.e6)({tree:this.headTree,place:K},z,{search:this.#e,isDeep:!1}))}async traceForward(J,Y){const{before:K,after:z,headTree:te}=this,ne=await this.trace(J,K,z,z.snapshot),le=fe=>fe!=="absent"&&Y.
has(fe?.path??""),se=ne==="absent"||le(ne)||z.snapshot===te?null:await this.trace(J,K,z,te),ue=se==="absent"||le(se)?se:ne;ue!==null&&this.forward.set(J,ue)}async traceBackward(J){const Y=await this.trace(
J,this.after,this.before,this.before.snapshot);Y!==null&&this.backward.set(J,Y)}async trace(J,Y,K,z){const te=(0,m.SH)(Y.doc,J);if(te===null)return null;const ne=await(0,f.b)(Y,te);if(ne.kind(te)==="m\
issing")return null;const le=await(0,$.Zl)(te,ne,z,Y.side.history);return le.state==="gone"?"absent":(le.state==="not-searched"&&this.notSearched++,{path:(0,m.C0)(K.doc,le.state==="moved"?le.path:te)})}}
function r({keyed:ee,document:J}){const Y=new Set;for(const{path:z}of ee)z!==null&&Y.add(z);const K=new Set(Y);for(const{path:z}of J.evidence??[])K.add((0,i.tp)(z));return{homes:Y,all:K}}function d(ee,J){
return[...ee.all].filter(K=>!(ee.homes.has(K)?J.homes:J.all).has(K)).map(K=>({path:K,others:J.all.has(K)?J.homes:J.all}))}const g=/[\p{L}\p{N}_$]/u;function h(ee,J){for(const Y of(0,v.T5)(ee,J))if(!g.
test(ee.text.charAt(Y-1)+ee.text.charAt(Y+J.length)))return!0;return!1}var w=e(94392),n=e(83115),A=e(5247),u=e(5494),s=e(44981);function P(ee,J,Y){const{collection:K,index:z,value:te,parent:ne}=ee;return{
collection:K,index:z,value:te,parent:ne,key:Y,side:J}}function C(ee,J){return(0,A.$N)((0,s.Pf)(ee,J.id))}function j(ee,J,Y){const K=le=>`${le.key}\0${C(le,le.side)}`,z=(0,n.s)(ee,J,[{name:Y,key:le=>le.
key}]),te=le=>[...new Map(le.map(ae=>[K(ae),ae])).values()],ne=(0,n.s)(te(z.onlyBase),te(z.onlyHead),[{name:Y,key:K},{name:Y,key:le=>le.key,repeats:!0}]);return{...ne,pairs:z.pairs.concat(ne.pairs)}}function t(ee,J,Y){
const K=ee.sharedIds.length+J.sharedIds.length,z=new Map,te=ae=>(0,y.kY)(z,(0,i.c5)(ae),()=>z.size);function ne(ae){const[se,ue]=(Y==="structure"?["child","child"]:["from","to"]).map(fe=>ae.column(`${Y}\
.${fe}`));return(ae.data.document[Y]??[]).map((fe,Ee)=>{const we={collection:Y,index:Ee,value:fe,key:0,side:ae},Re=(se?.[Ee]??0)*K+(ue?.[Ee]??0),Ae=le(we,ae),je=Ae*K*K+Re;return we.key=Number.isSafeInteger(
je)?je:`${Ae} ${Re}`,we})}function le(ae,se){return ae.collection==="relations"?te(ae.value.type):ae.collection==="structure"?te(ae.value.view):ae.collection==="data_flows"?se.id(ae.value.data_object):
0}return j(ne(ee),ne(J),Y==="structure"?"child":"ends")}function o(ee,J){function Y(K,z){const te=le=>le.data.keyed.filter(ae=>ae.collection==="interfaces"),ne=new Set(te(z).map(le=>z.sharedIdOf(le)));
return te(K).filter(le=>ne.has(K.sharedIdOf(le))).flatMap(u.CF).map(le=>P(le,K,`${K.sharedIdOf(le.parent)}\0${le.value.name}`))}return j(Y(ee,J),Y(J,ee),"name")}function D(ee,J){const Y=K=>(0,u.RO)(K.
data,"coverage").map(z=>P(z,K,(0,i.tp)(z.value.scope)));return j(Y(ee),Y(J),"scope")}function M(ee,J){const Y=K=>(0,u.RO)(K.data,"limitations").map(z=>P(z,K,z.value));return j(Y(ee),Y(J),"wording")}var E=e(
21476),x=e(62634),a=e(65558);const p=200;async function c(ee,J,Y,K){const z=({value:se},ue)=>se.subject==null?u.Rk:ue.id(se.subject),te=se=>z(se,se.side),ne=se=>(0,u.RO)(se.data,Y).map(ue=>P(ue,se,`${z(
ue,se)}\0${(0,a.Vb)(se.data,ue)}`));function le(se){return(0,m.t5)(se.side.doc,(0,u.vD)(se)).map(ue=>{const fe=(0,m.C0)(se.side.doc,ue.target.path)??ue.target.path;return{row:se,citation:ue,file:`${te(
se)}\0${K?.carried(fe)??fe}`}})}let ae=j(ne(ee),ne(J),"wording");return K&&(ae=B(ae,await W(ae,le,K))),ae=B(ae,le),Y==="claims"&&(ae=U(ae,te)),(0,w.Co)(ae,[{name:"subject",key:te}])}function U(ee,J){const Y="\
evidence key",K=ue=>(0,u.vD)(ue).map(fe=>`${J(ue)}\0${fe}`),z=ue=>K(ue).sort().join("\0")||null,te=ue=>z(ue)?.concat((0,a.Vb)(ue.side.data,ue).replace(/\d+/g,"")),ne=(0,w.Co)(ee,[{name:Y,key:te},{name:Y,
key:z}]),[le,ae]=[ne.onlyBase,ne.onlyHead].map(ue=>new Set(ue.flatMap(K))),se=ue=>K(ue).sort().find(fe=>le?.has(fe)&&ae?.has(fe));return(0,w.Co)(ne,[{name:Y,key:se}])}async function W({onlyBase:ee,onlyHead:J},Y,K){
const[z,te]=[ee.flatMap(Y),J.flatMap(Y)],[ne,le]=[z,te].map(fe=>new Set(fe.map(({file:Ee})=>Ee))),ae=z.concat(te).filter(({file:fe})=>ne?.has(fe)&&le?.has(fe)),se=await Promise.all(ae.map(async fe=>({
...fe,citation:await K.placeAtHead(fe.citation)}))),ue=(0,x.$z)(se,({row:fe})=>fe);return fe=>ue.get(fe)??[]}function B(ee,J){function Y(z){const te=J(z).map(({file:ne,citation:le})=>`${ne}\0${le.symbol??
(le.target.kind==="code"?(0,E.v1)(le.target):"")}`);return[...new Set(te)].sort().join("\0")||null}let K=(0,w.Co)(ee,[{name:"evidence",key:Y}]);for(const z of[k,H]){const te=L(K,J,z),ne=new Set(te.values()),
le=ae=>(ne.has(ae)?ae:te.get(ae))?.index;K=(0,w.Co)(K,[{name:"evidence",key:le}])}return K}function L({onlyBase:ee,onlyHead:J},Y,K){const z=new Map;if(ee.length===0)return z;const te=(0,x.$z)(ee.flatMap(
Y),({file:ne})=>ne);for(const ne of J){const le=Y(ne).flatMap(({citation:se,file:ue})=>{const fe=te.get(ue)??[];return fe.length>p?[]:fe.filter(Ee=>K(se,Ee.citation))}),[ae]=le;ae&&le.every(se=>se.row===
ae.row)&&z.set(ne,ae.row)}return z}function k({target:ee},{target:J}){return ee.kind==="code"&&J.kind==="code"&&(0,E.RR)(ee,J)}function H(ee,J){const Y=({target:K,symbol:z})=>K.kind==="path"&&z===void 0;
return k(ee,J)||ee.symbol!==void 0&&ee.symbol===J.symbol||Y(ee)||Y(J)}class X{doc;data;sharedIds;constructor(J,Y){this.doc=J,this.data=J.data,this.sharedIds=new Int32Array(J.data.keyed.length).map((K,z)=>Y+
z)}sharedIdOf(J){return this.sharedIds[J?.id??u.Rk]??u.Rk}id=J=>this.sharedIdOf(this.data.rowWithKey(J));name=J=>this.data.rowWithKey(J)?.value.name??J;column(J){return this.data.columns.get(J)?.map(Y=>this.
sharedIds[Y]??u.Rk)??new Int32Array}}async function q(ee,J,Y){const K=Y&&await l.between(ee,J,Y),z=new X(ee,0),te=new X(J,ee.data.keyed.length),ne={entities:await Q("entities",z,te,K),data_objects:await Q(
"data_objects",z,te,K),interfaces:await Q("interfaces",z,te,K),representations:await Q("representations",z,te,K)},le={operations:o(z,te),structure:t(z,te,"structure"),relations:t(z,te,"relations"),data_flows:t(
z,te,"data_flows"),mappings:t(z,te,"mappings"),claims:await c(z,te,"claims",K),unknowns:await c(z,te,"unknowns",K),coverage:D(z,te),limitations:M(z,te)};return{base:z,head:te,drift:K,keyed:ne,others:le}}
async function Q(ee,J,Y,K){const z=({data:se})=>se.keyed.filter(ue=>ue.collection===ee),te=K===null?z(J):z(J).map(se=>oe(se,K)),ne=se=>Y.data.keyed[se.id]===se?Y:J;function le(se){return se.collection===
"interfaces"?ne(se).id(se.value.provider):se.collection==="representations"?ne(se).id(se.value.data_object):null}const ae=ee==="entities"?await(0,w.rx)(te,z(Y),K):(0,w.Co)(await(0,w.c1)(te,z(Y),K),(0,w.
ZG)(le,se=>C(se,ne(se))));for(const se of ae.pairs)Y.sharedIds[se.head.id]=se.base.id;return ae}function oe(ee,J){const Y=ee.path&&J.carried(ee.path);return Y===ee.path?ee:{...ee,path:Y}}}),65558:(function(N,_,e){
"use strict";e.d(_,{B:function(){return y},M_:function(){return T},UI:function(){return I},Vb:function(){return l},mP:function(){return i},tI:function(){return v},xG:function(){return R}});var O=e(56916),
S=e(32682),$=e(54318);const T={entities:"entity",interfaces:"interface",data_objects:"data object",representations:"representation"},R={...T,claims:"claim",unknowns:"unknown",operations:"operation",relations:"\
relation",data_flows:"data flow",mappings:"mapping"};function I({externalId:r,qualifiedName:d,path:g}){const h=[];return r!==null&&h.push(`external_id:${r}`),d!==null&&h.push(`fully_qualified_name:${d}`),
g!==null&&h.push(`repository_path:${g}`),h}function v(r){return[r.type,...I(r)].join("\0")}function y(r){return`${r.collection}\0${r.type}\0${I(r)[0]??r.value.name}`}const b=2100;function m(r){const d=(0,O.
cv)(g=>(0,S.Hk)(r(g),b));return g=>{const h=r(g);return h.length>b?d(g):h}}const f=m(r=>r.value.name),i=m(r=>I(r)[0]??`name:${r.value.name}`);function l(r,d){const g=h=>{const w=r.rowWithKey(h);return w?
f(w):h};switch(d.collection){case"coverage":return(0,$.tp)(d.value.scope);case"limitations":return d.value;case"structure":return`${g(d.value.child)} in ${g(d.value.parent)}`;case"relations":return`${g(
d.value.from)} ${(0,$.c5)(d.value.type)} ${g(d.value.to)}`;case"data_flows":return`${g(d.value.from)} ${g(d.value.data_object)} ${g(d.value.to)}`;case"mappings":return`${g(d.value.from)} MAPS_TO ${g(d.
value.to)}`;case"evidence":return d.value.key;case"claims":return d.value.statement;case"unknowns":return d.value.question;default:return d.value.name}}}),5494:(function(N,_,e){"use strict";e.d(_,{CF:function(){
return b},Hy:function(){return O},RO:function(){return y},Rk:function(){return T},_x:function(){return v},eb:function(){return S},hT:function(){return $},j7:function(){return f},rq:function(){return m},
tf:function(){return I},vD:function(){return i}});const O={name:"evidence-package"},S=["entities","interfaces","data_objects","representations"],$=["repository_path","fully_qualified_name","external_i\
d"],T=-1,R=r=>({member:r,to:"entities"}),I={structure:[R("parent"),R("child")],relations:[R("from"),R("to")],interfaces:[R("provider"),{...R("consumers"),isList:!0}],representations:[{member:"data_obj\
ect",to:"data_objects"},R("holder")],data_flows:[{member:"data_object",to:"data_objects"},R("from"),R("to"),{member:"interface",to:"interfaces"}],mappings:[{member:"from",to:"representations"},{member:"\
to",to:"representations"}],claims:[{member:"subject",to:null}],unknowns:[{member:"subject",to:null}]},v=[...S,"structure","relations","data_flows","mappings","claims","unknowns"];function y(r,d){return(r.
document[d]??[]).map((h,w)=>({collection:d,index:w,value:h}))}function b(r){return r.collection!=="interfaces"?[]:r.value.operations.map((d,g)=>({collection:"operations",index:g,value:d,parent:r}))}function m(r){
return`${r.parent?m(r.parent):""}/${r.collection}/${r.index}`}function f(r,d){if(d.parent)return[d.parent];const g=d.value;return(I[d.collection]??[]).flatMap(({member:w})=>g[w]??[]).flatMap(w=>r.rowWithKey(
w)??[])}function i(r){if(r.collection==="coverage"||r.collection==="limitations"||r.collection==="evidence")return[];const d=r.value.evidence??[];return r.collection==="operations"?d.concat(l(r.value.
algorithm?.steps)):d}function l(r){return(r??[]).flatMap(d=>(d.evidence??[]).concat(l(d.children)))}}),21400:(function(N,_,e){"use strict";e.d(_,{l:function(){return $},r:function(){return S}});var O=e(
31980);function S(T,R){const I=(0,O.S3)(T);for(let v=0;v<I.length;v++){const y=I[v];(0,O.Gv)(y)&&R(y,v)}}function $(T){return typeof T=="string"&&(T.charCodeAt(0)>32||T.trim()!=="")}}),11010:(function(N,_,e){
"use strict";e.r(_),e.d(_,{reader:function(){return on}});var O=e(40952),S=e(32682),$=e(65558),T=e(5494),R=e(62634),I=e(31980),v=e(54318),y=e(21400);function b(F){const G=[],Z=new Map,V=ge=>Z.get((0,R.
a0)(ge)),ie=new Map,re=new Set,de=[];for(const ge of T.eb)(0,y.r)(F[ge],(Ie,Be)=>{const Ke=m(ge,Be,Ie,G.length);if(G.push(Ke),!(0,y.l)(Ie.key))return;const Fe=V(Ie.key);if(Fe===void 0){Z.set((0,R.a0)(
Ie.key),Ke);return}re.add(Ie.key),de.push(i(Ie.key,(0,T.rq)(Ke),`${Fe.collection}[${Fe.index}]`))});(0,y.r)(F.evidence,({key:ge},Ie)=>{if(!(0,y.l)(ge))return;const Be=ie.get(ge);Be===void 0?ie.set(ge,
Ie):de.push(i(ge,`/evidence/${Ie}`,`evidence[${Be}]`))});const ce=[...T.eb,"evidence"],me=new Map(ce.map(ge=>[ge,f(F,ge)]));return{keys:{keyed:G,rowWithKey:V,evidenceByKey:ie},mistakes:{repeated:re,keyless:me},
problems:de}}function m(F,G,Z,V){const ie=(0,v.Eb)(Z.repository_path);return{collection:F,index:G,value:Z,id:V,type:F==="entities"&&typeof Z.type=="string"?(0,v.c5)(Z.type):"",externalId:(0,v.Eb)(Z.external_id),
qualifiedName:(0,v.Eb)(Z.fully_qualified_name),path:ie===null?null:(0,v.tp)(ie),untracked:!1}}function f(F,G){const Z=F[G];if(!Array.isArray(Z)&&(Z!=null||G==="entities"))return Number.POSITIVE_INFINITY;
let V=0;for(const ie of(0,I.S3)(Z))(!(0,I.Gv)(ie)||!(0,y.l)(ie.key))&&V++;return V}function i(F,G,Z){return{rule:"reference/duplicate",message:`The key ${(0,S.hD)(F)} is already declared by ${Z}; a ke\
y names one row. Give this row another key, or remove it.`,pointer:`${G}/key`}}var l=e(83115),r=e(44981),d=e(53231);const g=`allow permit accept admit approve grant authorize authorise / refuse reject\
 deny forbid forbidden block prohibit decline prevent ban bar revoke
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
up / down`,h=/^(?:un|in|im|il|ir|dis|de|non)(?=.{3})/,w=F=>F.replace(/(?<=..)i(?:es|ed)$/,"y").replace(/(?<=..[^s])s$/,"").replace(/(?<=...)(?:ly|ing|(?<!e)ed|e)$/,"").replace(/(?<=..)(.)\1$/,"$1"),n=F=>(F.
toLowerCase().match(/\p{L}+/gu)??[]).map(w),A=g.split(`
`).map(F=>F.split("/").map(n));function u(F,G){return A.some(([V,ie])=>V?.some(re=>F.has(re))&&ie?.some(re=>G.has(re)))||[...G].some(V=>h.test(V)&&F.has(V.replace(h,"")))}function s(F,G){if(F===G)return!1;
const[Z,V]=[new Set(n(F)),new Set(n(G))];return u(Z,V)||u(V,Z)}const P=new Map([..."zero one two three four five six seven eight nine ten eleven twelve".split(" ").map((F,G)=>[F,`${G}`]),..."once twic\
e half double dozen fifteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion".split(" ").map(F=>[F,F])]),C=/^(?:no|not|non|never|none|nobody|nothing|nowhere|neither|nor|cannot|without|\p{L}+n['\u2019]t)$/u,
j=/^(?:only|solely|unless|except)$/,t=String.raw`"[^"]{0,200}"|\x60[^\x60]{0,200}\x60|\u201c[^\u201d]{0,200}\u201d|(?<![\p{L}\p{N}])['\u2018][^'\u2019]{0,200}['\u2019](?![\p{L}\p{N}])`,o=String.raw`(?:(?<![\p{L}\p{N}])-)?\p{N}+(?:[.,]\p{N}+)*`,
D=String.raw`(?:--|[/$@])?[\p{L}_][\p{L}\p{N}_]*(?:(?:['\u2019./]|::)[\p{L}\p{N}_]+)*(?:\(\))?`,M=(0,d.x)(String.raw`(${t})|(${o})|(${D})|[<>=!]=|[<>\u2264\u2265\u2260%\p{Sc}]`,"gu"),E=(0,d.x)(String.raw`[_./:($@\p{N}]|^--|.\p{Lu}`,
"u");function x(F){const G=F.toLowerCase();return C.test(G)?"not":j.test(G)?"only":P.get(G)??(E().test(F)?F:void 0)}function a(F){const G=Array.from(F.matchAll(M()),([Z,V,ie,re])=>V!==void 0?V.slice(1,
-1):ie!==void 0?ie.replace(/,(?=\d{3}(?!\d))/g,""):re===void 0?Z:x(re));return JSON.stringify(G.filter(Z=>Z!==void 0).sort())}function p(F,G){return typeof F=="string"&&typeof G=="string"?a(F)===a(G)&&
!s(F,G):Array.isArray(F)&&Array.isArray(G)?F.length===G.length&&F.every((Z,V)=>p(Z,G[V])):!(0,I.Gv)(F)||!(0,I.Gv)(G)?F===G:Object.keys({...F,...G}).every(Z=>p(F[Z],G[Z]))}const c=10;function U({document:F}){
const Z=(F.interfaces??[]).flatMap(V=>V.operations??[]).flatMap(({algorithm:V,behaviour:ie})=>[V,...r.x0.map(re=>ie?.[re])]);return(F.claims?.length??0)+Z.filter(Boolean).length}async function W(F,{base:G,
drift:Z}){const V=F.flatMap(({fields:re})=>re.filter(r.tM)).length;if(Z===null||V<c||V*2<=U(G.data))return;const ie=F.map(async re=>{const{base:de,head:ce,fields:me,wordingOnly:ge}=re;de===null||ce===
null||ge||me.every(Ie=>(0,r.nI)(Ie)||(0,r.tM)(Ie)&&p(Ie.before,Ie.after))&&(re.wordingOnly=await Z.isUnchanged((0,T.vD)(de),(0,T.vD)(ce)))});await Promise.all(ie)}function B(F){return new Set([...F.filter(
L),...k(F)])}function L({kind:F,base:G,head:Z,fields:V,wordingOnly:ie}){if(ie)return!1;const re=Z===null;if(re&&G?.collection==="operations")return!!(G.value.behaviour??G.value.algorithm);switch((Z??G)?.
collection){case"coverage":return!0;case"claims":return re||F==="changed";case"unknowns":return re||V.some(({field:de})=>de==="priority");default:return V.some(r.SH)}}function k(F){const G=de=>F.flatMap(
ce=>{const me=ce[de];return me?.collection==="limitations"?{difference:ce,text:me.value}:[]}),Z=({text:de})=>de.toLowerCase().match(/\p{L}{4,}/gu)??[],V=G("head"),ie=new Set(V.flatMap(Z)),{onlyBase:re}=(0,l.
s)(G("base"),V,[{name:"facts",key:({text:de})=>a(de),allows:(de,{text:ce})=>Z(de).some(me=>ie.has(me))&&p(de.text,ce),repeats:!0}]);return re.map(({difference:de})=>de)}function H(F,G){return G?"the p\
ackage no longer has it in these words":F.collection==="coverage"?`status ${(0,v.c5)(F.value.status)}`:F.collection==="unknowns"?`priority ${(0,v.c5)(F.value.priority)}`:void 0}var X=e(8758),q=e(56916);
class Q{absence;#e=new Map;#t=new Map;constructor(G){this.absence=G}markUntracked(G){this.#e.set(G.id,"untracked")}of(G){return"id"in G?(0,q.kY)(this.#e,G.id,()=>this.decide(this.absence.data.keyed[G.
id]??G)):this.decide(G)}decide(G){const{data:Z,coverage:V,certain:ie,uncertain:re}=this.absence;if(G.collection==="coverage"||G.collection==="limitations")return ie;const de=(0,T.j7)(Z,G),ce=({collection:me,
id:ge})=>me==="entities"&&this.#e.get(ge)===re;return de.some(ce)?re:de.some(({id:me})=>this.#e.get(me)==="untracked")?"untracked":V===null||(this.isSeen(G)??V.isTotal)?ie:re}isSeen(G){const{data:Z}=this.
absence;if("id"in G&&G.path!==null)return this.isPathSeen(G.path);const V=(0,T.vD)(G).flatMap(re=>Z.document.evidence?.[Z.evidenceByKey.get(re)??-1]??[]);if(V.length>0)return V.every(({path:re})=>this.
isPathSeen((0,v.tp)(re)));const ie=(0,T.j7)(Z,G).map(re=>(0,q.kY)(this.#t,re.id,()=>this.isSeen(re)));return ie.includes(!1)?!1:ie.includes(!0)||null}isPathSeen(G){const Z=this.absence.tracedPaths?.get(
G)??{path:G};return Z==="absent"||Z.path!==null&&this.absence.coverage?.isComplete(Z.path)===!0}}async function oe(F,G){const{base:Z,head:V,drift:ie,keyed:re,others:de}=F,ce=new Q({data:Z.data,coverage:await X.
x.of(V.data.document.coverage),tracedPaths:ie?.forward,certain:"removed",uncertain:"not_examined"}),me=new Q({data:V.data,coverage:G?null:await X.x.of(Z.data.document.coverage),tracedPaths:ie?.backward,
certain:"added",uncertain:"newly_examined"});ee(ce,Z.data.keyed,re.entities.onlyBase,V.data.keyed),ee(me,V.data.keyed,re.entities.onlyHead,Z.data.keyed);function ge({pairs:Ke,onlyBase:Fe,onlyHead:rt}){
const ve=Ke.filter(K).flatMap(Se=>{const We=(0,r.E0)({row:Se.base,id:Z.id,name:Z.name},{row:Se.head,id:V.id,name:V.name});return We.length===0?[]:[{kind:"changed",...Se,fields:We,wordingOnly:We.every(
r.nI)}]}).concat(rt.map(Se=>({...J(Se,me),head:Se}))),ke=Fe.map(Se=>({...J(Se,ce),base:Se})),He=new Set(ve.flatMap(Se=>Se.kind==="untracked"&&Se.head?(0,$.Vb)(V.data,Se.head):[])),an=({kind:Se,base:We})=>Se!==
"untracked"||We!==null&&We.collection!=="entities"&&!He.has((0,$.Vb)(Z.data,We));return ve.sort((Se,We)=>Y(Se.head,We.head)).concat(ke.filter(an).sort((Se,We)=>Y(Se.base,We.base)))}const Ie=ge(re.entities),
Be=[re.data_objects,re.interfaces,re.representations,...Object.values(de)];return{entities:Ie,others:Be.flatMap(Ke=>ge(Ke))}}function ee(F,G,Z,V){const ie=new Set(V.filter(re=>re.untracked).map($.tI));
for(const re of G)re.untracked&&F.markUntracked(re);for(const re of Z)ie.has((0,$.tI)(re))&&F.markUntracked(re)}function J(F,G){return{kind:G.of(F),base:null,head:null,by:null,fields:[],wordingOnly:F.
collection==="limitations"}}function Y(F,G){return(F?.parent?.index??0)-(G?.parent?.index??0)||(F?.index??0)-(G?.index??0)}function K({base:F,head:G}){if(F.collection==="relations"&&G.collection==="re\
lations")return F.value.description!==G.value.description;if(F.collection!=="entities"||G.collection!=="entities")return!0;const[Z,V]=[F.value,G.value];return Z.name!==V.name||Z.type!==V.type||Z.description!==
V.description||Z.repository_path!==V.repository_path||Z.fully_qualified_name!==V.fully_qualified_name||Z.external_id!==V.external_id}var z=e(40852);const te=3*z.I$;function ne({base:F,head:G},{entities:Z,
others:V}){const ie=({kind:ve,wordingOnly:ke})=>!ke&&ve!=="untracked",re=new Map;for(const ve of Z.filter(ie))re.set(ve.head?G.sharedIdOf(ve.head):F.sharedIdOf(ve.base??void 0),ve.kind);const de=V.filter(
ve=>(ve.head??ve.base)?.collection==="relations"&&ie(ve)),ce=de.flatMap(ve=>ve.head?le(ve.head,G,ve.kind):le(ve.base,F,ve.kind));if(re.size===0&&ce.length===0)return;const me=new Map;function ge(...ve){
const ke=[...new Set(ve)].filter(He=>!me.has(He));if(me.size+ke.length<=z.I$)for(const He of ke)me.set(He,me.size)}for(const ve of[...re.keys()].slice(0,z.I$))ge(ve);for(const{from:ve,to:ke}of ce)ge(ve,
ke);const Ie=new Set(de.map(ve=>ve.head?.index)),Be=ae(G,ve=>re.has(ve)&&me.has(ve),Ie);for(const{from:ve,to:ke}of Be)ge(ve,ke);const Fe=ce.concat(Be).flatMap(ve=>{const[ke,He]=[me.get(ve.from),me.get(
ve.to)];return ke===void 0||He===void 0?[]:[{...ve,from:ke,to:He}]}).slice(0,te),rt=Math.min(re.size,z.I$)+Fe.filter(ve=>ve.kind!==null).length,wt=ve=>(G.data.keyed[G.sharedIds.indexOf(ve)]??F.data.keyed[ve])?.
value.name??"";return{nodes:[...me.keys()].map(ve=>({name:wt(ve),kind:re.get(ve)??null})),edges:Fe,omitted:re.size+ce.length-rt}}function le(F,G,Z){return F?.collection!=="relations"?[]:[{from:G.id(F.
value.from),to:G.id(F.value.to),label:(0,v.c5)(F.value.type),kind:Z}]}function ae(F,G,Z){const[V,ie]=[F.column("relations.from"),F.column("relations.to")],re=[];return F.data.document.relations?.forEach(
({type:de},ce)=>{const me=V[ce]??T.Rk,ge=ie[ce]??T.Rk;(G(me)||G(ge))&&!Z.has(ce)&&re.push({from:me,to:ge,label:(0,v.c5)(de),kind:null})}),re}var se=e(73765),ue=e(94392),fe=e(6303);async function Ee(F,G){
const Z=ce=>`${ce.type}\0${ce.value.name}`,V=F.flatMap(({kind:ce,base:me})=>ce==="removed"&&me?me:[]),ie=F.flatMap(({kind:ce,head:me})=>ce==="added"&&me?me:[]),re=(0,R.$z)(ie.toReversed(),Z),de=V.map(
ce=>{const me=re.get(Z(ce))?.pop();return me?we(ce,me):G&&Re(ce,G)});return(await Promise.all(de)).filter(ce=>ce!==null)}function we(F,G){const Z=(V,ie)=>{const re=(0,$.UI)(V).filter(de=>!(0,$.UI)(ie).
includes(de));return(0,S.KE)((re.length>0?re:(0,$.UI)(V)).map(de=>(0,S.hD)(de,200)))};return{rule:"package/identity-drift",message:`The entity ${(0,S.hD)(G.value.name)} is new as ${Z(G,F)}, and one of\
 the same type and name was removed. If they are one thing, restore ${Z(F,G)}, so that its history goes on.`,pointer:(0,T.rq)(G),identity:(0,$.UI)(G)[0],fault:{item:(0,$.B)(G),part:"drift"}}}async function Re(F,G){
const Z=await G.linesAtHead((0,T.vD)(F)),V=Z.every(fe.k)&&Z[0]?.cited;return V?{rule:"package/dropped",message:`The entity ${(0,S.hD)(F.value.name)} was removed from the package, but the lines that it\
 cited in ${(0,S.hD)(V.path)} still hold. Put it back, or say in "coverage" that this place was not completely examined.`,pointer:"/entities",identity:(0,$.UI)(F)[0],cited:V,fault:{item:(0,$.B)(F),part:"\
dropped"}}:null}async function Ae(F,G,Z){const V=await(0,se.F)(F??je(G),G,F&&Z),ie=await oe(V,F===null),{entities:re,others:de}=ie;await W(de,V);const ce=B(F===null?[]:de);return{changes:[...re,...de].
flatMap(me=>pe(me,ce.has(me),V)),problems:await Ee(re,V.drift),unchecked:Te(V.drift?.notSearched??0),formerItems:Pe(V,[...re,...de]),graph:ne(V,ie)}}function je(F){const{schema:G,protocol_version:Z,scan_job_id:V,
generated_by:ie,source:re}=F.data.document,de={schema:G,protocol_version:Z,scan_job_id:V,generated_by:ie,source:re,coverage:[],entities:[]};return{...F,data:{...b(de).keys,document:de,columns:new Map}}}
const Oe=F=>F!==null&&"id"in F;function pe({kind:F,base:G,head:Z,by:V,fields:ie,wordingOnly:re},de,ce){const me=Z??G;if(me===null)return[];const{data:ge}=Z?ce.head:ce.base,Ie=Oe(G)&&Oe(Z)&&V!==null&&(0,ue.
GE)({base:G,head:Z,by:V});return[{kind:F,collection:me.collection,name:(0,$.Vb)(ge,me),identity:Me(ge,Oe(me)?ge.keyed[me.id]??me:me,V),matchedBy:V,pointer:Z?(0,T.rq)(Z):void 0,basePointer:G?(0,T.rq)(G):
void 0,wordingOnly:re,leads:de,restated:ie.some(r.tM),note:Ie?"possibly renamed":F==="changed"?void 0:H(me,F==="untracked"&&de),fields:ie}]}function Me(F,G,Z){if(Oe(G)){const de=(0,$.UI)(G);return de.
find(ce=>ce.startsWith(`${Z}:`))??de[0]??null}const[V,ie,re]=(0,T.j7)(F,G).map($.mP);switch(G.collection){case"coverage":return`scope:${(0,$.Vb)(F,G)}`;case"operations":return`${V} ${G.value.name}`;case"\
structure":return`${(0,v.c5)(G.value.view)} ${ie}`;case"relations":return`${V} ${(0,v.c5)(G.value.type)} ${ie}`;case"data_flows":return`${ie} ${V} ${re}`;case"mappings":return`${V} MAPS_TO ${ie}`;default:
return null}}function Pe({base:F,drift:G},Z){const V=new Map;if(G===null)return V;for(const ie of Z)!Oe(ie.base)||!Oe(ie.head)||V.set((0,$.B)(ie.head),(0,$.B)(F.data.keyed[ie.base.id]??ie.base));return V}
function Te(F){const G=`Too many files changed between the two scans to look for renames of ${(0,S.hS)(F,"path")}, so a moved item may be listed as two.`;return F===0?[]:[{pointer:"/entities",reason:G}]}
var xe=e(14362);function Ye(F){const G=Ze(F),Z=F.filter(V=>V.collection==="entities");for(const V of Z){if(at(V)!==null)continue;V.untracked=!0,T.hT.some(de=>typeof(V.value[de]??"")!="string")||G.push(
lt(V,"has no identity","Give it a repository_path, a fully_qualified_name or an external_id."))}for(const V of At(Z))for(const ie of V){if(ie.untracked=!0,ie.externalId!==null)continue;const re=Ue(V[ie===
V[0]?1:0]??ie);G.push(lt(ie,`has the same type and identity as ${re}`,"Give each its own fully_qualified_name or external_id."))}return G}function Ze(F){const G=[],Z=new Map;for(const V of F){if(V.externalId===
null)continue;const ie=Z.get(V.externalId);ie?.collection!==V.collection?Z.set(V.externalId,V):G.push({rule:"package/identity-collision",message:`${Ue(V)} and ${Ue(ie)} share the external_id ${(0,S.hD)(
V.externalId)}, which must name one thing. Give each its own, or merge the rows.`,pointer:`${(0,T.rq)(V)}/external_id`,identity:(0,$.UI)(V)[0],fault:{item:`${V.collection}\0${V.externalId}`,part:"coll\
ision"}})}return G}function Ue({collection:F,index:G,value:Z}){return typeof Z.name=="string"?(0,xe.bp)(Z.name):`${F}[${G}]`}function at(F){return F.externalId??F.qualifiedName??F.path}function At(F){
const G=(0,R.RG)(F,V=>at(V)??void 0),Z=new Set(G.flatMap(({item:V,first:ie})=>[F[ie]??V,V]));return[...(0,R.$z)(Z,$.tI).values()].filter(V=>V.length>1)}function lt(F,G,Z){return{rule:"package/no-ident\
ity",message:`The entity ${Ue(F)} ${G}, so it cannot be followed from one scan to the next. ${Z}`,pointer:(0,T.rq)(F),identity:(0,$.UI)(F)[0],fault:{item:(0,$.B)(F),part:"identity"}}}const Mt=6;function Dt(F,G,Z){
const[V,ie]=[Z.get("structure.parent"),Z.get("structure.child")],re=[];return(0,y.r)(F.structure,({view:de},ce)=>{const me=G[V?.[ce]??T.Rk],ge=G[ie?.[ce]??T.Rk];typeof de=="string"&&me&&ge&&re.push({index:ce,
view:(0,v.c5)(de),parent:me,child:ge})}),[...(0,R.$z)(re,de=>de.view).values()].flatMap($t)}function $t(F){const G=[],Z=new Map;for(const ie of F){const re=Z.get(ie.child);ie.parent===ie.child?G.push(
dt([ie],ie)):re===void 0?Z.set(ie.child,ie):re.parent!==ie.parent&&G.push(It(re,ie))}const V=new Map;for(const ie of Z.values()){const re=[];let de=ie;for(;de!==void 0&&!V.has(de);de=Z.get(de.parent))
V.set(de,ie),re.push(de);if(de===void 0||V.get(de)!==ie)continue;const ce=re.slice(re.indexOf(de));G.push(dt(ce,ce.reduce((me,ge)=>ge.index>me.index?ge:me)))}return G}function It(F,G){const Z=`${Ue(G.
child)} has two parents, ${Ue(F.parent)} and ${Ue(G.parent)}; expected one`;return ut(G,Z,(0,$.B)(G.child),"parents")}function dt(F,G){const Z=F.slice(0,Mt).map(de=>Ue(de.child)),V=F.length>Z.length?[
(0,S.hS)(F.length-Z.length,"other")]:[],ie=`containment forms a cycle: ${[...Z,...V,Z[0]].join(" in ")}; expected a tree`,[re=""]=F.map(de=>(0,$.B)(de.child)).sort();return ut(G,ie,re,"cycle")}function ut({
view:F,index:G},Z,V,ie){return{rule:"package/containment",message:`In the ${(0,S.Hk)(F,40)} view, ${Z}. Remove a structure row, or state it as a relation.`,pointer:`/structure/${G}`,fault:{item:V,part:`${ie}\
\0${F}`}}}var Pt=e(11739),Tt=e(38242),ct=e(54876);const Rt=["external_id","fully_qualified_name","repository_path","path","scope","name","statement"];function ft(F,G,Z){const V=(0,ct.B_)(G)??[],ie=(0,ct.
fK)(F,V.slice(0,2)),re=(0,I.Gv)(ie)?Rt.map(ce=>ie[ce]).find(ce=>typeof ce=="string"):"",de=V.filter(ce=>!/^\d+$/.test(ce));return{item:`${V[0]}\0${re??""}`,part:`${Z}\0${de.join("/")}`}}const ye=(F,...G)=>new RegExp(
G.join(""),F),{raw:he}=String,De=he`[A-Za-z_$][\w$]{0,80}`,Le=he`[A-Za-z_$][\w$]{0,80}(?:(?:\.|::|->)[\w$]{1,80}){0,8}`,ze=he`\([^\n]{0,200}?\)`,Ce=he`^[ \t]{0,40}`,_e=he`[ \t]{0,8}\r?$`,ht=he` ?\{(?![\w.-]{1,60}\})`,
xt=he`${De}(?:[([]|\.[A-Za-z_])`,mt=he` (?:async )?for \(?${De}(?:, ?${De}){0,4}\)? in `,Qe=he`[^()[\]{}\n]`,pt=F=>he`[([{](?:${F}){0,80}[)\]}]`,yt=`(?:${Qe}|${pt(`${Qe}|${pt(Qe)}`)}){1,120}?${mt}`,gt=he`(?: ?; ?|[ \t]{0,8}\r?\n\s{0,40})`,
Ve=he`[a-z_][\w.-]{0,60}:[ \t]{0,8}\r?\n(?: {0,48}#[^\n]{0,200}\n){0,5}`,Ge=he`[a-z_][\w.-]{0,60}: (?:\S{0,200}[^\s.,;]|["'[{][^\n]{1,200}["'\]}])${_e}`,Ne=he`[\w."\x60[\]]{1,120}`,qe=he`(?:\w{1,30}\([^()]{0,80}\)|[\w."\x60*]{1,120})(?: [-+*/] [\w.]{1,120})?(?: [Aa][Ss] \w{1,60})?`,
et=he`${qe}(?:,\s{0,20}${qe}){0,60}`,$e=he`\s{1,40}`,tt=he`\(?[\w."]{1,120}\s{0,4}(?:[=<>]|!=|(?:in \(|like '|is (?:not )?null))`,St=(0,q.Oo)(()=>[{name:"a fenced code block",patterns:[/```[\w+#-]{0,20}\r?\n[^`]{1,4000}```/]},
{name:"a function definition",patterns:[ye("",he`\b(?:function\*?|func|fn|fun|sub)(?: \([^()\n]{1,80}\))? ?(?:${De})?(?:<[^\n]{1,80}>)? ?${ze}`,he`(?:(?::| ->)? [\w<>[\]()*&|:, ]{1,60})?`,he`\s?\{(?![\w.-]{1,60}\})`),
ye("m",he`\bdef (?:self\.)?${De}[?!]?(?:${ze}(?: ?-> ?[^\n:]{1,80})?(?::|${_e})|\r?\n)`),ye("",he`\b(?:public|private|protected|static|void|int|bool) (?:[\w<>[\],?*]{1,60} ){0,4}\*?${Le} ?${ze}(?: throws [\w, ]{1,80})?\s{0,8}\{`),
ye("",he`\) ?=> ?(?:\{(?![\w.-]{1,60}\})|${Le}(?:\(| [-+*/<>=]{1,3} ))`),ye("",he`\.${De}\(${De} [-=]> ${Le}`),ye("",he`[=(,] ?lambda ${De}(?:, ?${De}){0,4}: \S|\b${De} <- function ?\(`),ye("m",he`${Ce}${De}\(\) ?\{\s`)]},
{name:"a comprehension",patterns:[ye("",he`[[{(](?=${yt})(?:${De}[(:] ?|\d{1,9} ?[-+*/] ?|f["'][^\n{]{0,80}\{(?=\w)){0,3}\(?(${De})(?:[.[(),:}][^\n]{0,120}?| (?:[-+*/%]{1,2}|if) [^\n]{1,120}?)?`,he` (?:async )?for \(?(?:${De}, ?){0,4}\1(?:, ?${De}){0,4}\)? in ${De}(?:[\]})([.]| (?:if|for) [^\n]{1,200}[\]})])`),
ye("",he`(?:[[{]|\w\()(?!\s)${yt}${xt}[^\n]{0,200}[\]})]`),ye("",he`[[{(]\r?\n[^\n]{1,160}\n? {0,40}${mt}\S{1,120}(?:\s{1,40}if [^\n]{1,200})?\r?\n {0,40}[\]})]`)]},{name:"a block or closure",patterns:[
ye("",he`(?:\.${De}[?!]?(?:\([^()\n]{0,120}\))? ?(?:\{|do|\()|[\w)] do) ?\|\(?${De}(?:\)?, ?\(?${De}){0,4}\)?\|`),ye("m",he` do\r?\n(?:[ \t][^\n]{0,200}\n){1,40}end${_e}`),ye("",he`\.${De} ?\{ (?:it\.\w|${De} -> |\$0)`)]},
{name:"a type definition",patterns:[ye("",he`\b(?:class|interface|struct|enum|trait|impl|message) ${De}(?:<[^\n]{1,80}>)?(?: (?:extends|implements|for|:) [\w.<>, ]{1,120})?\s?\{(?![\w.-]{1,60}\})`),ye(
"m",he`${Ce}class [A-Z]\w{0,80}(?:\([\w., =]{0,120}\):|:\r?\n[ \t]| < [A-Z][\w:]{0,80}\r?\n)`),ye("",he`\btype [A-Z]\w{0,80} (?:struct|interface|=)${ht}`)]},{name:"an import statement",patterns:[/\bimport (?:type )?(?:\{[^{}]{1,400}\}|\* as \w{1,80}|\w{1,80}) from ['"][^'"\s]{1,200}['"](?:;|\r?\n|$)/,
ye("m",he`${Ce}from [\w.]{1,200} import (?:\*|\w{1,80}(?:, ?\w{1,80}){0,20})${_e}`),ye("m",he`${Ce}(?:import|using|use|package) (?:static )?\w{1,80}(?:(?:\.|::|\\)[\w*]{1,80}){1,12};`),ye("m",he`${Ce}import [\w.]{1,200}(?: as \w{1,80})?\r?\n\s{0,40}(?:import|from) [\w.]`),
/#include ?[<"][\w./-]{1,120}[>"]/]},{name:"a variable declaration",patterns:[ye("",he`\b(?:const|var|val|let mut) (?:${De}|[{[][\w, ]{1,120}[}\]])(?:: [\w<>[\]]{1,60})? = \S`),ye("m",he`${Ce}let ${De}(?:: [\w<>[\]]{1,60})? = \S`),
ye("m",he`${Ce}${De}(?:, ${De})? := \S`)]},{name:"a control statement",patterns:[ye("",he`\b(?:if|for|foreach|while|switch|catch) ?${ze}(?:${ht}|\s{1,40}(?:return|throw)\b[^\n;]{0,120};)`),ye("m",he`\bif [\w.]{1,80} [!=<>]=? [\w."']{1,80} \{`,
he`|\btry ?\{\s|\} ?else ?\{`),ye("m",he`${Ce}(?:if|elif|for|while|with|try|except)\b[^\n]{0,200}:\r?\n[ \t]{1,40}(?:(?:(?:return|raise)(?: [\w.]{1,80})?|pass|continue|break)(?:[([]| [-+*/] |${_e})|${Le}(?:\(| [-+*]?= ))`),
ye("m",he`${Ce}if [^\n:]{1,120}: (?:raise [A-Z]\w{0,80}|return ${Le})\(`),ye("m",he`\bfor (?:${De}, )?${De} (?:in|:= range) [\w.&()]{1,120} \{\s`),ye("m",he`${Ce}for ${De}(?:, ?${De}){0,4} in [^\s:]{1,120}: ${Le}(?:\(| [-+*]?= )`),
ye("m",he`${Ce}(?:if|unless|while|for) [^\n]{1,200}\n(?:[ \t][^\n]{0,200}\n){1,40}end${_e}`)]},{name:"a shell script",patterns:[ye("",he`\bif \[\[? [^\n]{1,200} \]\]?${gt}then\b`),ye("",he`\b(?:for \w{1,80} in|for \(\(|while|until) ?[^\n;]{1,200}(?:;[^\n;]{1,80};[^\n;]{1,80}\)\))?${gt}do\s[^]{1,600}?[;\n]\s{0,40}done(?:$|[;)\x60\r\n]| [<>|&])`),
ye("",he`; ?do [^\n;]{0,200}\$[A-Za-z_{(][^\n]{0,200}; ?done\b`),ye("",he`(?:;|\n)\s{0,40}(?:fi|esac)(?:$|[;\r\n])`),ye("",he`\S \| (?:grep|sed|awk|xargs|sort|uniq|cut|tr|wc|head|tail|jq|tee) (?:-{1,2}\w|['"])`)]},
{name:"a block of YAML",patterns:[ye("m",he`^([ ]{0,40})(?:- )?${Ve}(?:\1 [^\n]{1,200}\n){0,20}?\1 {1,8}(?:- )?${Ve} {1,48}(?:- )?[a-z_][\w.-]{0,60}:\s`),ye("m",he`${Ce}(?:- )?${Ve}(?: {1,48}(?:- )?| {0,48}- )${Ge}\n {0,48}(?:- )?(?:${Ge}|${Ve})`),
ye("m",he`${Ce}(?:${Ge}|- \S{1,80}\r?)\n {0,48}${Ve} {1,48}(?:- )?${Ge}`),ye("m",he`^(?:${Ge}\r?\n){3}${Ge}|^ {1,40}Type: \w{1,40}::\w`),ye("m",he`${Ce}(?:- )?(?:run: [|>]-?${_e}|uses: [\w./-]{1,120}@\w|apiVersion: \S{1,80}\r?\nkind: )|^ {0,40}steps:\r?\n {0,48}- (?:run|name): `)]},
{name:"program statements",patterns:[ye("m",he`${Ce}(?:(?:return|await|throw|new) ){0,2}${Le}${ze};(?:${_e}| ?\}| ${Le}(?:\(| = ))`),ye("m",he`${Ce}(?:[\w<>[\]]{1,60} )?${Le} [-+*]?= [^\n;]{1,200};(?:${_e}| (?:return\b|${Le}\())`),
ye("m",he`${Ce}${Le} = (?:await |new )?${Le}${ze}${_e}`),ye("m",he`${Ce}return ${Le} (?:[-+*/%<>]|[!=<>]==?|&&|\|\|) ${Le}[^\n;]{0,120};${_e}`),ye("m",he`\) ?\{\r?\n|; ?\r?\n[ \t]{0,40}\}`)]},{name:"a\
n SQL statement",patterns:[ye("",he`\bSELECT${$e}(?:DISTINCT |TOP \d{1,9} )?${et}${$e}FROM${$e}[\w"\x60[(]`),ye("",he`^select ${qe}, ?${et} from \w{1,120}$`),ye("i",he`\bselect${$e}(?:\*|count\([\w*.]{1,60}\))${$e}from${$e}\w`),
ye("i",he`\bselect${$e}(?:distinct )?${et}${$e}from${$e}${Ne}(?:;$|(?: \w{1,3})?${$e}(?:where${$e}${tt}|(?:left |inner )?join ${Ne}(?: \w{1,20})? on ${tt}|(?:order|group) by \w))`),ye("i",he`\binsert${$e}into${$e}${Ne}\s{0,40}(?:\([^()]{1,600}\)\s{0,40}(?:values|select)\b|values\s{0,4}\()`),
ye("i",he`\bupdate${$e}${Ne}${$e}set${$e}[\w."]{1,120} ?=`),ye("i",he`\bdelete${$e}from${$e}${Ne}(?:;$|${$e}where${$e}${tt})`),ye("i",he`\bcreate${$e}table${$e}(?:if not exists )?${Ne} ?\(\s{0,40}[\w"\x60]{1,80} {1,40}(?:\w{0,5}int|\w{0,3}serial|\w{0,4}char|text|uuid|numeric|decimal|bool|date|time)`),
ye("",he`\b(?:ALTER TABLE ${Ne} (?:ADD|DROP|ALTER|RENAME) |(?:DELETE FROM|(?:DROP|TRUNCATE) TABLE(?: IF EXISTS)?) ${Ne}(?:;|(?<!\.)$)|CREATE (?:UNIQUE )?INDEX ${Ne} ON )`)]},{name:"a script or markup",
patterns:[/^#!\/(?:usr|bin)\/|<\?php\s/,/<[a-z]\w{0,20}(?: [^<>]{1,200})?>\r?\n[ \t]{1,40}<[a-z]/]}]),Ct=/[({[=;\n<|#]/,jt=/(?:import|[Ss]elect|SELECT|[Dd]elete|DELETE|TABLE|INDEX|uses:)\s/;function Lt(F){
return!Ct.test(F)&&!jt.test(F)?null:St().find(({patterns:G})=>G.some(Z=>Z.test(F)))?.name??null}const kt=8,_t=new Set("name title description purpose note summary statement question why_it_matters con\
dition authentication authorization timeout retry idempotency protocol format".split(" ")),Bt=/^\/limitations\/\d+$/;function Wt(F,G){const Z=new Set(G.filter(V=>V.onName).map(V=>V.pointer));return(0,Pt.
d)(F,Nt).flatMap(({pointer:V,onName:ie,found:re})=>{if("credential"in re)return[{rule:"package/credential",message:`This text has the shape of ${re.credential}, and a package may hold no credential. R\
evoke it if it is real, then name the setting and leave its value out.`,pointer:V,onName:ie}];const de=typeof re.step=="string"?re.step:Bt.test(V)&&"limitation";return!de||Ut(Z,V)?[]:[{rule:"package/s\
ource-text",message:`This ${de} reads like ${re.source}; expected plain sentences. Say what the code does, and cite its lines in an evidence row.`,pointer:V,fault:ft(F,V,"source")}]})}function Nt(F,G){
if(F.length<kt)return null;const Z=(0,Tt.L4)(F);if(Z!==null)return{credential:Z};const V=typeof G=="number"||_t.has(G)?Lt(F):null;return V===null?null:{source:V,step:G}}function Ut(F,G){for(let Z=G.length;Z>
0;Z=G.lastIndexOf("/",Z-1))if(F.has(G.slice(0,Z)))return!0;return!1}var Kt=e(34428);function Ft(F){const G=[];function Z(V,ie,re,de){if(typeof V!="string")return;const ce=(0,Kt.TE)(V);ce!==null&&G.push(
{rule:"package/unsafe-path",message:`The path ${(0,S.hD)(V)} ${ce}; expected one that stays within the repository. Write it from the root, such as "src/app.ts", or "." for the root itself.`,pointer:`/${ie}\
/${re}/${de}`})}(0,y.r)(F.coverage,({scope:V,excluded:ie},re)=>{Z(V,"coverage",re,"scope");for(const[de,ce]of(0,I.S3)(ie).entries())Z(ce,"coverage",re,`excluded/${de}`)});for(const V of T.eb)(0,y.r)(F[V],
(ie,re)=>Z(ie.repository_path,V,re,"repository_path"));return(0,y.r)(F.evidence,(V,ie)=>Z(V.path,"evidence",ie,"path")),G}var vt=e(47446);function Ht(F,G,Z){const V=new Map,ie=[];for(const re of T._x){
for(const de of T.tf[re]??[])de.isList?Gt(F,re,de,G,ie):V.set(`${re}.${de.member}`,zt(F,re,de,G,ie));st(F[re],`/${re}`,G,ie)}return(0,y.r)(F.interfaces,({operations:re},de)=>{const ce=`/interfaces/${de}\
/operations`;st(re,ce,G,ie),(0,y.r)(re,({algorithm:me},ge)=>{(0,I.Gv)(me)&&Et(me.steps,`${ce}/${ge}/algorithm/steps`,G,ie)})}),{columns:V,problems:Vt(Yt(ie,G,Z),G)}}function nt(F,G,Z){const V=Z.rowWithKey(
F);return V!==void 0&&(G===null||V.collection===G)?V.id:T.Rk}function zt(F,G,{member:Z,to:V},ie,re){const de=new Int32Array((0,I.S3)(F[G]).length).fill(T.Rk);return(0,y.r)(F[G],(ce,me)=>{const ge=ce[Z];
(0,y.l)(ge)&&(de[me]=nt(ge,V,ie),de[me]===T.Rk&&re.push({key:ge,to:V,pointer:`/${G}/${me}/${Z}`}))}),de}function Gt(F,G,{member:Z,to:V},ie,re){(0,y.r)(F[G],(de,ce)=>{for(const[me,ge]of(0,I.S3)(de[Z]).
entries())!(0,y.l)(ge)||nt(ge,V,ie)!==T.Rk||re.push({key:ge,to:V,pointer:`/${G}/${ce}/${Z}/${me}`})})}function st(F,G,Z,V){(0,y.r)(F,({evidence:ie},re)=>{if(Array.isArray(ie))for(const[de,ce]of ie.entries())
!(0,y.l)(ce)||Z.evidenceByKey.has(ce)||V.push({key:ce,to:"evidence",pointer:`${G}/${re}/evidence/${de}`})})}function Et(F,G,Z,V){st(F,G,Z,V),(0,y.r)(F,({children:ie},re)=>{ie!=null&&Et(ie,`${G}/${re}/\
children`,Z,V)})}function Yt(F,G,{repeated:Z,keyless:V}){const ie=({key:ce,to:me})=>me!=="evidence"&&G.rowWithKey(ce)!==void 0,re=new Map;for(const ce of F)ie(ce)||re.set(ce.to,(re.get(ce.to)??new Set).
add(ce.key));const de=ce=>(ce===null?T.eb:[ce]).reduce((me,ge)=>me+(V.get(ge)??0),0);return F.filter(ce=>ie(ce)?!Z.has(ce.key):(re.get(ce.to)?.size??0)>de(ce.to))}function Vt(F,G){const Z=new vt.Suggester,
V=new Map,ie=new Map;function re({key:de,to:ce}){const me=Jt(ce),ge=G.rowWithKey(de)?.collection??(G.evidenceByKey.has(de)?"evidence":void 0);if(ge!==void 0)return`The key ${(0,S.hD)(de)} is declared \
in "${ge}"; expected the key of ${/^[ei]/.test(me)?"an":"a"} ${me}. Correct the reference.`;const Ie=(0,q.kY)(V,ce,()=>Xt(ce,G)),Be=Z.didYouMean(de,Ie);return`No ${me} has the key ${(0,S.hD)(de)}.${Be||
" Declare it, or correct the reference."}`}return F.map(de=>({rule:"reference/undeclared",message:(0,q.kY)(ie,`${de.to}\0${de.key}`,()=>re(de)),pointer:de.pointer}))}function Jt(F){return F===null?"en\
tity, interface, data object or representation":F==="evidence"?"evidence row":$.M_[F]}function Xt(F,G){if(F==="evidence")return[...G.evidenceByKey.keys()];const Z=V=>(0,y.l)(V.value.key)&&nt(V.value.key,
F,G)===V.id;return G.keyed.filter(Z).map(V=>V.value.key)}var it=e(12160),Zt=e(32584);const bt="Write the package in that version, or upgrade Evidence Check.",Qt=[["source/revision","scan_job_id","clai\
ms/statement","unknowns/question","entities/type","relations/type"],["key","path","symbol","start_line","end_line"].map(F=>`evidence/${F}`),["name","evidence","algorithm"].map(F=>`interfaces/operation\
s/${F}`),T.eb.flatMap(F=>["key","name",...T.hT].map(G=>`${F}/${G}`)),T._x.map(F=>`${F}/evidence`),Object.entries(T.tf).flatMap(([F,G])=>G.map(({member:Z})=>`${F}/${Z}`))].flat();function qt(F){const G=(0,it.
Zt)(F,"1adk.evidence-package/1",bt);if(G)return G;const Z=F.protocol_version;return(typeof Z=="string"||typeof Z=="number")&&String(Z)!=="1"?(0,it.s7)("/protocol_version",`${(0,xe.bp)(Z)} of the proto\
col`,'"1"',bt):null}function en(F){const G=new vt.Suggester,{problems:Z,usable:V,isSound:ie}=(0,it.eA)(Zt.$,F,{unknownMemberRule:"package/unknown-member",explain:ce=>tn(ce,G)??nn(ce)}),re=(0,I.Gv)(F)?
sn(F):[];return{problems:Z.map(ce=>ce.onName?{...ce,fault:ft(F,ce.pointer,"unknown")}:ce).concat(re),isVerifiable:V||ie(Qt)}}function tn(F,G){const Z=F.parentSchema?.examples;if(Z===void 0)return;const V=typeof F.
data=="string"?G.didYouMean(F.data,Z):"";return`${(0,xe.fW)(F)} is ${(0,xe.bp)(F.data)}; expected ${(0,S.KE)(Z,"or")}.${V||" Use one of those."}`}function nn(F){const G=F.keyword==="required"?`${F.instancePath}\
/${F.params.missingProperty}`:F.instancePath,Z=F.keyword==="type"&&F.data!==null;return!/^\/claims\/\d+\/evidence$/.test(G)||Z?void 0:`${(0,xe.fW)(F).replace(/\.evidence$/,"")} cites no evidence; an O\
BSERVED or DECLARED claim needs at least one evidence key. Add one, or make the perspective INFERRED.`}function sn(F){const G=[];return(0,y.r)(F.evidence,({start_line:Z,end_line:V},ie)=>{typeof Z!="nu\
mber"||typeof V!="number"||V>=Z||V<1||G.push({rule:"schema/invalid",message:`evidence[${ie}].end_line is ${V}; expected at least its start_line, ${Z}. Correct the range.`,pointer:`/evidence/${ie}/end_\
line`})}),G}function rn({value:F}){const G=(0,I.Gv)(F)?F:{},Z=qt(G);if(Z)return{problems:[Z]};const V=en(F),{keys:ie,...re}=b(G),{columns:de,...ce}=Ht(G,ie,re.mistakes),me=[V.problems,Wt(G,V.problems),
Ft(G),re.problems,ce.problems,Ye(ie.keyed),Dt(G,ie.keyed,de)].flat();return V.isVerifiable?{data:{...ie,columns:de,document:G},problems:me}:{problems:me}}var Ot=e(78492);const on={parse:rn,verify:Ot.MX,
verifyAlone:Ot.X0,compare:Ae,citing:O.F6,tools:async()=>(await Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,80264))).
tools}}),79361:(function(N,_,e){"use strict";e.d(_,{b:function(){return R},r:function(){return T}});var O=e(89066),S=e(56916),$=e(40952);async function T(I,v,y){const{history:b,tree:m}=v,f=(0,S.Oo)(async()=>{
if(y)return y;const l=(0,O.x4)(b,m,I.path);let r=await l(0);for(let d=1,g=await l(d);r&&g&&!(!(g.tree.blobId(g.path)===r.tree.blobId(r.path))||g.tree.kind(I.root)!=="directory");g=await l(++d))r=g;return r?.
tree??m}),i=await b?.commit((0,$.DT)(I));return{doc:I,side:v,snapshot:i??await f(),fallback:f}}async function R({snapshot:I,fallback:v},y){return I.kind(y)==="missing"?v():I}}),54318:(function(N,_,e){
"use strict";e.d(_,{Eb:function(){return I},c5:function(){return T},tp:function(){return R}});var O=e(34428);const S=1e3,$=new Map;function T(v){let y=$.get(v);return y===void 0&&(y=v.trim().toUpperCase().
replace(/[\s_-]+/g,"_"),$.size===S&&$.clear(),$.set(v,y)),y}function R(v){return(0,O._L)(v)||"."}function I(v){return typeof v=="string"&&v!==""?v:null}}),2342:(function(N,_,e){"use strict";e.d(_,{G:function(){
return I},i:function(){return R}});var O=e(31980),S=e(32682),$=e(65558),T=e(21400);function R(v,y){if(y.collection==="evidence"){const{key:b,summary:m}=y.value;return(0,T.l)(m)?{kind:"evidence summary",
text:m}:{kind:"evidence",text:b}}return{kind:y.collection==="structure"?"placing of":$.xG[y.collection]??"",text:(0,$.Vb)(v,y)}}function I(v,y){if(y.collection!=="operations")return[R(v,y)];const{name:b,
behaviour:m,algorithm:f}=y.value,i=Object.entries({...(0,O.Gv)(m)&&m,algorithm:f?.name}).flatMap(([l,r])=>typeof r=="string"&&r!==""?{kind:`${l} of ${(0,S.hD)(b)}`,text:r}:[]);return i.length>0?i:[R(v,
y)]}}),30935:(function(N,_,e){"use strict";e.d(_,{B:function(){return T}});var O=e(34428),S=e(32682);const $='merge an entry for it in "scan_jobs" in the settings first';function T(v,{side:y,change:b,
now:m}){const f=y.settings.scan_jobs;if(f==null||!b||!b.edited&&b.before?.path===v.path)return[];const i=v.data.document.scan_job_id,l=f.filter(g=>(0,O._L)(g.path)===v.path),r=l.filter(g=>g.id===i).map(
g=>I(g,v,m));return(r.find(g=>g.length===0)??r[0]??[R(i,l)]).map(g=>({rule:"package/scan-job",message:g,pointer:"/scan_job_id",refuses:!0,inherited:!1}))}function R(v,y){const b=`The scan job ${(0,S.hD)(
v)} was not issued for this path`;if(y.length===0)return`${b}, and no other was. To add or edit this package, ${$}.`;const m=y.map(f=>(0,S.hD)(f.id));return`${b}; expected ${(0,S.KE)(m,"or",5)}. Scan \
under that job, or ${$}.`}function I({id:v,expires_at:y,max_bytes:b},{json:m},f){const i=[];return y!=null&&!(f.getTime()<Date.parse(y))&&i.push(`The scan job ${(0,S.hD)(v)} expired at ${(0,S.hD)(y)}.\
 Scan under a new job: ${$}.`),b!=null&&m.byteLength>b&&i.push(`The package has ${(0,S.hS)(m.byteLength,"byte")}, and the scan job ${(0,S.hD)(v)} allows ${(0,S.hS)(b,"byte")}. Shorten it, or first mer\
ge a higher "max_bytes" in the settings.`),i}}),78492:(function(N,_,e){"use strict";e.d(_,{Gy:function(){return H},MX:function(){return k},X0:function(){return X}});var O=e(64252),S=e(80076),$=e(99486),
T=e(32682),R=e(21845),I=e(81633),v=e(40952),y=e(5494),b=e(8848),m=e(11969),f=e(38010),i=e(11980),l=e(6983),r=e(62634),d=e(6303),g=e(47446),h=e(65558),w=e(2342),n=e(56916),A=e(34428);const u=Q=>(0,A.yS)(
Q).toLowerCase(),s=Q=>(0,A.bV)(Q).toLowerCase(),P=(0,n.cv)(async Q=>{const oe=await Q.paths(),[ee,J]=[(0,r.$z)(oe,u),(0,r.$z)(oe,s)];return function*(Y){yield*ee.get(u(Y))??[],yield*J.get(s(Y))??[]}}),
C=5;function j(Q,oe){const ee=(0,v.dW)(Q,oe),J=[...(0,r.$z)(ee,({collection:Y})=>Y).values()].flatMap(Y=>Y.slice(0,C));return{resting:t(J.map(Y=>(0,w.i)(Q.data,Y)),ee.length),statements:J.flatMap(Y=>(0,w.
G)(Q.data,Y))}}function t(Q,oe){const ee=Q.map(({kind:J,text:Y},K)=>`${K===0?"The":"the"} ${J} ${(0,T.hD)(Y,200)}`);return oe>ee.length&&ee.push((0,T.hS)(oe-ee.length,"more row")),{name:(0,T.KE)(ee,"a\
nd",ee.length),count:oe}}function o(Q,oe){const ee=(Y,K)=>Y.some(({kind:z,text:te})=>z===K.kind&&te===K.text),J=(0,r.$z)(oe.filter(Y=>!ee(Q,Y)),({kind:Y})=>Y);return Q.map(Y=>{const K=ee(oe,Y)?void 0:
J.get(Y.kind)?.shift()?.text;return K===void 0?Y:{...Y,before:K}})}async function D(Q,{side:oe,change:ee}){const J=new g.Suggester,Y=await(0,i.v)(Q.path,v.F6,oe);return{argument:Y,dropArgument:({citation:K})=>Y(
(0,v.LO)(K).value.key),subjectOf({citation:K,before:z,isReaffirmed:te}){const{statements:ne,resting:le}=j(Q,K),ae=te&&z&&ee?.before?j(ee.before,z.citation).statements:[];return{resting:le,about:{...M(
K),statements:o(ne,ae)}}},async explain(K,{statements:z,...te}){const ne=await E(K,Q,oe,J);return{problems:[{...te,rule:"citation/invalid",message:ne}],unchecked:[]}}}}function M(Q){const{pointer:oe,target:ee,
symbol:J}=Q,Y=(0,v.LO)(Q);if(Y.collection!=="evidence")return{pointer:oe,identity:(0,h.UI)(Y)[0],fault:{item:(0,h.B)(Y),part:`place\0${Y.path}`}};const K=ee.kind==="code"?`${ee.start_line}-${ee.end_line}`:
"";return{pointer:oe,fault:{item:`${ee.path}\0${J===void 0?K:`#${J}`}`,part:"place"}}}async function E(Q,oe,ee,J){const{path:Y}=Q.citation.target,{cause:K,miss:z}=Q.status;if(K==="folder")return`The p\
ath ${(0,T.hD)(Y)} is a folder, which has no lines. Cite a file inside it, or leave the lines out.`;if(K==="too-short")return`The citation ${(0,$.bz)(Q)} does not exist. ${(0,l.g)(Y,z)} Correct start_\
line and end_line.`;const te=ee.history&&J.nearest(Y,(await P(ee.tree))(Y)),ne=te&&(0,v.C0)(oe,te),le=ne?` Did you mean ${(0,T.hD)(ne)}?`:"",ae=oe.root===""?"the repository's root":(0,T.hD)(oe.root);return`\
The path ${(0,T.hD)(Y)} does not exist in the code that was scanned.${le} Correct it (paths start from ${ae}, and letter case counts), or remove the row.`}async function x(Q,{side:oe,change:ee}){const{
citation:J,before:Y}=Q,{symbol:K=""}=J,z=await a(Q,oe);if(z===null)return null;const te=ee&&Y?.citation.symbol===K&&await a(Y,ee.base);return{rule:"citation/symbol-absent",message:`The symbol ${(0,T.hD)(
K)} is not named anywhere in ${(0,T.hD)(z)}. Correct the symbol or the path.`,pointer:`${J.pointer}/symbol`,fault:{item:M(J).fault?.item??"",part:"symbol"},inherited:!!te}}async function a({citation:Q,
source:oe,status:ee},J){const Y=async(z,te)=>z.kind(te)==="file"&&!await(0,f.mentionsSymbol)(z,te,Q.symbol??"");if(oe&&await Y((await(0,b.yv)(oe,J)).tree,oe.place.path))return oe.place.path;const K=(0,d.
k)(ee)&&ee.now.kind==="path"?ee.now.path:null;return K!==null&&await Y(J.tree,K)?K:null}function p(Q,oe,{entries:ee,removed:J}){const Y=ee.filter(({status:ne})=>(0,m.cd)(ne)),K=[...J,...Y.flatMap(ne=>ne.
before??[])].filter(({citation:ne,atHead:le})=>ne.id!==null&&(0,m.cd)(le));if(K.length===0)return[];const z=(0,r.$z)((0,y.RO)(Q.data,"claims"),({value:ne})=>ne.statement),te=new Set([...ee.filter(ne=>ne.
isReaffirmed),...Y].map(({citation:ne})=>ne.id));return K.flatMap(ne=>(0,v.yk)(oe,ne.citation).flatMap(le=>{const ae=le.collection==="claims"?z.get(le.value.statement)?.pop():void 0;if(!ae||ae.value.evidence?.
some(Ee=>te.has(Ee)))return[];const[se,ue]=[[(0,w.i)(Q.data,ae)],(0,m.L8)(ne.atHead)],fe=`${(0,$.uQ)(ne,ne.atHead)} This change keeps the claim and removes that citation.`;return[{rule:"citation/reaff\
irmed",message:`${(0,$.SR)(t(se,1),ne,"past")} ${fe} Check that the claim is still true.`,detail:fe,pointer:(0,y.rq)(ae),statements:se,inherited:!1,...ue&&{cited:ue},fault:{item:ae.value.statement,part:"\
reaffirmed"}}]}))}var c=e(45255);async function U({records:Q,entries:oe},{change:ee}){const{path:J,revision:Y}=Q.document,{history:K}=Q.side;if(K===null||Y===null)return[];const z=`\`evidence-check ref\
resh ${(0,T.r7)(J)}\``,te=(fe,Ee,we,Re)=>({rule:fe,message:Ee,pointer:"/source/revision",fault:{item:"source",part:we},inherited:Re});if(Q.isLocked){const fe=ee&&oe.find(W);if(!fe)return[];const Ee=`T\
his change cites ${(0,$.bz)(fe)}, and the lock does not say what that means. Once the code has moved, a squash or a rebase would lose it. Run ${z}, and commit the lock.`;return[te("package/unpinned",Ee,
"lock",!1)]}const[ne,le]=await Promise.all([K.commit(Y),ee?.before&&(0,c.M)(v.F6.documentOf(ee.before),ee.base)]),ae=le?.document.revision===Y&&!le.isLocked,se=[];if(ne===null){const fe=`The repositor\
y has no commit ${(0,T.hD)(Y)}, as after a squash or a rebase, so each citation is read in the commit that wrote its row. Run ${z} to record a commit that exists, and a lock.`;se.push(te("package/revi\
sion-unknown",fe,Y,ae))}const ue=oe.length>0&&ee?.base.tree.commit;if(ue&&!ae&&!(ne?.commit&&await K.isAncestor(ne.commit,ue))){const fe=`The package has no current lock, and the commit that it descri\
bes, ${(0,T.hD)(Y.slice(0,12))}, is not on the target branch. A squash or a rebase would lose what its paths and lines mean. Run ${z}, and commit the lock.`;se.push(te("package/unpinned",fe,Y,!1))}return se}
const W=({citation:Q,pin:oe,before:ee,status:J})=>oe===null&&(Q.target.kind==="code"||J.state==="moved")&&ee?.citation.written!==Q.written;var B=e(30935);const L={pointer:"/source/revision",reason:"Ou\
tside a git repository the revision cannot be read, so citations were held against the files as they are."};async function k(Q,oe){const{side:ee,change:J,isAudit:Y}=oe,K=await(0,O.X)(Q,v.F6,oe),{records:z,
entries:te}=K,[ne,le,ae]=await Promise.all([H(Q,oe),U(K,oe),new S.a8(K,await D(Q,oe),oe).reaffirmed()]),se=J?.before?p(Q,J.before,K):[],ue=J||Y?await(0,I.v)(Q,K,ee,J?.base.tree):null,fe=Y&&await(0,R.hy)(
Q,ee),Ee=ee.history===null&&!z.isLocked&&te.length>0;return{problems:[(0,B.B)(Q,oe),le,ne.flatMap(we=>we.problems),ae,se,ue?.problems??[]].flat(),unchecked:[Ee?[L]:[],te.some(we=>we.isCutOff)?[$.Lr]:[],
ne.flatMap(we=>we.unchecked)].flat(),notes:[...q(te),...fe&&fe.commits_ago!==0?[fe.sentence]:[],...ue?.notes??[]]}}async function H(Q,oe){const[ee,J]=await Promise.all([(0,O.X)(Q,v.F6,oe),D(Q,oe)]),[Y,
K]=await Promise.all([new S.a8(ee,J,oe).each(),Promise.all(ee.entries.map(z=>z.citation.symbol===void 0?null:x(z,oe)))]);return Y.map((z,te)=>K[te]?{...z,problems:[...z.problems,K[te]]}:z)}function X({
data:Q}){const oe=[];function ee(J,Y,K){const z=`${(0,T.hS)(Y,K)} ${Y===1?"was":"were"} not looked up, since this command reads no other file.`;Y>0&&oe.push({pointer:`/${J}`,reason:z})}for(const J of y.
eb){let Y=0;for(const K of Q.keyed)K.collection===J&&K.path!==null&&Y++;ee(J,Y,"repository path")}return ee("evidence",Q.document.evidence?.length??0,"citation"),{problems:[],unchecked:oe}}function q(Q){
function oe(ee,J,Y){const K=Q.filter(({citation:te})=>te.id===null===ee),z=K.filter(({status:te})=>te.state==="stale").length;return z===0?[]:[`${(0,T.zD)(z)} of ${(0,T.hS)(K.length,J)} ${z===1?"is":"\
are"} ${Y}.`]}return[...oe(!1,"citation","stale"),...oe(!0,"repository path","gone")]}}),76268:(function(N,_,e){"use strict";e.d(_,{Gd:function(){return S},YT:function(){return O},yl:function(){return $}});
const O={name:"judgment-pack"},S={name:"judgment-cases"},$={name:"judgment-project"}}),91672:(function(N,_,e){"use strict";e.d(_,{Od:function(){return T},xZ:function(){return $},yQ:function(){return S}});
var O=e(82771);const S={name:"markdown"},$=R=>!O.kH.test(R)&&(O.N0.test(R)||O.yM.test(R)||!O.gv.test(R));function T(R,I,v){if(v.settings.markdown||v.isGiven(R))return"all";const y=O.N0.test(R);return!y&&
O.kN.test(I.split(`
`,O.o1).join(`
`))?"none":(y||O.yM.test(R)||O.oT.test(R)&&!O.q7.test(R))&&!O.q0.test(R)?"all":"links"}}),82771:(function(N,_,e){"use strict";e.d(_,{AL:function(){return u},DH:function(){return P},Lq:function(){return a},
N0:function(){return b},T4:function(){return D},UH:function(){return E},Wj:function(){return o},ZE:function(){return M},ZF:function(){return s},fI:function(){return x},gv:function(){return i},h5:function(){
return y},iL:function(){return n},kH:function(){return w},kN:function(){return g},n6:function(){return A},o1:function(){return h},oT:function(){return m},q0:function(){return r},q7:function(){return l},
uC:function(){return C},uq:function(){return j},yM:function(){return d}});const O=p=>`(?:${p.trim().split(/\s+/).join("|")})`,S=p=>new RegExp(p,"i"),$=p=>`(?:^|/)${O(p)}/`,T=p=>`(?:^|/)${O(p)}(?:\\.[^/\
]*)?$`,R=p=>`(?<![a-z0-9])${O(p)}(?![a-z0-9])`,I=p=>S(`.\\.${O(p)}$`),v=(...p)=>S(p.join("|")),y=/\.(?:md|mdx|mdc|markdown)$|(?:^|\/)\.(?:cursor|windsurf|cline)rules$/i,b=v(T("agents? claude gemini sk\
ill copilot-instructions \\.(?:cursor|windsurf|cline)rules"),$(`skills \\.clinerules \\.kiro/steering \\.github/(?:instructions|prompts|agents|chatmodes)
    \\.(?:claude|cursor|agents?|codex|gemini|opencode|windsurf|roo|amazonq|continue|augment|kilocode|trae)/(?:rules[\\w-]*|commands?|agents?|prompts|workflows)`)),m=v(T(`readme(?:[-_][\\w-]+)? architec\
ture contributing development developing developers? hacking testing security install
    installation building setup usage quick[-_]?start getting[-_]started releasing maintaining conventions
    style[-_]?guide guidelines troubleshooting onboarding deployment configuration faq`),`^(?!\\.(?!github/))(?:.*/)?${O("docs? documentation")}/`,$("[^/]*wiki")),f="(?<!\\d)(?:19|20)\\d\\d(?:[-_./]\\d\\d[\
-_./]\\d\\d|[-/][01]\\d|[01]\\d[0-3]\\d)(?!\\d)",i=v(R(`change-?logs? changesets? release[-_\\x20]?notes migrations? migrating upgrading upgrade[-_]guide
    plans? planning specs?(?!(?<=(?:^|/)spec)\\.md$) adrs? rfcs? decisions? proposals? prds? audits? reports?
    post-?mortems? retros? retrospectives? investigations? hand-?offs? archived? archives`),T("changes history news releases upgrade"),$("_?posts blogs? news releases old drafts? thoughts journal meet\
ings? versioned_docs v?\\d+\\.[\\dx.]+"),f),l=v(R("roadmaps? todos? backlog research analysis deprecated legacy"),T("[^/]*[-_]summary"),$("reviews history designs? tasks issues tickets bugs bug-?fixes\
 incidents brainstorms")),r=S($("templates?")),d=S(`^${O("src lib libs app apps packages crates internal pkg cmd services modules")}/(?:(?!${O("docs? specs? plans? adrs? rfcs? archived?")}/)[^/\\d]+/)+\
readme\\.md$`),g=/^[ >*_|-]{0,8}(?:date|status)[*_]{0,2} ?:/im,h=15,w=S($(`_*fixtures?_* test[-_]?data __snapshots__ golden evals?/files vendor vendored third[-_]?party
    node_modules site-packages`)),n=v($("examples? samples? demos? templates?"),w.source,`${f}[^/]*/`),A=I(`py pyi [cm]?[jt]s [jt]sx vue svelte astro go rs java kts? scala groovy cs fs swift
  mm? [ch] cc [ch]pp [ch]xx rb rake php sh bash zsh ps1 lua dart exs? erl hs ml clj zig jl r pl sql proto tf s?css`),u=I("jsonc? ya?ml toml hcl"),s=I(`png jpe?g gif webp avif ico icns svg pdf mp[34] m\
ov webm wav ogg woff2? [ot]tf eot
  zip t?gz bz2 xz br jar wasm bin exe dll so dylib db sqlite parquet onnx`),P=S(`^${O(`main index app application server client cli lib mod init __init__ __main__ setup config settings utils?
    helpers? types constants models? views routes? schema page layout handler middleware tests? conftest example demo
    script run build install foo bar file styles? readme agents claude gemini skill contributing changelog license
    todo plan notes spec tasks design requirements`)}\\.\\w+$`),C=S(`^${O(`src source lib libs app apps bin cmd pkg internal packages dist build out target tmp temp logs? data docs?
    tests? __tests__ specs? e2e fixtures examples? scripts tools utils config public static assets images templates
    components pages views routes models services controllers helpers api types vendor node_modules tasks plans agents commands skills hooks rules references plugins`)}$`),j=/^\.[^/.][^/]*(?:\/[^/]+)?$/,
o=(p=>S(`\\b${O(p).replaceAll("~"," ")}(?!\\w)`))(`no~longer formerly former previously originally historically in~the~past prior~to
  (?:we|it|they|this)~used~to used~to~(?:be|live|have|hold|contain|exist) removed deleted renamed moved lived
  replace[sd] superseded deprecated obsolete retired was were
  e\\.g\\.? example examples\\**: for~instance hypothetical imagine suppose`),D=/^[\s>]*(?:[-*+]|\d+[.)])\s+\[[ xX]\]|[\u274c\u2610\u2611]|~~\S/,M=S(`^${O(`install i ci add remove update upgrade link unlink pu\
blish pack version audit outdated exec dlx x init
    create why list setup deploy`)}$`),E=/^(?:test|build)$/,x=/^(?:|sh|bash|zsh|fish|shell|shell-?session|console|terminal|powershell|pwsh|cmd|text|txt)$/i,a=/^(?:|text|txt|plain|plaintext|tree|sh|bash|shell|console|md|markdown)$/i}),
37799:(function(N,_,e){"use strict";e.d(_,{hR:function(){return j},FD:function(){return t},vq:function(){return D},KJ:function(){return o}});var O=e(31980);const $={name:"evidence-package",patterns:["\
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
age"],prompt:{name:"package",usualPath:".evidence/system.json",takesScanJobs:!0},recognise:M=>(0,O.Gv)(M)&&typeof M.schema=="string"&&M.schema.startsWith("1adk.evidence-package/"),reader:async()=>(await Promise.
resolve().then(e.bind(e,11010))).reader},T={"anchor/moved":{level:"notice",summary:"An anchor's exact text is now elsewhere: in its file, in the file's rename, or in another file.",headline:["anchor m\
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
A finding was dismissed with `--until 2026-06-30`, and it is July.",remedy:"Fix the finding, or run `evidence-check dismiss ID` again with a later `--until`."}},R=(M,E)=>(0,O.Gv)(M)&&typeof M.schema==
"string"&&M.schema.startsWith(E),I={name:"findings",patterns:["**/*.findings.json"],suffix:".findings.json",rules:T,tools:["items","refresh","prompt","score","page","sourceName","importSarif","exportS\
arif"],prompt:{name:"findings",usualPath:".evidence/audit.findings.json"},recognise:M=>R(M,"evidence-check.findings/"),verifyScan:async(...M)=>(await Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.
e(928),e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,90539))).verifyScan(...M),reader:async()=>(await Promise.all([e.e(880),e.e(75),e.e(469)]).then(e.bind(e,75183))).reader},
v={name:"taxonomy",patterns:[],rules:{},recognise:M=>R(M,"evidence-check.taxonomy/"),reader:async()=>(await Promise.all([e.e(880),e.e(75),e.e(469)]).then(e.bind(e,79517))).reader};var y=e(76268);const b={
"pack/unsupported-extension":{level:"warning",summary:"A pack requires an extension that is not in `supported_extensions`.",headline:["required extension unsupported","required extensions unsupported"],
reason:"The extension may be the part that decides, so the pack is readable but cannot be fully interpreted.",example:"`metadata.requiredExtensions` holds `com.example.dual-control`, and the settings \
list no extension.",remedy:"If your runtime supports it, add its name to `supported_extensions` in `.github/evidence-check.json`."},"pack/version-unchanged":{level:"warning",summary:"A pack's content \
changed and its `version` did not.",headline:["pack changed under the same version","packs changed under the same version"],reason:"A recorded decision names the version that made it. Two packs under \
one version make that record ambiguous.",example:'A threshold moves from `"100"` to `"150"`, and `version` stays `1.0.0`.',remedy:"Raise `version`, and any `expectedVersion` that pins it in `jpack.jso\
n`."},"pack/decision-changed":{level:"warning",summary:"Some input gets a different disposition than at the base.",headline:["pack decides differently","packs decide differently"],section:"decision",reason:"\
One character can change who is approved, and a text diff does not show for whom.",example:'`less-than` becomes `less-than-or-equal`, so an amount of exactly `"100"` is now approved.',remedy:"If that \
is intended, keep the reported input as a case; the warning stays, for the reviewer. If not, undo the edit. `evidence-check evaluate PACK --facts FILE` replays the input."}},m={"case/mismatch":{level:"\
error",summary:"The pack gives a case a different result than it expects.",headline:["case fails","cases fail"],reason:"Cases are a pack's regression tests: either the pack or the expectation is wrong\
.",example:"A case expects the outcome `refund`, and the pack gives `unresolved` with the reason `conflict`.",remedy:"Correct the pack, or the case's expectation if the new result is intended."},"case\
/illegal":{level:"error",summary:"A case expects a disposition that its pack could never give.",headline:["expectation is illegal","expectations are illegal"],reason:"No evaluator can give that dispos\
ition for any input, so the case tests nothing.",example:"`outcomeId` names no outcome of the pack, or `handoff.triggeredBy` holds a reason that `reasons` lacks.",remedy:"Correct `expectedDisposition`\
. `evidence-check evaluate PACK --facts FILE` prints the one that the pack gives."},"case/frozen":{level:"warning",summary:"The rows of a manifest changed and its `suiteVersion` did not.",headline:["f\
rozen suite changed","frozen suites changed"],section:"decision",reason:"A claim to have passed a suite names its version, so one version must always mean the same rows.",example:"A row is added to `e\
valuation/manifest.json`, and `suiteVersion` stays `2027-01`.",remedy:"Give the suite a new `suiteVersion`, or restore the rows."},"case/uncovered":{level:"notice",summary:"The cases of a pack miss on\
e of its rules, exceptions or outcomes, or no row names a fixture.",headline:["item has no case","items have no case"],reason:"What no case reaches can be edited or broken without any case failing.",example:"\
No case makes the condition of the rule `late-return` true.",remedy:"Add a case that reaches it, or remove it if nothing can."}},f={"pack/version-pin":{level:"error",summary:"`jpack.json` pins a pack \
to a version that the pack does not have.",headline:["version pin broken","version pins broken"],reason:"The pin says which revision the project was reviewed with.",example:"`expectedVersion` is `1.0.\
0`, and the pack is now at `1.1.0`.",remedy:"Set `expectedVersion` to the pack's `version`, or restore the pinned revision of the pack."}},i={...y.YT,patterns:["**/*.pack.json"],suffix:".pack.json",rules:b,
tools:["evaluate"],recognise:M=>(0,O.Gv)(M)&&"specVersion"in M&&["decision","outcomes","rules"].some(E=>E in M),reader:async()=>(await e.e(703).then(e.bind(e,56920))).reader},l={...y.Gd,patterns:["**/\
*.matrix.json","**/evaluation/manifest.json"],suffix:".matrix.json",rules:m,recognise:M=>(0,O.Gv)(M)&&Array.isArray(M.cases)&&("matrixVersion"in M||M.cases.some(E=>(0,O.Gv)(E)&&"facts"in E)),reader:async()=>(await e.
e(703).then(e.bind(e,4784))).reader},r={...y.yl,patterns:["**/jpack.json"],rules:f,recognise:M=>(0,O.Gv)(M)&&"configVersion"in M&&"packs"in M,reader:async()=>(await e.e(703).then(e.bind(e,33960))).reader};
var d=e(91672);const g={"mention/broken":{level:"warning",section:"doubt",summary:"A Markdown document mentions a file, folder, script or name that was there and is gone.",headline:["mention broken","\
mentions broken"],reason:"People and coding agents act on what a README or an AGENTS.md says.",example:"A pull request moves `src/pay.py`, and AGENTS.md still says that payments are there.",remedy:"Co\
rrect the line. For a renamed file or folder, `evidence-check refresh FILE.md` does it."}};var h=e(82771);const w=async M=>(await M.prosePaths(d.yQ)).length>0,n={...d.yQ,patterns:[],rules:g,tools:["it\
ems","refresh"],recognise:()=>!1,prose:{isFileName:M=>h.h5.test(M),patternsIn:M=>M.markdown,isChosenByDefault:d.xZ,concerned:async M=>await w(M.head)?(await Promise.all([e.e(713),e.e(764)]).then(e.bind(
e,46743))).concerned(M):[],hasStatements:async M=>await w(M)&&(await Promise.all([e.e(713),e.e(764)]).then(e.bind(e,29030))).hasMentions(M)},reader:async()=>(await Promise.all([e.e(865),e.e(825),e.e(295),
e.e(713),e.e(832),e.e(241)]).then(e.bind(e,24056))).reader},u={name:"qa-state",patterns:["**/*.qa.json"],suffix:".qa.json",rules:{"qa/verdict":{level:"error",summary:"A QA state's verdict does not fol\
low from its status, findings and preflight.",headline:["QA verdict contradicted","QA verdicts contradicted"],reason:"The verdict is derived from the findings. One that contradicts them did not come f\
rom this review.",example:'`"verdict": "pass"` beside an objective finding against a required criterion.',remedy:"Fetch the state again, or set the verdict that the message gives."},"qa/verdict-change\
d":{level:"warning",summary:"The state of one version of a task failed at the base, and now passes.",headline:["QA verdict changed","QA verdicts changed"],section:"decision",reason:"The task is as it \
was, so the pass comes from an edit of the state, or from a narrower or luckier review.",example:"`verdict` goes from `fail` to `pass`, while `task_id` and `task_version_id` stay.",remedy:"Restore the\
 state, or correct the task and commit the review of its new version."},"qa/count":{level:"error",summary:"`judgment_call_count` is not the number of legal-judgment findings in the sections.",headline:[
"QA count wrong","QA counts wrong"],reason:"Judgment calls never change the verdict, so the count is how a reader learns of them.",example:'`"judgment_call_count": 0` beside a finding with `"basis": "\
legal_judgment"`.',remedy:"Fetch the state again, or set the count that the message gives."},"qa/score":{level:"error",summary:"A step of a QA score's arithmetic does not follow from the one before it\
.",headline:["QA score step wrong","QA score steps wrong"],reason:"The score carries its own derivation so that it can be checked. How high it is never matters here.",example:'`"score": 90` in a dimen\
sion with `"severity_earned": 2` and `"severity_total": 3`.',remedy:"Fetch the state again, or set the value that the message gives."},"qa/unreliable":{level:"warning",summary:"A QA state comes from a\
n outdated policy, a failed run, or a run that met a tooling fault.",headline:["QA result unreliable","QA results unreliable"],reason:"The review may have missed what a sound run would find.",example:'\
`"policy_outdated": true`',remedy:"Run the review again and commit its state."}},recognise:M=>(0,O.Gv)(M)&&("task_version_id"in M||"task_key"in M&&"status"in M),reader:async()=>(await e.e(944).then(e.
bind(e,37254))).reader};var s=e(47720);const P={"record/unwitnessed-quote":{level:"error",summary:"A defect's quote is in none of the observations that it cites, on the quote's channel.",headline:["qu\
ote unwitnessed","quotes unwitnessed"],reason:"The quote is the evidence for the defect. One that was never observed may have been made up.",example:'The quote `"total": 0` on `response-body`, where t\
he canonical body reads `{"total":0}`.',remedy:"Copy the quote exactly from the channel, or cite the observation that holds it."},"record/unscored":{level:"error",summary:"A judge's score is null.",headline:[
"criterion unscored","criteria unscored"],reason:"A null score records a judge that failed, which makes the whole run invalid.",example:'`{ "rubricId": "R-001", "criterionId": "RC-001", "score": null,\
 "note": null }`',remedy:"Run the judge again and seal a new record."},"record/value-domain":{level:"error",summary:"A record holds an unsafe integer, a number that overflows or a lone surrogate.",headline:[
"value with no canonical form","values with no canonical form"],reason:"Readers disagree about such a value, so they would disagree about the digest of the record.",example:'`"orderId": 90071992547409\
93` in a response body.',remedy:"Write the number as a string, or complete or remove the surrogate."},"record/encoding":{level:"warning",summary:"A record is saved with a byte order mark or as UTF-16.",
headline:["record not plain UTF-8","records not plain UTF-8"],reason:"It is read here, but the format's own tools refuse it.",example:"A record written with `>` in Windows PowerShell 5.",remedy:"Save \
it as UTF-8 with no byte order mark."},"record/lineage":{level:"error",summary:"A revision's count or version does not follow from its parent, or differing records claim one parent.",headline:["lineag\
e fault","lineage faults"],reason:"A sealed record is corrected by a chain of revisions. With a gap or a fork, nobody can tell which counts.",example:'`"revisionCount": 3` in a record whose parent has\
 `"revisionCount": 0`.',remedy:"Set `parentDigest` to the canonical digest of the latest revision, and `revisionCount` to its count plus 1."},"record/digest-mismatch":{level:"error",summary:"Neither t\
he bytes nor the canonical form of a public artifact have the digest that the record gives.",headline:["artifact digest mismatch","artifact digest mismatches"],reason:"The file is not the one that the\
 run was sealed with.",example:"A line is added to `actions.jsonl` after the run.",remedy:"Restore the artifact, or run the evaluation again and commit the record with its artifacts."},"record/unresol\
ved":{level:"warning",summary:"The parent of a revision, or a public artifact, is not in the repository.",headline:["reference unresolved","references unresolved"],reason:"Its digest could not be chec\
ked. The record may still be sound.",example:"A record names `runs/7/actions.jsonl`, and `runs/` is ignored by git.",remedy:"Commit the file, or name the folder that the paths start from in the settin\
g `roots`."},"record/disposition":{level:"warning",summary:"An oracle is held or violated with no observation, or its disposition contradicts the record's defects.",headline:["disposition unsupported",
"dispositions unsupported"],reason:"A disposition is a claim about the observations, and should agree with the findings drawn from them.",example:'`O-001` is `held`, and the defect `F-001` has `"oracl\
eId": "O-001"`.',remedy:"Cite the observations, and correct the disposition or the finding."},"record/incomplete":{level:"warning",summary:"A record says that its evidence is incomplete, or that its r\
un is invalid.",headline:["run incomplete","runs incomplete"],reason:"Evidence against its conclusions may be missing.",example:'`"reportedIncomplete": true`',remedy:"Remove the cause and run the eval\
uation again."},"record/verdict-changed":{level:"warning",summary:"The record of one run and trial now gives a better recommendation than at the base.",headline:["verdict changed","verdicts changed"],
section:"decision",reason:"One run has one result. A better one without a new run was written by someone, not observed.",example:"`evaluatorRecommendation` goes from `FAIL` to `PASS`, while `runId` an\
d `trialIndex` stay.",remedy:"Restore the verdict, or run the evaluation again and commit its record under the new `runId`."},"record/resealed":{level:"notice",summary:"The record of one run and trial\
 was rewritten in place, with no lineage.",headline:["record resealed","records resealed"],section:"decision",reason:"The record no longer shows that an earlier version said something else.",example:"\
A finding's severity is lowered, while `runId` stays and `parentDigest` is null.",remedy:"Give a new run its own `runId`. For a correction, set `parentDigest` and `revisionCount`."}},C={...s.Ox,patterns:[
"**/*run-record*.json"],rules:P,recognise:M=>(0,O.Gv)(M)&&("sealedBriefDigest"in M||"oracleDispositions"in M),reader:async()=>(await e.e(413).then(e.bind(e,27861))).reader},j=[$,I,v,C,u,i,l,r,n],t=j.flatMap(
M=>M.prose?{format:M,prose:M.prose}:[]),o=M=>t.find(({prose:E})=>E.isFileName(M))?.format??null;function D({name:M}){const E=j.find(x=>x.name===M);if(!E)throw new Error(`No format is named ${M}.`);return E}}),
47720:(function(N,_,e){"use strict";e.d(_,{AZ:function(){return $},Cv:function(){return y},Ox:function(){return O},bm:function(){return T},g4:function(){return v},gv:function(){return S},xR:function(){
return I},zJ:function(){return R}});const O={name:"sealed-run-record"},S="record",$=b=>`findingId:${b.findingId}`,T=b=>`observationId:${b.observationId}`,R=b=>`oracleId:${b.oracleId}`,I=b=>`${b.rubricId}\
/${b.criterionId}`,v=b=>`criterion:${I(b)}`;function y(b,m,f){return{pointer:b,fault:{item:m,part:f},...m!==S&&{identity:m}}}}),91760:(function(N,_,e){"use strict";e.d(_,{Q:function(){return $}});var O=e(
58500),S=e.n(O);function $(T){let R=null,I=Promise.resolve();async function v(y){await I,await(0,O.setImmediate)(),R=null;const b=T([...y]);return I=Promise.allSettled([b]).then(()=>{}),b}return y=>{const b=(R?.
keys??new Set).add(y);return R??={keys:b,loaded:v(b)},R.loaded.then(m=>m(y))}}}),23967:(function(N,_,e){"use strict";e.d(_,{gE:function(){return m},ov:function(){return i},z1:function(){return T}});var O=e(
56916),S=e(34428);const $=new Map([["40000","directory"],["040000","directory"],["120000","symlink"],["160000","submodule"]]),T=l=>$.get(l)??"file",R=/^(?:\.\.?|\.git)?$|\//i,I={kind:"missing",id:"",tree:null};
function v(l,r){const d=new Map;for(let g=0;g<l.length;){const h=l.indexOf(0,g);if(h<0)break;const w=l.toString("utf8",g,h),n=w.indexOf(" "),A=w.slice(n+1);if(g=h+1+r,R.test(A))continue;const u=T(w.slice(
0,n));d.set(A,{kind:u,id:l.toString("hex",h+1,g),tree:null})}return d}function y(l){const r=[],d=[["",l]];for(const[g,h]of d)for(const[w,n]of h)n.tree?d.push([`${g}${w}/`,n.tree]):n.kind!=="submodule"&&
r.push(g+w);return r.sort()}const b=new WeakMap;function m(l,r){const d=[],g=(h,w,n)=>{if(!(!w||w===n))for(const[A,u]of w){const s=n?.get(A);u.tree?g(`${h}${A}/`,u.tree,s?.tree):u.kind!==s?.kind&&d.push(
h+A)}};return g("",b.get(l),b.get(r)),g("",b.get(r),b.get(l)),d}function f(l,r,d){const g={kind:"directory",id:"",tree:r},h=(u,s)=>u.tree?u.tree.get(s)??I:u.kind==="file"||s===".."?I:{...u,id:""},w=(0,O.
HK)(u=>u===""?g:u.split("/").reduce(h,g)),n=(0,O.HK)(u=>u===""?g:u.startsWith("/")?I:h(w((0,S.yS)(u)),(0,S.bV)(u))),A={commit:l,store:d,paths:(0,O.Oo)(async()=>y(r)),kind:u=>n(u).kind,blobId(u){const{
kind:s,id:P}=n(u);return s==="file"?P:null},async read(u){const{kind:s,id:P}=n(u);return s==="file"?d.blob(P):{unreadable:s}}};return b.set(A,r),A}function i(l){const r=(0,O.HK)(async h=>{const w=v(await l.
tree(h),h.length/2),n=[...w.values()].filter(A=>A.kind==="directory");return await Promise.all(n.map(async A=>{A.tree=await r(A.id)})),w}),d=new Map,g=({id:h,tree:w})=>(0,O.kY)(d,h,()=>r(w).then(n=>f(
h,n,l)));return async h=>{const w=d.get(h);if(w)return w;const n=await l.commit(h);return n&&g(n)}}}),62637:(function(N,_,e){"use strict";e.d(_,{W:function(){return S}});var O=e(1648);async function S($,T,R,I){
const{status:v,stdout:y}=await(0,O.Ii)($,["rev-list","--boundary",I,`^${R}`,"--"]),b=y.toString().split(`
`).filter(Boolean),m=b.filter(i=>!i.startsWith("-")),f=T.has(R)&&m.length>0&&!b.includes(`-${R}`);return v!==0||f||m.some(i=>T.has(i))?null:m.length}}),90920:(function(N,_,e){"use strict";e.d(_,{m:function(){
return r}});var O=e(73024),S=e.n(O),$=e(76760),T=e.n($),R=e(56916),I=e(93957),v=e(16738),y=e(34428),b=e(32682);const m=/^\.git$/i,f=O.constants.O_RDONLY|(O.constants.O_NOFOLLOW??0)|(O.constants.O_NONBLOCK??
0);function i(g){return g.isFile()?"file":g.isDirectory()?"directory":g.isSymbolicLink()?"symlink":"missing"}function l(g,h){const{code:w}=h;return new I.z(`Cannot read ${(0,b.hD)(g||".")} (${w}). Che\
ck that it exists and that you may read it.`)}class r{root;options;listingOf=(0,R.HK)(h=>this.list(h));rawNamesIn=(0,R.HK)(h=>new Map((0,O.readdirSync)(this.locate(h),"buffer").map(w=>[String(w),w])));folderAt=(0,R.
HK)(h=>this.walkTo(h));namesOnDisk=new Map;trackedNames=new Map;constructor(h,w){this.root=h,this.options=w}kind(h){if(h==="")return"directory";if(h.startsWith("/"))return"missing";const w=d(this.folderAt(
(0,y.yS)(h)),(0,y.bV)(h));return w==="directory"?this.folderAt(h).kind:w}children(h){return[...this.folderAt(h).listing?.keys()??[]].map(n=>(0,y.cm)(h,n))}trackedPath(h){return h.split("/").reduce((w,n)=>(this.
folderAt(w),(0,y.cm)(w,this.trackedNames.get((0,y.cm)(w,n))??n)),"")}pathOnDisk(h){return h===""||this.namesOnDisk.size===0?h:(0,y.cm)(this.pathOnDisk((0,y.yS)(h)),this.namesOnDisk.get(h)??(0,y.bV)(h))}read(h){
const w=this.kind(h);if(w!=="file")return{unreadable:w};let n;try{n=(0,O.openSync)(this.locate(h),f);const A=(0,O.fstatSync)(n);return A.isFile()?A.size>v.g?{unreadable:"too-large"}:{bytes:(0,O.readFileSync)(
n)}:{unreadable:"missing"}}catch(A){throw l(h,A)}finally{n!==void 0&&(0,O.closeSync)(n)}}locate(h){if(!h.includes("\uFFFD"))return(0,$.join)(this.root,this.pathOnDisk(h));const w=(0,y.bV)(h),n=(0,y.yS)(
h),A=this.rawNamesIn(n).get(w)??Buffer.from(w);return Buffer.concat([Buffer.from(this.locate(n)),Buffer.from($.sep),A])}list(h){const w=this.entriesOf(h);for(const[n,A]of[...w]){const u=this.options.trackedAs?.(
(0,y.cm)(h,n));u===void 0||w.has((0,y.bV)(u))||(w.delete(n),w.set((0,y.bV)(u),A),this.namesOnDisk.set((0,y.cm)(h,(0,y.bV)(u)),n),this.trackedNames.set((0,y.cm)(h,n),(0,y.bV)(u)))}return w}entriesOf(h){
try{const w=(0,O.readdirSync)(this.locate(h),{withFileTypes:!0}),n=A=>process.platform==="darwin"?A.name.normalize():A.name;return new Map(w.map(A=>[n(A),i(A)]))}catch(w){throw l(h,w)}}walkTo(h){const w={
kind:"directory",path:"",listing:this.listingOf("")};return h===""?w:h.split("/").reduce((n,A)=>this.enter(n,A),w)}enter(h,w){const n=d(h,w);if(n!=="directory")return{kind:n,path:"",listing:null};const A=(0,y.
cm)(h.path,w),u=this.listingOf(A);return this.options.isSubmodule(A,u)?{kind:"submodule",path:A,listing:null}:{kind:n,path:A,listing:u}}}function d(g,h){return g.kind==="file"||h===".."||m.test(h)?"mi\
ssing":g.listing?g.listing.get(h)??"missing":g.kind}}),20689:(function(N,_,e){"use strict";e.d(_,{D:function(){return R}});var O=e(76760),S=e.n(O),$=e(56916),T=e(90920);function R(y){const b=new T.m((0,O.
resolve)(y),{isSubmodule:(m,f)=>f.get(".git")==="file"});return{commit:null,paths:(0,$.Oo)(async()=>I(b)),kind:m=>b.kind(m),blobId:()=>null,read:async m=>b.read(m)}}function I(y){const b=[],m=[""];for(const f of m)
for(const i of y.children(f)){const l=v(y,i);l==="directory"?m.push(i):(l==="file"||l==="symlink")&&b.push(i)}return b.sort()}function v(y,b){try{return y.kind(b)}catch{return null}}}),3112:(function(N,_,e){
"use strict";e.d(_,{A:function(){return t},o:function(){return o}});var O=e(56916),S=e(61015),$=e(73024),T=e(48161),R=e(76760),I=e(20835),v=e(91760),y=e(1648),b=e(76059);const m=["diff","--no-index","\
--no-color","--no-ext-diff","--no-textconv","--no-renames","--no-prefix"],f=["-U0","--text","--inter-hunk-context=0","--diff-algorithm=myers"],i=/^diff --git a\/(\d+) /,l=/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/,
r=80,d=10,g=43,h=45,w=M=>M===""||M.endsWith(`
`)?M:`${M}
`;function n(M){const E=new Map;let x=[];for(let a=0;a<M.length;a=M.indexOf(d,a)+1||M.length){if(M[a]===g||M[a]===h)continue;const p=M.toString("latin1",a,a+r),c=i.exec(p);c&&(x=[],E.set(Number(c[1]),
x));const[,U,W=1,B,L=1]=l.exec(p)??[];U!==void 0&&x.push({oldStart:Number(U),oldCount:Number(W),newStart:Number(B),newCount:Number(L)})}return E}const A=M=>({GIT_DIR:M,GIT_CONFIG_GLOBAL:M,XDG_CONFIG_HOME:M,
GIT_CONFIG_NOSYSTEM:"1",GIT_ATTR_NOSYSTEM:"1",GIT_CONFIG_COUNT:"0",GIT_CONFIG_PARAMETERS:""});async function u(M){const E=(0,b.lP)((0,T.tmpdir)());try{for(const U of["a","b"])(0,$.mkdirSync)((0,R.join)(
E,U));for(const[U,{before:W,after:B}]of M.entries())(0,$.writeFileSync)((0,R.join)(E,"a",String(U)),(0,I.ZJ)(w(W))),(0,$.writeFileSync)((0,R.join)(E,"b",String(U)),(0,I.ZJ)(w(B)));const x=[...m,...f,"\
--","a","b"],{status:a,stdout:p,stderr:c}=await(0,y.Ii)({cwd:E,env:A((0,R.join)(E,"none"))},x);if(a!==0&&(a!==1||p.length===0))throw(0,y.gk)(x,c);return p}catch(x){throw(0,y.b$)(x)?(0,y.xg)(E):x}finally{
(0,b.ZU)(E)}}const s=(0,v.Q)(async M=>{const E=n(await u(M)),x=new Map(M.map((a,p)=>[a,E.get(p)]));return a=>x.get(a)??[]});async function P(M,E){return M===E?[]:s({before:M,after:E})}var C=e(36743);const j=/^[0-9a-f]{4,64}$/i,
t=4;function o(M){const E=(0,O.HK)(M.commit),x=(0,O.HK)(L=>(0,O.HK)(k=>M.lastChange(k,L))),a=(0,O.Oo)(async()=>(await e.e(561).then(e.bind(e,65322))).renameFinder(M.objects,M)),p=(0,O.HK)(L=>(0,O.HK)(
k=>M.changes(k,L))),c=(0,O.HK)(async L=>{if(L.commit===null)return M.headCommit();const k=(await M.objects.peeled(L.commit))?.firstParent;return k?E(k):null}),U=(0,S.r4)(M.objectFormat),W=(0,O.HK)(L=>(0,O.
HK)(async k=>{const H=await L.read(k);return"bytes"in H?(0,C.m)(H.bytes,M.objectFormat):null}));async function B(L,k,H){const X=H.filter(q=>D(q,L,k));return X.length===0?{moved:new Map,complete:!0}:(await a())(
L,k,X)}return{commit:async L=>j.test(L)?E(L.toLowerCase()):null,blob:(0,O.HK)(async L=>U.test(L)?M.objects.blobIfAny(L):null),idOf:async(L,k)=>L.blobId(k)??W(L)(k),lastChange:(L,k)=>x(k)(L),changes:(L,k)=>p(
k)(L),parent:c,isShallowEdge:M.isShallowEdge,isAncestor:async(L,k)=>L===k||M.isAncestor(L,k),countCommits:async(L,k)=>L===k?0:M.countCommits(L,k),renames:B,filesWithout:async(L,{commit:k},H)=>new Set(
k===null?[]:await M.objects.filesWithout(L,k,H)),origin:(0,O.Oo)(M.origin),diffLines:P}}function D(M,E,x){const a=E.kind(M);return(a==="file"||a==="directory")&&x.kind(M)!==a}}),67150:(function(N,_,e){
"use strict";e.d(_,{O:function(){return I},g:function(){return R}});var O=e(16738),S=e(1648);const $=4,T=["--first-parent","-m","--root","--no-renames","--name-only","-z","--format=/%H %P","--stdin"];
async function R(y,b,m){return(0,S.c8)(await(0,S.$Y)(y,["rev-list","--topo-order",`--max-count=${O.F}`,m,"--",b]))}async function I(y,b,m,f){const i=new Map;async function l(g,h){const w=(await f(()=>(0,S.
$Y)(y,["rev-list","--max-count=1",g,"--",h]))).trim();w!==""&&i.set(h,w)}async function r(g,h){const w=new Set(h.length>$?h.filter(u=>!/[\r\n]/.test(u)):[]),n=w.size>0?await f(()=>v(y,g,w)):[],A=h.filter(
u=>!w.has(u));await Promise.all([...n.map(d),...A.map(u=>l(g,u))])}async function d({commit:g,merged:[h,...w],paths:n}){if(h===void 0){for(const C of n)i.set(C,g);return}const A=await f(()=>(0,S.$Y)(y,
["diff-tree","-r","-z","--name-only","--no-renames",h,g])),u=new Set((0,S.c8)(A,"\0")),[s,P]=[n.filter(C=>u.has(C)),n.filter(C=>!u.has(C))];await Promise.all([r(h,P),s.length>0&&d({commit:g,merged:w,paths:s})])}
return await r(b,m),i}function v(y,b,m){return new Promise((f,i)=>{const l=(0,S.BE)(y,["-c","log.diffMerges=separate","-c","log.follow=false","log",...S.yz,...T]),r=new Set(m),d=[];let g="",h="";function w(n){
if(n.startsWith("/")){const[A="",,...u]=n.slice(1).trim().split(" ");d.push({commit:A,merged:u,paths:[]})}else{const A=n.replace(/^\n/,"");r.delete(A)&&d.at(-1)?.paths.push(A)}}l.stdout.setEncoding("u\
tf8").on("data",n=>{const A=(g+n).split("\0");g=A.pop()??"";for(const u of A)w(u);r.size===0&&l.kill()}),l.stderr.on("data",n=>{h+=n}),l.on("error",n=>i((0,S.m3)(n))),l.on("close",n=>{n===0||r.size===
0?f(d.filter(A=>A.paths.length>0)):i((0,S.gk)(["log"],h))}),l.stdin.end((0,S.lv)([b,"--",...m]))})}}),61015:(function(N,_,e){"use strict";e.d(_,{E3:function(){return l},r4:function(){return m},th:function(){
return f},w5:function(){return b}});var O=e(73024),S=e.n(O),$=e(76760),T=e.n($),R=e(93957),I=e(32682),v=e(1648);const y=["rev-parse","--show-object-format","--git-common-dir","--is-inside-work-tree","\
--absolute-git-dir","--show-cdup"];async function b(g){const h=i(g),{status:w,stdout:n,stderr:A}=await(0,v.Ii)({cwd:h},y);if(w!==0){if(A.includes("not a git repository (or any"))return null;throw d(A)??
(0,v.gk)(y,A)}const[u="",s="",P,C="",j=""]=(0,v.c8)(n.toString()),t=P==="true",o=(0,$.resolve)(h,s);return{directory:{cwd:t?(0,$.resolve)(h,j):(0,$.resolve)(C)},hasWorkTree:t,objectFormat:u,objectsDir:(0,$.
join)(o,"objects"),isSparse:(0,O.existsSync)((0,$.join)(C,"info","sparse-checkout")),shallowCommits:l(o),mergeHeads:r((0,$.join)(C,"MERGE_HEAD"))}}function m(g){return g==="sha256"?/^[0-9a-f]{64}$/:/^[0-9a-f]{40}$/}
function f({objectsDir:g}){const h=(0,$.join)(g,"pack");return(0,O.existsSync)(h)&&(0,O.readdirSync)(h).some(w=>w.endsWith(".promisor"))}function i(g){if((0,O.existsSync)(g)&&(0,O.statSync)(g).isDirectory())
return O.realpathSync.native(g);throw new R.z(`There is no folder ${(0,I.hD)(g)}.`)}function l(g){return new Set(r((0,$.join)(g,"shallow")))}function r(g){return(0,O.existsSync)(g)?(0,v.c8)((0,O.readFileSync)(
g,"utf8")):[]}function d(g){const h=/(?:dubious ownership in repository at |unsafe repository \()'(.*)'/.exec(g)?.[1];if(h===void 0)return null;const w=`git config --global --add safe.directory ${(0,I.
r7)(h)}`;return new R.z(`Git refuses ${(0,I.hD)(h)} for dubious ownership: it is another user's. If you trust it, run: ${w}`)}}),48039:(function(N,_,e){"use strict";e.d(_,{h:function(){return ee}});var O=e(
48161),S=e(70370),$=e(56916),T=e(93957),R=e(91760),I=e(23967),v=e(62637),y=e(1648);const b=/([0-9a-f]{40,64}) (\S+) ([^\0]*)\0[\n\0]?(?:([RC])\d+\0[^\0]*|([A-Z]+))\0([^\0]*)\0/g;async function m(K,z,te){
const ne=["--follow","-M","-c","--root","--topo-order","--name-status","-z","--format=%H %cI %s"],le=await(0,y.$Y)(K,["log",...y.yz,...ne,te,"--",z]),ae=[];for(const[,se="",ue="",fe="",Ee,we,Re=""]of le.
matchAll(b))if(we?.includes("D")||ae.push({commit:se,path:Re,date:ue,subject:fe}),Ee==="C")break;return ae.reverse()}var f=e(3112),i=e(67150),l=e(61015),r=e(36743),d=e(71535),g=e(32682);const h=["refs\
/remotes/origin/HEAD","refs/remotes/origin/main","refs/heads/main","refs/remotes/origin/master","refs/heads/master"],w='This clone is shallow: run "git fetch --unshallow", or check out with "fetch-dep\
th: 0".';async function n(K,z){const{layout:te}=K;if(z.head===void 0&&!te.hasWorkTree)throw new T.z("This repository has no work tree to check. Name a commit with --head.");const[ne,le]=await Promise.
all([z.base===void 0?C(te):u(te,z.base),z.head===void 0?K.headId():u(te,z.head)]),ae=z.head===void 0?te.mergeHeads:[],[se,ue,fe]=await Promise.all([ne===null?null:P(K,ne),z.head===void 0||le===null?null:
P(K,le),ne===null||le===null?null:j(te,ne,[le,...ae])]);if(z.base!==void 0&&se===null)throw await o(te,"base",z.base);if(z.head!==void 0&&ue===null)throw await o(te,"head",z.head);const Ee=ue??K.workTree,
we={head:Ee,base:null,target:null};if(le===null&&z.base===void 0)return we;if(se===null)return{...we,lacksDefaultBranch:!0};if(fe instanceof T.z)throw fe;if(fe===null)throw t(te,z);if(fe===(ue?.commit??
le)&&(ue!==null||(await K.uncommitted()).size===0))return we;const Re=await K.commit(fe);if(Re===null)throw await o(te,"base",fe);return{head:Ee,base:Re,target:se}}async function A(K,z){const te=await u(
K.layout,z),ne=te===null?null:await P(K,te);if(ne===null)throw await o(K.layout,"revision",z);return ne}async function u(K,z){if((0,l.r4)(K.objectFormat).test(z))return z;if(z===""||/^[-^]|\0/.test(z))
return null;const ne=["-c","core.warnAmbiguousRefs=true","rev-parse","--verify",z.startsWith(":/")?z:`${z}^{commit}`],{status:le,stdout:ae,stderr:se}=await(0,y.Ii)(K.directory,ne),ue=/^warning: refname '(.+)' is ambiguous/m.
exec(se)?.[1];return ue!==void 0&&await s(K,ue),le===0?ae.toString().trim():null}async function s(K,z){const te=["heads","tags","remotes"].map(ae=>`refs/${ae}/${z}`),ne=await Promise.all(te.map(ae=>u(
K,ae)));if(new Set(ne.filter(ae=>ae!==null)).size<2)return;const le=te.filter((ae,se)=>ne[se]!==null).map(ae=>(0,g.hD)(ae));throw new T.z(`The name ${(0,g.hD)(z)} is ambiguous: ${(0,g.KE)(le)} are dif\
ferent commits. Give one of these full names.`)}async function P(K,z){const te=await K.objects.peeled(z);return te&&K.commit(te.id)}async function C({directory:K}){const z=await(0,y.$Y)(K,["for-each-r\
ef","--format=%(refname) %(objectname)",...h]),te=new Map((0,y.c8)(z).map(ne=>ne.split(" ")));return h.map(ne=>te.get(ne)).find(ne=>ne!==void 0)??null}async function j({directory:K},z,te){const ne=["m\
erge-base",z,...te],{status:le,stdout:ae,stderr:se}=await(0,y.Ii)(K,ne);return le===0?ae.toString().trim():le===1?null:(0,y.gk)(ne,se)}function t({shallowCommits:K},{base:z,head:te}){const ne=`${z===void 0?
"The default branch":`The base ${(0,g.hD)(z)}`} and ${(0,g.hD)(te??"HEAD")}`,le=K.size>0?w:"Give --base a revision that shares history with the head.";return new T.z(`${ne} have no merge base. ${le}`)}
async function o(K,z,te){const ne=await D(K,te),le=`Fetch it, or give --${z} a branch, a tag or a commit id.`,ae=K.shallowCommits.size>0?`${ne} ${w}`:ne||` ${le}`;return new T.z(`The ${z} ${(0,g.hD)(te)}\
 is not a commit of this repository.${ae}`)}async function D({directory:K},z){if(/[~^:]|@\{/.test(z))return"";const[{Suggester:te},ne]=await Promise.all([Promise.resolve().then(e.bind(e,47446)),(0,y.$Y)(
K,["for-each-ref","--format=%(refname:lstrip=2)","refs/heads","refs/remotes","refs/tags"])]),le=[...(0,y.c8)(ne),"HEAD"],ae=z.startsWith("origin/")?z.slice(7):`origin/${z}`;return le.includes(ae)?` Di\
d you mean ${(0,g.hD)(ae)}?`:new te().didYouMean(z,le)}var M=e(34428),E=e(76059);const x=["filter","ident","working-tree-encoding"];async function a(K,z,te){const ne=await c(K,[...z.keys()]);async function le([
ue,fe]){return x.some(we=>ne(ue,we))?!0:p(fe)?!(ne(ue,"text")==="auto"||!(ne(ue,"text")||ne(ue,"eol")))||!p(await te(ue)):!1}const ae=await Promise.all([...z].map(le)),se=[...z.keys()].filter((ue,fe)=>ae[fe]);
return se.length===0?new Map:U(K,se)}const p=K=>K!==null&&"bytes"in K&&K.bytes.includes(`\r
`);async function c(K,z){const te=z.map(ae=>`${ae}\0`).join(""),ne=te&&await(0,y.$Y)(K,["check-attr","--stdin","-z","--all"],te),le=new Map([...ne.matchAll(/([^\0]*\0[^\0]*)\0([^\0]*)\0/g)].map(([,ae,
se])=>[ae,se]));return(ae,se)=>le.get(`${ae}\0${se}`)}async function U({cwd:K,env:z},te){const ne=(0,E.lP)((0,O.tmpdir)()),le={cwd:K,env:{...z,GIT_OBJECT_DIRECTORY:ne}},ae=new r.L(le,null);try{const ue=[
...["-c","core.safecrlf=false","-c","core.looseCompression=0"],"hash-object","-w","--stdin-paths"],fe=(0,y.c8)(await(0,y.$Y)(le,ue,(0,y.lv)(te.map(y.yE))));return new Map(await Promise.all(te.map(async(Ee,we)=>[
Ee,await ae.blob(fe[we]??"")])))}finally{await ae.close(),(0,E.ZU)(ne)}}var W=e(90920);const B=/^(?:\? |(\S) (\d+) (\w+) \d\t)(.*)$/s,L="H",k="S";function H({directory:K,isSparse:z,objectFormat:te},ne){
const le=(0,$.Oo)(()=>q(K)),ae=new W.m(K.cwd,{isSubmodule(Oe,pe){return pe.size===0?le().get(Oe)?.kind==="submodule":pe.has(".git")&&le().get(Oe)?.kind!=="directory"},trackedAs:X(K,le)}),se=Oe=>{const pe=z&&
ae.kind(Oe)==="missing"?le().get(Oe):void 0;return pe?.isLeftOut?pe:void 0},ue=Oe=>se(Oe)?.kind??ae.kind(Oe),fe=Oe=>{const pe=ue(Oe);return pe==="file"||pe==="symlink"&&ue((0,M.yS)(Oe))==="directory"},
Ee=new Map,we=Oe=>ue(Oe)==="file"&&(Ee.get(Oe)??se(Oe)?.id)||null;async function Re(){const Oe=["-z","-v","--stage","--cached","--modified","--others","--exclude-standard"],pe=new Set;for(const Me of(0,y.
c8)(await(0,y.$Y)(K,["ls-files",...Oe]),"\0")){const[,Pe,,Te="",xe=""]=B.exec(Me)??[];Pe===L?Ee.set(xe,Te):Ee.delete(xe),pe.add(Pe===void 0?ae.trackedPath(xe):xe)}return[...pe].filter(fe).sort()}const Ae=(0,$.
Oo)(Re),je=(0,R.Q)(async Oe=>{const pe=new Map(Oe.map(Te=>[ae.pathOnDisk(Te),ae.read(Te)])),Me=new Map([...pe].filter(([Te])=>!Te.includes("\uFFFD"))),Pe=await a(K,Me,async Te=>{const xe=le().get(ae.trackedPath(
Te));return xe?.kind==="file"?ne.blobIfAny(xe.id):null});return Pe.size>0&&await Ae(),Te=>{const xe=pe.get(ae.pathOnDisk(Te)),Ye=Pe.get(ae.pathOnDisk(Te)),Ze=Ye&&"bytes"in xe&&Ee.get(Te)===(0,r.m)(xe.
bytes,te);return Ye&&!Ze?Ye:xe}});return{commit:null,paths:Ae,kind:ue,blobId:we,async read(Oe){const[pe,Me]=[ue(Oe),we(Oe)];return pe!=="file"?{unreadable:pe}:Me===null?je(Oe):ne.blob(Me)},trackedPath:Oe=>ae.
trackedPath(Oe)}}function X(K,z){const te=(0,$.Oo)(()=>(0,y.Ur)(K,["config","--type=bool","--default=false","core.ignoreCase"])===`true
`?new Map([...z().keys()].map(le=>[le.toLowerCase(),le])):null);return ne=>te()===null||z().has(ne)?void 0:te()?.get(ne.toLowerCase())}function q(K){const z=new Map;for(const te of(0,y.c8)((0,y.Ur)(K,
["ls-files","-z","-t","--stage"]),"\0")){const[,ne,le="",ae="",se=""]=B.exec(te)??[],ue=ne===k;z.set(se,{kind:(0,I.z1)(le),id:ae,isLeftOut:ue});for(let fe=(0,M.yS)(se);fe!=="";fe=(0,M.yS)(fe)){const Ee=z.
get(fe);if(Ee&&(Ee.isLeftOut||!ue))break;z.set(fe,{kind:"directory",id:"",isLeftOut:ue})}}return z}async function Q(K){const z=["--porcelain","-z","--no-renames","--untracked-files=normal","--ignore-s\
ubmodules=dirty"],te=(0,y.c8)(await(0,y.$Y)(K,["status",...z]),"\0");return new Set(te.map(ne=>ne.slice(3)))}const oe=6e4;async function ee(K){const z=await(0,l.w5)(K);if(z===null)return null;const{directory:te,
shallowCommits:ne,objectFormat:le}=z,{objects:ae,close:se}=await J(z),ue={layout:z,workTree:z.hasWorkTree?H(z,ae):Y(),objects:ae,commit:(0,I.ov)(ae),headId:(0,$.Oo)(()=>u(z,"HEAD")),uncommitted:(0,$.Oo)(
()=>Q(te))},fe=(0,S.A)(f.A),Ee=(0,$.HK)(pe=>(0,R.Q)(async Me=>{const Pe=await(0,i.O)((0,y.f$)(te),pe,Me,fe);return Te=>Pe.get(Te)}));async function we(){const pe=await ue.headId();return pe===null?null:
ue.commit(pe)}async function Re(pe){const[Me,Pe]=await Promise.all([we(),ue.uncommitted()]);return Me===null||Me.kind(pe)==="missing"||Pe.has(pe)?null:Me.commit}async function Ae(pe,Me){const Pe=Me.commit??
await Re(pe),Te=Pe===null?void 0:await Ee(Pe)(pe);return Te===void 0?null:ue.commit(Te)}async function je(pe){if(!(0,l.r4)(le).test(pe)||await ae.commit(pe))return;const Me=ne.size>0?["--depth=1"]:[],
Pe=["--quiet","--no-tags","--no-write-fetch-head","--recurse-submodules=no","--no-auto-gc"];await fe(()=>(0,y.Ii)(te,["fetch",...Pe,...Me,"origin",pe],"",AbortSignal.timeout(oe)))}const Oe=(0,f.o)({objects:ae,
objectFormat:le,objectsDirs:[z.objectsDir],scratchParent:(0,O.tmpdir)(),commit:ue.commit,headCommit:we,lastChange:Ae,changes:(pe,Me)=>fe(()=>(0,i.g)((0,y.f$)(te),pe,Me)),origin:()=>(0,d.v)(te),isShallowEdge:pe=>ne.
has(pe),countCommits:(pe,Me)=>fe(()=>(0,v.W)(te,ne,pe,Me)),isAncestor:async(pe,Me)=>(await fe(()=>(0,y.Ii)(te,["merge-base","--is-ancestor",pe,Me]))).status===0});return{root:te.cwd,history:Oe,workTree:ue.
workTree,revisions:async pe=>({...await n(ue,pe),history:Oe}),commitNamed:pe=>A(ue,pe),headCommit:we,fetchCommit:je,userName:async()=>(await(0,y.Ii)(te,["config","user.name"])).stdout.toString().trim()||
void 0,async isIgnored(pe){const Me={...te,env:{GIT_LITERAL_PATHSPECS:"0"}};return(await(0,y.Ii)(Me,["check-ignore","--quiet","--",`./${pe}`])).status===0},isOutsideCheckout:async pe=>(await e.e(561).
then(e.bind(e,48613))).isOutsideCheckout(z,pe),async fileLog(pe,Me){const Pe=Me??await ue.headId();return Pe===null?[]:m((0,y.f$)(te),pe,Pe)},close:se}}async function J(K){if((0,l.th)(K))return(await e.
e(561).then(e.bind(e,1e4))).openPartialClone(K);const z=new r.L(K.directory,null);return{objects:z,close:()=>z.close()}}function Y(){const K=()=>{throw new T.z("This repository has no work tree. Run t\
he command in a checkout of it.")};return{commit:null,paths:async()=>K(),kind:K,blobId:K,read:async()=>K(),trackedPath:K}}}),36743:(function(N,_,e){"use strict";e.d(_,{L:function(){return d},m:function(){
return r}});var O=e(93957),S=e(91760),$=e(16738),T=e(1648);const R=["cat-file","--batch"],I=/^([0-9a-f]+) ([a-z]+) (\d+)$/,v=10;class y{header="";body=null;*take(n){let A=0;for(;A<n.length;){if(this.body){
const{id:j,type:t,bytes:o,filled:D}=this.body,M=n.copy(o,D,A);if(A+=M,this.body.filled+=M,this.body.filled<o.length)return;this.body=null,yield{id:j,type:t,bytes:o.subarray(0,-1)};continue}const u=n.indexOf(
v,A);if(this.header+=n.toString("latin1",A,u<0?n.length:u),u<0)return;A=u+1;const[,s,P="",C]=I.exec(this.header)??[];this.header="",s===void 0?yield null:Number(C)>$.g?yield{id:s,type:P,bytes:null}:this.
body={id:s,type:P,bytes:Buffer.allocUnsafe(Number(C)+1),filled:0}}}}class b{directory;child=null;pending=null;constructor(n){this.directory=n}read(n){return n.length===0?Promise.resolve([]):new Promise(
(A,u)=>{this.pending={names:n,objects:[],resolve:A,reject:u},this.request(n)})}async close(){const{child:n}=this;n!==null&&(this.keepAlive(!0),await new Promise(A=>{n.on("close",A),n.stdin.end()}))}request(n){
this.child??=this.start(),this.keepAlive(!0),this.child.stdin.write((0,T.lv)(n))}start(){const n=(0,T.BE)(this.directory,R),A=new y;let u="";const s=P=>{this.child===n&&(this.child=null,this.pending?.
reject(P),this.pending=null)};return n.stdout.on("data",P=>{for(const C of A.take(P))if(this.child===n&&this.receive(C),this.child!==n)return}),n.stderr.on("data",P=>{u=String(P)}),n.on("error",P=>s((0,T.
m3)(P))),n.on("close",()=>s((0,T.gk)(R,u))),n}receive(n){if(this.pending===null)return;const{names:A,objects:u,resolve:s}=this.pending;u.push(n),n?.bytes===null&&this.killChild(),u.length===A.length?(this.
pending=null,this.keepAlive(!1),s(u)):this.child===null&&this.request(A.slice(u.length))}killChild(){this.child?.stdout.destroy(),this.child?.kill(),this.child=null}keepAlive(n){if(this.child===null)return;
const{stdin:A,stdout:u,stderr:s}=this.child,P=A.writableEnded;for(const C of[this.child,u,s])n||P?C.ref():C.unref()}}const m=/^[0-9a-f]+$/,f=/^tree (\w+)\n(?:parent (\w+)\n)?/,i=150,l=250;function r(w,n){
const{createHash:A}=process.getBuiltinModule("node:crypto");return A(n).update(`blob ${w.length}\0`).update(w).digest("hex")}class d{directory;source;catFiles;object=(0,S.Q)(n=>this.load(n));fetchIfAny=(0,S.
Q)(async n=>(await this.source?.objectsIfAny(n),()=>{}));knownSizes=new Map;measure=(0,S.Q)(async n=>(await this.loadSizes([...new Set(n.flat())]),()=>{}));constructor(n,A){this.directory=n,this.source=
A,this.catFiles=[new b(n),new b(n)]}async blob(n){return g(await this.object(n)??h(n))}async blobIfAny(n){const A=()=>this.object(`${n}^{object}`),u=async()=>this.source&&this.fetchIfAny(n).then(A),s=await A()??
await u()??await u();return s?.type==="blob"?g(s):null}async tree(n){return(await this.object(n))?.bytes??h(n)}async commit(n){const A=await this.peeled(n);if(A===null||A.id.startsWith(n))return A;const u=(0,T.
c8)(await(0,T.$Y)(this.directory,["rev-parse",`--disambiguate=${n}`])),P=(await Promise.all(u.map(C=>this.peeled(C)))).filter((C,j)=>C?.id===u[j]);return P.length===1?P[0]??null:null}async sizes(n){return n.
some(A=>!this.knownSizes.has(A))&&await this.measure(n),A=>this.knownSizes.get(A)??Number.POSITIVE_INFINITY}async loadSizes(n){const A=this.knownSizes,u=async P=>{const C=await(0,T.$Y)(this.directory,
["cat-file","--batch-check=%(objectname) %(objectsize)"],(0,T.lv)(P));for(const[,j="",t]of C.matchAll(/^(\w+) (\d+)$/gm))A.set(j,Number(t));return P.filter(j=>!A.has(j))},s=await u(n.filter(P=>!A.has(
P)));s.length>0&&this.source&&(await this.source.objects(s),await u(s))}async filesWithout(n,A,u){const{cwd:s,env:P}=(0,T.WK)(this.directory),j=["grep",...["-L","-I","-z","-E","--threads=1","--full-na\
me","--no-color","--no-recurse-submodules"],"-e",n,A,"--",...u],{stdout:t}=await(0,T.Ii)({cwd:s,env:{...P,GIT_LITERAL_PATHSPECS:"0"}},j);return(0,T.c8)(t.toString(),"\0").map(o=>o.slice(`${A}:`.length))}async close(){
await Promise.all(this.catFiles.map(n=>n.close()))}async peeled(n){const A=await this.object(`${n}^{commit}`);if(!A?.bytes)return null;const[,u="",s=null]=f.exec(A.bytes.toString("latin1",0,i))??[];return{
id:A.id,tree:u,firstParent:s}}async load(n){const A=new Map,u=async P=>{const C=Math.max(Math.ceil(P.length/this.catFiles.length),l),j=this.catFiles.map((o,D)=>o.read(P.slice(D*C,(D+1)*C))),t=(await Promise.
all(j)).flat();for(const[o,D]of P.entries())A.set(D,t[o]??null)};await u(n);const s=n.filter(P=>A.get(P)===null&&m.test(P));return s.length>0&&this.source&&(await this.source.objects(s),await u(s)),P=>A.
get(P)??null}}const g=({bytes:w})=>w===null?{unreadable:"too-large"}:{bytes:w};function h(w){throw new O.z(`The repository lacks the object ${w}, which a commit needs. Run "git fsck", or clone it agai\
n.`)}}),71535:(function(N,_,e){"use strict";e.d(_,{i:function(){return S},v:function(){return $}});var O=e(1648);function S(T,R){const I=/^(?:(?!file:)[a-z+]+:\/\/[^/]+\/|[^/:]{2,}:(?!\/))(?:.*\/)?([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.
exec(T)?.[1];return I===void 0?null:{repository:I,defaultBranch:R}}async function $(T){const R=async(...y)=>(await(0,O.Ii)(T,y)).stdout.toString().trim(),[I,v]=await Promise.all([R("config","remote.or\
igin.url"),R("symbolic-ref","--quiet","refs/remotes/origin/HEAD")]);return S(I,v.replace("refs/remotes/origin/","")||null)}}),1648:(function(N,_,e){"use strict";e.d(_,{$Y:function(){return P},BE:function(){
return h},Ii:function(){return s},Sc:function(){return t},Ur:function(){return C},WK:function(){return i},b$:function(){return A},c8:function(){return o},e5:function(){return l},f$:function(){return f},
gk:function(){return j},lv:function(){return D},m3:function(){return w},xg:function(){return u},yE:function(){return r},yz:function(){return g}});var O=e(31421),S=e.n(O),$=e(76760),T=e.n($),R=e(57075),
I=e.n(R),v=e(93957),y=e(32682);const b=/^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|SHALLOW_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|DIFF_OPTS|EXTERNAL_DIFF|FLUSH|CURL_VERBOSE|TRACE.*|.*_PATHSPECS)$/;
function m(M){return{...Object.fromEntries(Object.entries(process.env).filter(([E])=>!b.test(E))),LC_ALL:"C",GIT_LITERAL_PATHSPECS:"1",GIT_NO_LAZY_FETCH:"1",GIT_NO_REPLACE_OBJECTS:"1",GIT_OPTIONAL_LOCKS:"\
0",GIT_TERMINAL_PROMPT:"0",...M.env}}function f(M){return{cwd:M.cwd,env:{...M.env,GIT_NO_LAZY_FETCH:process.env.GIT_NO_LAZY_FETCH??"0"}}}function i({cwd:M,env:E}){return{cwd:M,env:{...E,GIT_ALLOW_PROTOCOL:"\
none"}}}function l({cwd:M,env:E},...x){const a=x.map(p=>p.includes($.delimiter)?r(p):p);return{cwd:M,env:{...E,GIT_ALTERNATE_OBJECT_DIRECTORIES:a.join($.delimiter)}}}function r(M){return`"${M.replace(
/["\\]/g,"\\$&").replaceAll(`
`,"\\n").replaceAll("\r","\\r")}"`}const d=["-c","core.fsmonitor="];process.platform==="win32"&&(process.env.NoDefaultCurrentDirectoryInExePath="1");const g=["--no-color","--no-show-signature","--no-n\
otes","--no-ext-diff","--no-textconv","--encoding=UTF-8"];function h(M,E){const x=(0,O.spawn)("git",[...d,...E],{cwd:M.cwd,env:m(M),windowsHide:!0});return x.stdin.on("error",()=>{}),x}function w(M){return new v.
z(M.code==="ENOENT"?"The program git was not found. Install git, or add its folder to PATH.":`The program git could not be started (${M.code}).`)}const n=/^(?!remote:).*(?:No space left on device|Out of diskspace|Disk quota exceeded)/m,
A=M=>["ENOSPC","EDQUOT"].includes(M.code??"");function u(M){return new v.z(`The disk is full at ${(0,y.hD)(M,4096)}. Free some space there, then run the command again.`)}function s(M,E,x="",a){return new Promise(
(p,c)=>{const U=h(M,E),W=[];let B="";const L=()=>{U.kill(),U.stdout.destroy(),U.stderr.destroy()};if(a?.addEventListener("abort",L),U.stdout.on("data",k=>W.push(k)),U.stderr.on("data",k=>{B+=k}),U.on(
"error",k=>c(w(k))),U.on("close",k=>{a?.removeEventListener("abort",L),k!==0&&n.test(B)?c(u(M.env?.GIT_OBJECT_DIRECTORY??M.cwd)):p({status:k,stdout:Buffer.concat(W),stderr:B})}),typeof x=="string")U.stdin.
end(x||void 0);else{const k=H=>{L(),c(H)};R.Readable.from(x).on("error",k).pipe(U.stdin)}})}async function P(M,E,x=""){const{status:a,stdout:p,stderr:c}=await s(M,E,x);if(a!==0)throw j(E,c);return p.toString()}
function C(M,E){const x={cwd:M.cwd,env:m(M),windowsHide:!0,maxBuffer:Number.POSITIVE_INFINITY},{error:a,status:p,stdout:c,stderr:U}=(0,O.spawnSync)("git",[...d,...E],x);if(a)throw w(a);if(p!==0)throw j(
E,U.toString());return c.toString()}function j(M,E){const x=M.find((a,p)=>a!=="-c"&&M[p-1]!=="-c");return new v.z(`git ${x} failed: ${t(E)}`)}function t(M){const E=M.split(/[\r\n]+/).filter(a=>a.trim()!==
""),x=E.find(a=>/^(?:fatal|error): /.test(a))??E.at(-1)??"it gave no reason";return(0,y.Hk)(x.replace(/^(?:fatal|error): /,""),300)}function o(M,E=`
`){return M.split(E).slice(0,-1)}function D(M){return M.map(E=>`${E}
`).join("")}}),76059:(function(N,_,e){"use strict";e.d(_,{L$:function(){return l},ZF:function(){return r},ZU:function(){return i},lP:function(){return f}});var O=e(73024),S=e.n(O),$=e(76760),T=e.n($),
R=e(56916),I=e(93957),v=e(32682),y=e(1648);const b=new Set,m=(0,R.Oo)(()=>{const d=()=>b.forEach(i);process.on("exit",d);for(const g of["SIGINT","SIGTERM","SIGHUP"]){const h=()=>{process.listenerCount(
g)>1||(d(),process.off(g,h).kill(process.pid,process.platform==="win32"?"SIGTERM":g))};process.prependListener(g,h)}});function f(d){m();try{const g=(0,O.mkdtempSync)((0,$.join)((0,$.resolve)(d),"evid\
ence-check-"));return b.add(g),g}catch(g){const{code:h}=g;throw new I.z(`Cannot make a temporary folder in ${(0,v.hD)(d)} (${h}). Check that you may write there.`)}}function i(d){try{(0,O.rmSync)(d,{recursive:!0,
force:!0,maxRetries:3}),b.delete(d)}catch{}}async function l(d,g){const h=f(d),w={cwd:h,env:{GIT_DIR:h}};try{return await(0,y.$Y)(w,["init","--quiet","--bare","--template=",`--object-format=${g}`]),w}catch(n){
throw i(h),n}}async function r(d,g){await Promise.allSettled(g.map(h=>h.close())),i(d.cwd)}}),5247:(function(N,_,e){"use strict";e.d(_,{$N:function(){return T},FQ:function(){return $},sc:function(){return v},
uI:function(){return R}});var O=e(20835),S=e(32682);function $(y){return function b(m){return typeof m!="object"||m===null?y(m):Array.isArray(m)?`[${m.map(b).join(",")}]`:`{${Object.keys(m).sort().map(
i=>`${JSON.stringify(i)}:${b(m[i]??null)}`).join(",")}}`}}const T=$(JSON.stringify);function R(y){return y.map(m=>({item:m,key:T(m)})).sort((m,f)=>(0,S.X)(m.key,f.key)).map(({item:m})=>m)}let I;function v(y){
return I??=process.getBuiltinModule("node:crypto"),`sha256:${I.hash("sha256",typeof y=="string"&&!y.isWellFormed()?(0,O.ZJ)(y):y)}`}}),28393:(function(N,_,e){"use strict";e.d(_,{AN:function(){return b},
Hv:function(){return v},KE:function(){return S},WL:function(){return T},eo:function(){return f},jA:function(){return O},oH:function(){return $},rc:function(){return y},t9:function(){return m},wt:function(){
return I}});const O=34,S=44,$=58,T=91,R=92,I=93,v=123,y=125;function b(i,l){let r=l;for(let d=i.charCodeAt(r);d===32||d===10||d===13||d===9;)d=i.charCodeAt(++r);return r}function m(i,l){for(let r=i.indexOf(
'"',l+1);r!==-1;r=i.indexOf('"',r+1)){let d=r-1;for(;i.charCodeAt(d)===R;)d--;if((r-d)%2===1)return r+1}return i.length}function f(i,l,r){const d=i.slice(l+1,r-1);return d.includes("\\")?JSON.parse(i.
slice(l,r)):d}}),87967:(function(N,_,e){"use strict";e.d(_,{C8:function(){return I},D4:function(){return b},Lc:function(){return y},NS:function(){return R},WG:function(){return v},lF:function(){return m}});
var O=e(4573),S=e.n(O),$=e(32682);const T="version https://git-lfs.github.com/spec/";function R(f){return f.length<1024&&f.startsWith(T)}function I(f){const i=f.toString("hex",0,3);return i==="efbbbf"?
"utf-8-bom":i.startsWith("fffe")?"utf-16le":i.startsWith("feff")?"utf-16be":null}function v(f){try{return new TextDecoder(f).encoding!==""}catch{return!1}}function y(f,i){if(!v(i))return{undecodable:`\
cannot be read as ${(0,$.hD)(i)}, which is no known encoding`};const l=new TextDecoder(i,{fatal:!0});try{return l.decode(f,{stream:l.encoding==="windows-1252"})}catch{return{undecodable:`is not ${i.toUpperCase()}\
 text`}}}function b(f){if((0,O.isAscii)(f))return{text:f.toString("latin1"),encoding:"utf-8"};const i=I(f)??"utf-8",l=i==="utf-8-bom"?"utf-8":i,r=y(f,l);return typeof r=="string"?{text:r,encoding:i}:{
...r,readable:new TextDecoder(l).decode(f).split("\uFFFD",1)[0]??""}}function m(f,i){if(i==="utf-8")return Buffer.from(f);if(i==="utf-8-bom")return Buffer.from(`\uFEFF${f}`);const l=Buffer.from(`\uFEFF${f}`,
"utf16le");return i==="utf-16be"?l.swap16():l}}),95781:(function(N,_,e){"use strict";e.d(_,{V:function(){return S}});var O=e(31980);function S($,T){if($===T)return!0;if(Array.isArray($))return Array.isArray(
T)&&$.length===T.length&&$.every((I,v)=>S(I,T[v]));if(!(0,O.Gv)($)||!(0,O.Gv)(T))return!1;const R=Object.keys($);return R.length===Object.keys(T).length&&R.every(I=>Object.hasOwn(T,I)&&S($[I],T[I]))}}),
25765:(function(N,_,e){"use strict";e.d(_,{Ex:function(){return $},lr:function(){return S},xP:function(){return I}});var O=e(28393);const S=1024,$=5e6,T=3,R=64;function I(v){const y=[],b=[],m=new Int32Array(
T+1);let f=0,i=1,l=0;for(let r=0;r<v.length;r++){const d=v.charCodeAt(r);if(!(d<=32)){if(d===O.jA)r=(0,O.t9)(v,r)-1;else if(d===O.oH)l++;else if(d===O.KE){if(++i>$)return{exceeds:"values",offset:r}}else if(d===
O.Hv||d===O.WL){if(++f>S)return{exceeds:"depth",offset:r};if(f<=T&&(m[f]=y.push(r)-1,b.push(r)),!(v.charCodeAt((0,O.AN)(v,r+1))===d+2)&&++i>$)return{exceeds:"values",offset:r}}else if((d===O.rc||d===O.
wt)&&f>0){const g=m[f--];if(g===void 0)continue;b[g]=r+1,r-(y[g]??r)<R&&(y.pop(),b.pop())}}}return{members:l,jumps:{starts:y,ends:b}}}}),98803:(function(N,_,e){"use strict";e.d(_,{PH:function(){return r},
qF:function(){return d},lk:function(){return g}});var O=e(16738),S=e(32682),$=e(87967),T=e(25765),R=e(54876),I=e(6897),v=e(99832);const y={value:"Expected a value here: an object, an array, a string i\
n double quotes, a number, true, false or null.",name:"Expected a member name in double quotes here. Put the name in double quotes.",colon:'Expected ":" after the member name. Add it.',comma:'Expected\
 "," or the closing bracket here. Add the missing one, or escape a quote inside the text as \\".',end:"More text follows the JSON value. A document is one value: remove the rest.","closing-quote":"The\
 file ends inside a string: it was cut short. Write it again in full.",escape:'This backslash starts no JSON escape. Write a backslash as \\\\, or use "/" in a path.',"no-control":"A string holds a ra\
w line break or control character. Close the string, or write \\n or \\t."},b="The JSON is wrapped in a Markdown code fence. Remove the ``` lines and any text outside them.",m=[[/^\/[/*]|^#/,"JSON all\
ows no comment. Remove it."],[/^['\u2018\u2019]/,"JSON strings take double quotes, not single ones. Replace them."],[/^[\u201c\u201d]/,"This is a typographic quote. Replace it with a plain double quote."],[/^(?:-?Infinity|NaN)\b/,
"JSON has no NaN or Infinity. Write null or a string."],[/^(?:True|False|None|undefined)\b/,"JSON spells its words true, false and null. Use one of those."],[/^[\u00a0\u200b\u2028\u2029\ufeff]/,"There\
 is an invisible character here that JSON does not allow. Remove it."]];function f(A,u){const{offset:s,expected:P}=u,C=(M,E=s)=>({message:M,offset:E});if(A.trim()==="")return C("The file is empty; exp\
ected a JSON document. Write it, or delete the file.",0);if((0,$.NS)(A))return C("The file is a Git LFS pointer, not the document. Store the document in git itself, outside LFS.",0);if(A.slice(0,2).includes(
"\0"))return C("The file has NUL bytes, as UTF-32 does, and UTF-16 with no byte order mark. Save it as UTF-8.",0);const j=A.search(/^(?:<{7}|>{7})(?: |$)/m);if(j!==-1)return C("The file holds merge-co\
nflict markers. Resolve the conflict.",j);const t=A.search(/^ {0,3}(?:```|~~~)/m);if(t!==-1&&P!=="no-control")return C(b,t);if(P==="escape"||P==="no-control"||P==="closing-quote")return C(y[P]);if(s>=
A.length)return C("The file ends before its JSON does: it was cut short. Write it again in full.");const o=A.slice(0,s).trimEnd(),D=A.slice(s,s+16);return o.endsWith(",")&&/^[\]}]/.test(D)?C("JSON all\
ows no trailing comma. Remove it.",o.length-1):/\d/.test(A[s-1]??"")&&/^[\d.eExX_]/.test(D)?C("This is not a JSON number. Write it in decimal with no leading zero, or put it in double quotes."):C(m.find(
([M])=>M.test(D))?.[1]??y[P])}const i=1e4,l={depth:`The JSON nests deeper than the limit of ${(0,S.zD)(T.lr)} levels. Flatten it.`,values:`The JSON holds more than the limit of ${(0,S.zD)(T.Ex)} value\
s. Split it into several documents.`},r={rule:"json/limit",message:`The file is larger than the limit of ${O.g>>20} MiB. Split it into several documents.`,pointer:""};function d(A){if(A.length>O.g)return{
problems:[r]};const u=(0,$.D4)(A);if("undecodable"in u){const P=`The file ${u.undecodable}. Save it as UTF-8.`;return n(u.readable,u.readable.length,"json/syntax",P)}const s=g(u.text);return"value"in s?
{json:{...u,...s,byteLength:A.length}}:s}function g(A){const u=(0,T.xP)(A);if("exceeds"in u)return n(A,u.offset,"json/limit",l[u.exceeds]);let s;try{s=JSON.parse(A)}catch{const{message:P,offset:C}=f(A,
(0,v.S)(A)??{offset:0,expected:"value"});return n(A,C,"json/syntax",P)}return h(s)!==u.members?{problems:w(A),lenient:s}:{value:s,jumps:u.jumps}}function h(A){if(typeof A!="object"||A===null)return 0;
let u=0;if(Array.isArray(A))for(const s of A)u+=h(s);else for(const s in A)u+=1+h(A[s]);return u}function w(A){const u=[],s=[];(0,v.S)(A,{repeatedMember(C,j){if(u.length===i)return;const t=`The member\
 ${(0,S.hD)(String(C.at(-1)))} appears twice in one object, and readers differ on which one counts. Keep one.`;u.push({rule:"json/duplicate-key",message:t,pointer:(0,R.xH)("",...C)}),s.push(j)}});const P=(0,I.
GN)(A,s);return u.map((C,j)=>({...C,position:P[j]}))}function n(A,u,s,P){return{problems:[{rule:s,message:P,pointer:"",position:(0,I.GN)(A,[u])[0]}]}}}),54876:(function(N,_,e){"use strict";e.d(_,{B_:function(){
return $},fK:function(){return T},xH:function(){return S}});var O=e(31980);function S(R,...I){const v=I.map(y=>typeof y=="number"?y:y.replaceAll("~","~0").replaceAll("/","~1"));return I.length===0?R:`${R}\
/${v.join("/")}`}function $(R){if(R==="")return[];if(!R.startsWith("/"))return null;const I=R.slice(1).split("/");return R.includes("~")?/~(?![01])/.test(R)?null:I.map(v=>v.replaceAll("~1","/").replaceAll(
"~0","~")):I}function T(R,I){let v=R;for(const y of I)if(Array.isArray(v))v=/^(?:0|[1-9]\d*)$/.test(y)?v[Number(y)]:void 0;else if((0,O.Gv)(v)&&Object.hasOwn(v,y))v=v[y];else return;return v}}),6897:(function(N,_,e){
"use strict";e.d(_,{GN:function(){return b},x5:function(){return m}});var O=e(81651),S=e(28393),$=e(54876);const T=f=>/^(?:0|[1-9]\d{0,8})$/.test(f)?Number(f):f;function R(f,i){const l={},r=i.map(g=>I(
l,(0,$.B_)(g)??[])),d=(0,S.AN)(f.text,0);return l.children&&v(f,d,l,!0),r.map(g=>g.findLast(h=>h.extent)?.extent??{name:d,start:d})}function I(f,i){let l=f;return i.map(T).map(r=>{l.children??=new Map;
const d=l.children.get(r)??{};return l.children.set(r,d),l=d,d})}function v(f,i,l,r){const{text:d}=f,g=d.charCodeAt(i);if(!l.children||g!==S.Hv&&g!==S.WL)return y(f,i);let h=l.children.size,w=(0,S.AN)(
d,i+1);for(let n=0;w<d.length&&d.charCodeAt(w)!==g+2;n++){const A=w;let u=n;if(g===S.Hv){const P=(0,S.t9)(d,w);u=T((0,S.eo)(d,w,P)),w=(0,S.AN)(d,(0,S.AN)(d,P)+1)}const s=l.children.get(u);if(s&&!s.extent){
s.extent={name:A,start:w};const P=--h===0&&r;if(w=v(f,w,s,P),P)return w}else w=y(f,w);w=(0,S.AN)(d,w),d.charCodeAt(w)===S.KE&&(w=(0,S.AN)(d,w+1))}return w+1}function y({text:f,jumps:i},l){const r=(0,O.
B)(i?.starts??[],l);if(i?.starts[r]===l)return i.ends[r]??l;let d=0;for(let g=l;g<f.length;g++){const h=f.charCodeAt(g);if(h===S.jA)g=(0,S.t9)(f,g)-1;else if(h===S.Hv||h===S.WL)d++;else if(h===S.rc||h===
S.wt){if(--d<=0)return d===0?g+1:g}else if(d===0&&(h===S.KE||h<=32))return g}return f.length}function b(f,i){const l=new Array(i.length);let r=1,d=0,g=f.indexOf(`
`);for(const[h,w]of[...i.entries()].sort((n,A)=>n[1]-A[1])){for(;g!==-1&&g<w;)r++,d=g+1,g=f.indexOf(`
`,d);l[h]={line:r,column:w-d+1}}return l}function m(f,i){const l=R(f,i.map(r=>r.pointer));return b(f.text,l.map((r,d)=>i[d]?.onName?r.name:r.start))}}),99832:(function(N,_,e){"use strict";e.d(_,{S:function(){
return I}});var O=e(28393);const S=/-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y,$=/true|false|null/y,T=/[^"\\\u0000-\u001f]*/y,R=/\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/y;function I(v,y={}){const b=[];let m=0,
f="end";function i(n){return f=n,!1}function l(n){return n.lastIndex=m,n.test(v)?(m=n.lastIndex,!0):!1}function r(n){return m=(0,O.AN)(v,m),v[m]!==n?!1:(m++,!0)}function d(){m++;do l(T);while(l(R));return v[m]===
"\\"?i("escape"):v[m]!=='"'?i(m<v.length?"no-control":"closing-quote"):(m++,!0)}function g(){if(r("}"))return!0;const n=new Set;do{m=(0,O.AN)(v,m);const A=m;if(v[m]!=='"')return i("name");if(!d())return!1;
const u=(0,O.eo)(v,A,(0,O.t9)(v,A));if(b.push(u),n.has(u)&&y.repeatedMember?.(b,A),n.add(u),!r(":"))return i("colon");if(!w())return!1;b.pop()}while(r(","));return r("}")||i("comma")}function h(){if(r(
"]"))return!0;let n=0;do{if(b.push(n++),!w())return!1;b.pop()}while(r(","));return r("]")||i("comma")}function w(){if(r("{"))return g();if(r("["))return h();if(v[m]==='"')return d();const n=m;return l(
S)?(y.number?.(v.slice(n,m),n),!0):l($)||i("value")}return w()?(m=(0,O.AN)(v,m),m<v.length?{offset:m,expected:"end"}:null):{offset:m,expected:f}}}),14362:(function(N,_,e){"use strict";e.d(_,{bp:function(){
return R},fW:function(){return I},yS:function(){return v}});var O=e(32682),S=e(54876);const $={object:"an object",array:"an array",string:"a string",number:"a number",integer:"a whole number",boolean:"\
true or false",null:"null"},T={">=":"at least","<=":"at most",">":"more than","<":"less than"};function R(f){return typeof f=="string"?(0,O.hD)(f,60):Array.isArray(f)?"an array":typeof f=="object"&&f!==
null?"an object":String(f)}function I(f,i=""){const l=(0,S.B_)(i+f.instancePath)??[],d=l.slice(/^\d+$/.test(l.at(-4)??"")?-5:-4).map(g=>/^\d+$/.test(g)?`[${g}]`:`.${(0,O.Hk)(g,60)}`).join("");return d===
""?"The document":d.replace(/^\./,"")}function v(f,i,l){const r=I(f,l),{params:d,data:g}=f,h=f.propertyName===void 0?`${r} is`:`${r} has a member named`,w=(A,u=" Correct it.")=>`${h} ${R(g)}; expected\
 ${A}.${u}`,n=f.instancePath===""?void 0:f.parentSchema?.title;switch(f.keyword){case"required":case"dependencies":return`${r} lacks the required member "${d.missingProperty}". Add it.`;case"type":return w(
b(d.type),m(g,[d.type].flat()));case"const":return w(JSON.stringify(d.allowedValue));case"enum":{const A=d.allowedValues.filter(s=>s!==null),u=typeof g=="string"?i.didYouMean(g,A.map(String)):"";return w(
(0,O.KE)(A.map(R),"or",20),u||void 0)}case"pattern":return w(n??`text that matches ${d.pattern}`);case"format":return w(n??`a valid ${d.format}`);case"minimum":case"maximum":case"exclusiveMinimum":case"\
exclusiveMaximum":return w(`${T[d.comparison]} ${(0,O.zD)(d.limit)}`);case"minLength":return g===""?`${r} is empty; expected text. Fill it in.`:w(`${d.limit} characters or more`);case"maxLength":return`${r}\
 is longer than ${(0,O.hS)(d.limit,"character")}. Shorten it.`;case"minItems":return`${r} has ${y(g)}; expected at least ${d.limit}. Add what is missing.`;case"maxItems":return`${r} has ${y(g)}; expec\
ted at most ${d.limit}. Remove the rest.`;case"uniqueItems":return`${r} has the same item at [${d.j}] and [${d.i}]. Remove one.`;case"false schema":return`${r} is not allowed here. Remove it.`;default:
return w(n??`a value that meets its schema's "${f.keyword}"`)}}function y(f){return(0,O.hS)(Array.isArray(f)?f.length:0,"item")}function b(f){const i=[f].flat(),l=i.length>1?i.filter(r=>r!=="null"):i;
return(0,O.KE)(l.map(r=>$[r]??r),"or")}function m(f,i){return typeof f=="number"&&i.includes("string")?" Put it in double quotes.":typeof f=="string"&&/^-?\d+(?:\.\d+)?$/.test(f)&&(i.includes("integer")||
i.includes("number"))?" Remove the quotes.":void 0}}),12160:(function(N,_,e){"use strict";e.d(_,{Zt:function(){return r},eA:function(){return m},s7:function(){return l}});var O=e(31980),S=e(32682),$=e(
47446),T=e(54876),R=e(14362);const I=25e4,v=64,y=d=>`Validation stopped after ${(0,S.zD)(d)} errors; the rest of the document was not checked. Correct these first.`,b="Validation stopped at a value th\
at is too long to be matched against its pattern. Shorten it.";function m(d,g,h={}){const{errors:w,stopped:n}=i(d,g),A=n===void 0,u=new $.Suggester,s=[],P=w.filter(E=>E.keyword!=="if"&&E.keyword!=="pr\
opertyNames"),C=new Set(P.filter(E=>E.keyword==="required").map(f)),j=new Set;for(const E of P.filter(x=>x.keyword==="additionalProperties")){const x=E.params.additionalProperty,a=Object.keys(E.parentSchema?.
properties??{}),p=a.filter(B=>!Object.hasOwn(E.data,B)),c=u.nearest(x,p),U=c!==null&&C.has((0,T.xH)(E.instancePath,c));U&&j.add((0,T.xH)(E.instancePath,c));const W=c===null?`Remove it; the members are\
 ${(0,S.KE)(a,"and",20)}.`:`Did you mean "${c}"?`;t(E,`${(0,R.fW)(E,h.pointer)} has the unknown member ${(0,S.hD)(x)}. ${W}`,{rule:h.unknownMemberRule??"schema/invalid",onName:!0,...U&&{level:"error"}})}
for(const E of P)j.has(f(E))||t(E,(0,R.yS)(E,u,h.pointer),{});function t(E,x,a){const p=f(E);j.has(p)||(j.add(p),s.push({rule:"schema/invalid",message:h.explain?.(E)??x,pointer:(h.pointer??"")+(E.keyword===
"required"?E.instancePath:p),...E.propertyName!==void 0&&{onName:!0},...a}))}A||s.unshift({rule:"schema/invalid",message:n,pointer:h.pointer??""});const o=P.filter(E=>E.keyword!=="additionalProperties");
let D;function M(E){D??=[...new Set(o.map(a=>`${f(a).replace(/\/\d+(?=\/|$)/g,"")}/`))];const x=E.map(a=>`/${a}/`);return A&&!D.some(a=>x.some(p=>p.startsWith(a)||a.startsWith(p)))}return{problems:s,usable:A&&
o.length===0,isSound:M}}function f(d){const g=d.propertyName??d.params.additionalProperty??d.params.missingProperty;return g===void 0?d.instancePath:(0,T.xH)(d.instancePath,g)}function i(d,g){try{const h=d(
g)?[]:d.errors??[];return d.errors=null,{errors:h}}catch(h){if(Array.isArray(h))return{errors:h,stopped:y(h.length)};if(h instanceof RangeError)return{errors:[],stopped:b};throw h}}function l(d,g,h,w){
return{rule:"schema/unsupported-version",message:`The document declares version ${g}; this release reads ${h}. ${w}`,pointer:d}}function r(d,g,h="Write it in that version, or upgrade Evidence Check."){
const w=(0,O.Gv)(d)?d.schema:null,n=g.slice(0,g.lastIndexOf("/")+1);return typeof w!="string"||!w.startsWith(n)||w===g?null:l("/schema",(0,S.hD)(w),`"${g}"`,h)}}),11739:(function(N,_,e){"use strict";e.
d(_,{d:function(){return S}});var O=e(54876);function S($,T){const R=[],I=[],v=new Set,y=f=>(0,O.xH)("",...I.slice(0,f));function b(f,i){if(typeof f=="string"){const l=T(f,I[i-1]??"");l!==null&&R.push(
{pointer:y(i),found:l})}else if(Array.isArray(f))for(let l=0;l<f.length;l++)I[i]=l,b(f[l],i+1);else if(typeof f=="object"&&f!==null)for(const l in f)I[i]=l,v.has(l)||m(l,i+1),b(f[l],i+1)}function m(f,i){
const l=T(f,f);l===null?v.add(f):R.push({pointer:y(i),onName:!0,found:l})}return b($,0),R}}),6303:(function(N,_,e){"use strict";e.d(_,{Y:function(){return S},k:function(){return O}});const O=$=>"now"in
$,S=["moved","reformatted","minor-edit","context-changed","affected","stale"]}),93957:(function(N,_,e){"use strict";e.d(_,{b:function(){return S},z:function(){return O}});class O extends Error{name="C\
annotRun"}function S($){return $ instanceof Error?$.message:String($)}}),31980:(function(N,_,e){"use strict";e.d(_,{Gv:function(){return O},S3:function(){return T},u_:function(){return S}});function O(R){
return typeof R=="object"&&R!==null&&!Array.isArray(R)}const S=R=>typeof R=="object"&&R!==null,$=[];function T(R){return Array.isArray(R)?R:$}}),40852:(function(N,_,e){"use strict";e.d(_,{I$:function(){
return O},TK:function(){return R},YT:function(){return S},qs:function(){return T}});const O=30,S={error:0,warning:1,notice:2},$={CRITICAL:0,HIGH:1,MATERIAL:1,MEDIUM:3,LOW:4};function T(I){return I?$[I.
severity]:2}function R({kind:I,wording_only:v}){return!v&&I!=="untracked"}}),987:(function(N,_,e){"use strict";e.d(_,{HY:function(){return S},aJ:function(){return O},eJ:function(){return $}});const O="\
.github/evidence-check.json",S=".evidence/reviews",$=T=>/\.json\.lock$/i.test(T)}),16738:(function(N,_,e){"use strict";e.d(_,{F:function(){return S},g:function(){return O}});const O=100*1024*1024,S=100}),
44707:(function(N,_,e){"use strict";e.d(_,{Dm:function(){return w},Ye:function(){return E},Zl:function(){return h}});var O=e(73024),S=e.n(O),$=e(76760),T=e.n($),R=e(5492),I=e(60390),v=e(87967),y=e(93957),
b=e(31980),m=e(987),f=e(16738),i=e(34428),l=e(32682);const r=/"schema":\s*"evidence-check\.report\/|"driver":\s*\{\s*"name":\s*"Evidence Check"/,d=/\/\.git(?:attributes|ignore|\/(?:head|config|index|packed-refs|(?:refs|objects)\/.+))?$/,
g=/"(?:[^"\\\n]|\\.){1,4096}"/g;async function h({option:a,path:p,file:c},U){const W=n(c)??n(E(c))??await A(c,U);if(W)throw new y.z(`${a} would overwrite ${(0,l.hD)(p)}, which is ${W}. Name another fi\
le.`)}function w(a){const{history:p}=a,c=[];return p===null?{...a,renamedTo:c}:{...a,history:{...p,renames:async(...W)=>{const B=await p.renames(...W);for(const L of B.moved.values())c.push(L);return B}},
renamedTo:c}}function n(a){const p=a.replaceAll($.sep,"/").toLowerCase();return p.endsWith(`/${m.aJ}`)?"the settings file":d.test(p)?"a file that git reads":(0,m.eJ)(p)?"a package's lock":p.includes(`\
/${m.HY}/`)?"in the folder of reviews":null}async function A(a,p){const{root:c,named:U=[],revisions:W,documents:B=[]}=p,L=D(a);if(L===null)return null;const k=(0,$.basename)(E(a)).toLowerCase(),H=z=>o(
(0,$.resolve)(c,z),a);if(U.some(H))return"a file that the command reads";const X=M(a),{format:q,json:Q}=new R.k({bytes:X});if(q)return`a document (${q.name})`;const oe=Q!==null&&r.test(X.toString("lat\
in1"));if(!oe&&B.some(({path:z})=>H(z)))return"being checked";if(!oe&&W?.renamedTo.some(H))return"the new name of a cited file";const ee=z=>L.nlink>1n||(0,i.bV)(z).toLowerCase()===k,[J,Y]=await Promise.
all([j(p),u(p)]),K=Y.find(({path:z,versions:te})=>{const ne=[...C(z),...J];return te.flatMap(P).map(i._L).filter(ee).some(ae=>ne.some(se=>H((0,$.join)(se,ae))))});return K===void 0?null:`named in ${(0,l.
hD)(K.path)}`}async function u(a){const{root:p,revisions:c,documents:U=[]}=a,W=[c?.head,c?.base].filter(H=>H!=null),B=U.filter(({status:H})=>H!=="skipped").flatMap(({path:H,base_path:X})=>[H,X??H]),L=(await Promise.
all(W.map(H=>H.paths()))).flat(),k=new Set([...B.flatMap(H=>[H,(0,I.OU)(H)]),...t(p),...L.filter(H=>(0,i.UO)(H,m.HY))]);return Promise.all([...k].map(async H=>({path:H,versions:await s(H,p,W)})))}async function s(a,p,c){
const U=await Promise.all(c.map(B=>B.read(a))),W=[M((0,$.resolve)(p,a)),...U.flatMap(B=>"bytes"in B?[B.bytes]:[])];return W.filter((B,L)=>W.findIndex(k=>k.equals(B))===L)}function P(a){const p=(0,v.D4)(
a);return[...new Set(("text"in p?p.text:p.readable).match(g))].map(U=>x(()=>JSON.parse(U))??U.slice(1,-1))}function C(a){const p=(0,i.yS)(a);return p===""?[""]:[p,...C(p)]}async function j({root:a,revisions:p}){
const c=[p?.head,p?.base,p?.target].filter(W=>W!=null),U=(await s(m.aJ,a,c)).flatMap(W=>{const B=new R.k({bytes:W}).json?.value;return(0,b.Gv)(B)&&(0,b.Gv)(B.roots)?Object.values(B.roots):[]});return[
...new Set(U.map(String))]}function t(a){return(x(()=>(0,O.readdirSync)((0,$.join)(a,m.HY),{recursive:!0,encoding:"utf8"}))??[]).map(c=>`${m.HY}/${c}`)}function o(a,p){const[c,U]=[D(a),D(p)];return c===
null||U===null?!1:c.ino===0n?E(a)===E(p):c.dev===U.dev&&c.ino===U.ino}function D(a){const p=x(()=>(0,O.statSync)(a,{bigint:!0,throwIfNoEntry:!1}));return p?.isFile()?p:null}function M(a){const p=D(a);
return p&&p.size<=f.g&&x(()=>(0,O.readFileSync)(a))||Buffer.alloc(0)}function E(a){const p=(0,$.dirname)(a);return x(()=>O.realpathSync.native(a))??(p===a?a:(0,$.join)(E(p),(0,$.basename)(a)))}function x(a){
try{return a()}catch{return}}}),15299:(function(N,_,e){"use strict";e.d(_,{g:function(){return b},h:function(){return f}});var O=e(61286),S=e(31980),$=e(56604);const T=6,R=30;function I(i){return i===
null?null:typeof i=="string"?i.trim()===""?JSON.stringify(i):i:Array.isArray(i)&&i.length>0&&i.every(l=>typeof l=="string")?i.join(", "):JSON.stringify(i)}function v(i,l,r){let[d,g]=[I(i),I(l)];return d===
g&&([d,g]=[JSON.stringify(i),JSON.stringify(l)]),d!==null&&g!==null&&Math.max(d.length,g.length)>r&&([d,g]=(0,O.c)(d,g,r-R,R)),[d&&(0,$.cz)(d,r),g&&(0,$.cz)(g,r)]}function y({before:i,after:l},r){return r<
T&&[i,l].every(d=>[d].flat().some(S.Gv))}function b(i,l,r){const d=[];let g=0;for(const{field:h,before:w=null,after:n=null,withheld:A}of i.fields){const u=A?[]:[...(0,O.d)({field:h,before:w,after:n},y)];
u.length===0&&g++<l&&d.push({field:h});for(const s of u)g++<l&&d.push({field:s.field,values:v(s.before,s.after,r)})}return{first:d,more:g-d.length}}const m=/^\w+[:-][0-9a-f]{16,}$/;function f(i,l,r){const d=n=>[
n].flat().every(A=>typeof A=="string"&&m.test(A)),g=i.fields.filter(({before:n,after:A})=>d(n)&&d(A)),h=i.fields.some(({field:n})=>n==="cites"),w=[...i.fields.filter(n=>!g.includes(n)),...(h?[]:g).map(
({field:n})=>({field:n,withheld:!0}))];return b({...i,fields:w},l,r)}}),14659:(function(N,_,e){"use strict";e.d(_,{G5:function(){return y},IQ:function(){return v},RM:function(){return R},ek:function(){
return T},hD:function(){return I},o:function(){return $},rI:function(){return b},rm:function(){return f},zs:function(){return m}});var O=e(62634),S=e(40852);const $=i=>i.flatMap(l=>"diagnostic"in l?l.
diagnostic:[]),T=({causes:i,cited:l})=>i??(l?[l]:[]),R=({accept:i})=>i?.endsWith(" --at PATH:START-END")===!0,I=i=>"diagnostic"in i&&i.diagnostic.finding||i.change?.finding;function v(i){return i.change?.
headline===void 0?(0,S.qs)(I(i)):-1}function y(i,l){const r=w=>S.YT["diagnostic"in w?w.diagnostic.level:"notice"],d=w=>+(r(w)===S.YT.error),g=w=>+("diagnostic"in w&&w.diagnostic.accept!==void 0),h=w=>+("\
diagnostic"in w&&w.diagnostic.suspect===!0);return d(l)-d(i)||v(i)-v(l)||r(i)-r(l)||h(l)-h(i)||g(l)-g(i)}function b(i){const{rule:l,level:r,origin:d,detail:g,cited:h,causes:w,edit:n,accept:A,finding:u}=i;
if(u||A===void 0||R(i)||!(w??n))return null;const s=n?.split(`
`).filter(P=>/^[-+]/.test(P));return JSON.stringify([l,r,d,g,w??h,s])}function m(i){const l=(0,O.$z)(i,r=>"diagnostic"in r&&(r.diagnostic.gone??b(r.diagnostic))||r);return Array.from(l.values(),([r,...d])=>{
const g=$(d);return g.length===0?r:{...r,alike:g}})}function f({document:i,change:l}){const r=l.line===null&&l.base_line!==null;return r?{path:i.base_path??i.path,line:l.base_line,atBase:r}:{path:i.path,
line:l.line,atBase:r}}}),38096:(function(N,_,e){"use strict";e.d(_,{S:function(){return v},z:function(){return y}});var O=e(32682),S=e(46156),$=e(71850);const T=5,R=50,I=({message:b})=>b.includes("`ev\
idence-check refresh ")?"Run `evidence-check refresh FILE` to write the new path in each file.":"Correct or remove these mentions.";function v(b,m,f){const i=[b,...m],l=i.slice(0,R).map(({path:g,line:h,
identity:w=""})=>`  - ${f({path:g??"",line:h})}: ${(0,S.D9)(w)}
`);i.length>R&&l.push(`  - \u2026 and ${(0,O.zD)(i.length-R)} more
`);const r=(0,O.hS)(i.length-T,"more mention"),d=l.slice(T).join("");return[`- **${(0,S.nv)(b.gone??"")}** ${(0,S.nv)(I(b))}
`,...l.slice(0,T),d&&`
  <details><summary>${r}</summary>

${d}
  </details>
`,`
  <sub>${(0,O.Iu)(b.level)} ${(0,S.D9)(b.rule)}</sub>
`].join("")}function y(b,m,f){b.write(2,[(0,$.Cr)(m.gone??"")],2);for(const{path:i,line:l,column:r,identity:d=""}of[m,...f])b.write(4,[[`${i}:${l}:${r}`,"cyan"],(0,$.pj)(d)],2);b.write(4,[(0,$.pj)(I(m))]),
b.write(4,[[m.level,$.$A[m.level]],(0,$.r3)(m.rule)])}}),46156:(function(N,_,e){"use strict";e.d(_,{D9:function(){return i},RF:function(){return d},nv:function(){return r},p0:function(){return l},p7:function(){
return f}});var O=e(56604),S=e(51822);const $=/[^\s|`<>[\]()"\\]+|[|`<>[\]\\]/g,T=/[@$]|#\w|:\/\/|www\.|:[\w+-]{1,60}:|(?<![a-z\d])gh-\d|(?<![\w-])(?=[a-f]{0,39}\d)(?=\d{0,39}[a-f])[\da-f]{7,40}(?![\w-])/i,
R=/[*~&]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^#/gu,I=/[.,;]$/,v=new Map([["&","&amp;"],["<","&lt;"],[">","&gt;"],["`","&#96;"],["|","\\|"],["[","\\["],["]","\\]"],["\\","\\\\"]]);function y(g){return T.
test(g)?I.test(g)?`\`${g.slice(0,-1)}\`${g.at(-1)}`:`\`${g}\``:v.get(g)??g.replace(R,h=>v.get(h)??`\\${h}`)}function b(g){return g.replace($,y)}function m(g){return g.replace(/^[-+=]/,"\\$&").replace(
/^(\d{1,9})([.)])(?= |$)/,"$1\\$2")}function f(g){return m(b((0,O.wh)(g).trim()))}function i(g){return(0,O.wh)(g).replace(/[^|`]+|[|`]/g,h=>h==="|"||h==="`"?y(h):`\`${h}\``)}function l(g,h){const w=(g.
join(`
`).match(/`+/g)??[]).reduce((A,{length:u})=>Math.max(A,u),2),n="`".repeat(w+1);return[n+h,...g.map(O.wh),n]}function r(g){const h=(0,O.wh)(g).trim().split(/("[^"]*"|(?<!\S)`[^`]+`(?![^\s.,;:)]))/),w=(n,A)=>A%
2===1&&n.startsWith("`");return m(h.map((n,A)=>w(n,A)?i(n.slice(1,-1)):b(n)).join(""))}function d(g,h,w){const n=h&&/\.(?:md|markdown|mdx|rst|adoc|csv|tsv|ipynb)$/i.test(g)?"?plain=1":"",A=h?`#L${h}${w&&
w>h?`-L${w}`:""}`:"";return`${(0,S.O)(g)}${n}${A}`}}),62784:(function(N,_,e){"use strict";e.d(_,{$m:function(){return T},WP:function(){return R},sk:function(){return $}});var O=e(14659);function S(I,v){
return`${v(`dismiss ${I} --reason false-positive --note "Why"`)} (or \`--reason accepted-risk\`)`}function $(I,v,y){const{accept:b,drop:m,dismiss:f,resolve:i,finding:l,blocking:r}=I;if(f!==void 0&&r)return`\
To leave it as it is, ${S(f,v)}.`;const d=m===void 0?"":` If it no longer exists, ${v(`drop ${m}`,"in a clone")}.`;if(b===void 0)return d&&`If it is elsewhere, correct its row.${d}`;const g=i===void 0?
"":`If it is fixed, ${v(`resolve ${i}`)}. `,h=l?`${g}If it still applies`:`If ${y.length>0?"they are":"it is"} still true`,w=v(`accept ${[I,...y].map(n=>n.accept).join(" ")}`);return(0,O.RM)(I)?`${h},\
 say where its evidence is now: ${w}.${d}`:`${h}, ${w}.`}function T({blocking:I,doubts:v},y,b){const m=(0,O.o)([...I.entries,...v.entries]).filter(({accept:h})=>h),f=y==="change"&&m.length>1&&!m.some(
O.RM),i=({statements:h},w)=>h?.some(n=>n.kind===w),[l,r]=m.filter(h=>i(h,"claim")&&!(0,O.RM)(h)),d=`accept ${r?"ID":l?.accept} --statement "What is true now"`;return[f&&`If all of them are still true,\
 ${b("accept --all")}.`,l&&`To correct a claim, ${b(d,"in a clone")}.`,m.some(h=>i(h,"sentence"))&&"To correct a sentence, rewrite it in its file."].filter(Boolean).join(" ")}function R({detected:I},v){
const[y,b]=I.entries.flatMap(({diagnostic:m})=>m.dismiss??[]);return y===void 0?"":b===void 0?`To dismiss it, ${S(y,v)}.`:`To dismiss one, ${S("ID",v)}.`}}),24086:(function(N,_,e){"use strict";e.d(_,{
GW:function(){return R},Pv:function(){return T},TJ:function(){return f},co:function(){return b},lt:function(){return v},pG:function(){return m}});var O=e(32682),S=e(56604),$=e(51595);const T={changed:"\
changed",added:"added",removed:"removed",not_examined:"not examined",newly_examined:"newly examined",untracked:"untracked"},R=Object.keys(T),I=/(?:coverage|structure|evidence|data|ss|us)$/;function v(i){
const l=(0,S.wh)(i).replace(/([a-z])([A-Z])/g,"$1 $2").replaceAll("_"," ").toLowerCase();return I.test(l)?[`${l} entry`,`${l} entries`]:l.endsWith("s")?[l.replace(/ies$/,"y").replace(/(ch|sh|ss|x)es$|s$/,
"$1"),l]:[l,`${l}s`]}function y({finding:i,fields:l}){return l.some(({field:r,before:d})=>r==="severity"&&String(d).toUpperCase()===i?.severity)}function b(i){const{kind:l,wording_only:r,restated:d}=i;
return l!=="changed"?T[l]:r?"reworded":"fields"in i&&y(i)?"downgraded":d?"restated":T[l]}function m(i){return`${(0,O.Iu)(b(i))} ${v(i.collection)[0]}`}function f({finding:i,name:l,identity:r}){return i?
(0,$.f$)(i):l.trim()===""?r??"(no name)":l}}),99894:(function(N,_,e){"use strict";e.d(_,{nl:function(){return i},rr:function(){return A},oA:function(){return w},W4:function(){return r},ZE:function(){return f},
JN:function(){return n}});var O=e(62634),S=e(40852),$=e(14659),T=e(32682);function R(u){return[...v(u).map(s=>({path:null,text:s})),...u.documents.flatMap(s=>I(s).map(P=>({path:s.path,text:P})))]}function I(u){
const{path:s,base_path:P,omitted_diagnostics:C,omitted_changes:j=[]}=u,t=j.reduce((D,{count:M})=>D+M,0),o=(D,M)=>D>0?[`${(0,T.hS)(D,`more ${M} is`,`more ${M}s are`)} counted, not listed.`]:[];return[...u.
notes,...u.status==="refused"?["Refused whole, so nothing in it counts and no changes are listed."]:[],...P!==null&&P!==s?[`Compared with ${P}.`]:[],...o(C,"diagnostic"),...o(t,"change")]}function v({
notes:u,counts:s,conclusion:P}){return P==="success"&&s.errors>0?[...u,"Errors do not block, because `fail_on` is `never`."]:u}var y=e(24086),b=e(42465),m=e(51595);function f({section:u,example:s},P=s){
return u==="doubt"?P?.finding&&P.level==="notice"?"harmless":"doubts":u==="decision"?"decisions":u==="folded"?(P?.level??"notice")==="notice"?"harmless":"problems":P?.finding?"detected":"problems"}function i(u){
return u.leads?"decisions":(0,S.TK)(u)?"changed":u.kind==="untracked"?"untracked":"reworded"}const l=()=>({entries:[],total:0});function r(u){const s=new Set(u.diagnostics.map(({path:a})=>a)),P=({path:a,
status:p,changes:c,unchecked:U})=>p==="accepted"&&c.length+U.length===0&&!s.has(a),C={rules:(0,b.Y)(u),blocking:l(),doubts:l(),decisions:l(),detected:l(),problems:l(),harmless:l(),inherited:l(),reworded:l(),
untracked:l(),changed:[],unchecked:u.documents.flatMap(({path:a,unchecked:p})=>p.map(c=>({...c,path:a}))),notes:R(u),quiet:u.documents.filter(P).map(({path:a})=>a)},j=d(C,u);for(const a of g(C,u))j.add(
a);for(const a of u.documents)h(C,a,j);const{blocking:t,doubts:o,decisions:D,detected:M,problems:E,inherited:x}=C;for(const{entries:a}of[t,o,D,M,E,x])a.sort($.G5);return C}function d(u,{diagnostics:s,
documents:P}){const C=new Map(P.map(({path:o,changes:D})=>[o,(0,O.$z)(D.filter(S.TK),({identity:M})=>M)])),j=new Map(u.rules.map(o=>[o.name,o])),t=new Set;for(const o of s){const{rule:D,level:M,blocking:E,
origin:x,path:a,identity:p}=o;if(x==="inherited"&&M==="notice")continue;const c=x==="inherited"?"inherited":f(j.get(D),o),U=p!==void 0&&(c==="decisions"||c==="detected"),[W,B]=U&&C.get(a??"")?.get(p)||
[],L=W!==void 0&&B===void 0&&!t.has(W);L&&t.add(W);const k=u[E?"blocking":c];k.entries.push(L?{diagnostic:o,change:W}:{diagnostic:o}),!E&&c!=="inherited"&&k.total++}for(const o of u.rules)u.blocking.total+=
o.blocking,u.inherited.total+=o.inherited,u[f(o)].total+=o.unlisted;return t}function g({decisions:u},{documents:s}){const P=(t,o,D)=>JSON.stringify([t,o,D]),C=(...t)=>t.every(({length:o})=>o<=m.VZ),j=new Set(
(0,$.o)(u.entries).flatMap(({path:t,statements:o=[]})=>o.flatMap(({before:D,text:M})=>D!==void 0&&C(D,M)?P(t,D,M):[])));return s.flatMap(({path:t,changes:o})=>o.filter(({restated:D,fields:M})=>D&&M.length>
0&&M.every(({before:E,after:x})=>j.has(P(t,E,x)))))}function h(u,s,P){const C=s.omitted_changes??[],j=C.filter(D=>i(D)==="changed"),t={document:s,omitted:j,entries:[],total:0},o={...u,changed:t};for(const D of s.
changes){if(P.has(D))continue;const M=o[i(D)];M.entries.push({document:s,change:D}),M.total++}for(const D of C)o[i(D)].total+=D.count;t.entries.sort((D,M)=>y.GW.indexOf(D.change.kind)-y.GW.indexOf(M.change.
kind)||(0,$.IQ)(D)-(0,$.IQ)(M)),t.total>0&&u.changed.push(t)}function w({blocking:u,doubts:s,decisions:P,detected:C,problems:j,changed:t}){return[u,s,P,C,j,...t].some(({total:o})=>o>0)}function n({blocking:u,
doubts:s,decisions:P,detected:C,problems:j}){const t=[s,P,C,j].flatMap(({entries:o})=>(0,$.o)(o));return[...(0,$.o)(u.entries),...t.sort((o,D)=>S.YT[o.level]-S.YT[D.level])]}function A({rules:u,harmless:s}){
const P=(0,O.$z)(s.entries,({diagnostic:C})=>C.rule);return u.flatMap(C=>{const j=P.get(C.name)??[],t=j.length+C.unlisted;return j.length===0?[]:{entries:j,total:t,label:(0,b.i)(t,C)}})}}),42465:(function(N,_,e){
"use strict";e.d(_,{Y:function(){return $},i:function(){return T}});var O=e(62634),S=e(32682);function $(R){const I=(0,O.$z)(R.diagnostics,({rule:v})=>v);return Object.entries(R.rules).map(([v,{headline:y,
section:b,blocking:m,...f}])=>{const i=I.get(v)??[],l=i.filter(h=>h.blocking&&h.origin==="inherited").length,r=Math.max(l,m-f.introduced),d=f.introduced-(m-r),g=i.filter(h=>!h.blocking&&h.origin==="in\
troduced");return{name:v,headline:y,section:b,blocking:m,introduced:d,inherited:f.inherited-r-(f.inherited_notices??0),unlisted:d-g.length,example:g[0]}})}function T(R,{name:I,headline:[v=I,y=v]}){return(0,S.
hS)(R,v,y)}}),71850:(function(N,_,e){"use strict";e.d(_,{$A:function(){return R},Cr:function(){return v},dI:function(){return b},pj:function(){return I},r3:function(){return y}});var O=e(57336),S=e.n(
O),$=e(32682),T=e(56604);const R={error:"red",warning:"yellow",notice:"cyan"},I=m=>[m,null],v=m=>[m,"bold"],y=m=>[m,"dim"];class b{options;lines=[];colours;constructor(f){this.options=f,this.colours=S().
createColors(f.colour)}write(f,i,l=0){const r=i.map(([h,w])=>[(0,T.wh)(h).trim(),w]).filter(([h])=>h!==""),d=r.map(([h])=>h).join(" ");if(d==="")return;let g=0;for(const h of this.options.wrap?.(d,f+l)??
[d]){const w=d.indexOf(h,g),n=" ".repeat(g===0?f:f+l);g=w+h.length,this.lines.push(n+this.coloured(r,w,g))}}coloured(f,i,l){const r=[];let d=0;for(const[g,h]of f){const w=(0,T.pq)(g.slice(Math.max(i-d,
0),Math.max(l-d,0)));w!==""&&r.push(h===null?w:this.colours[h](w)),d+=g.length+1}return r.join(" ")}diff(f,i){for(const l of i){const r=l[0]==="-"?"red":l[0]==="+"?"green":"dim";this.lines.push(" ".repeat(
f)+this.colours[r]((0,T.wh)(l)))}}gap(){this.lines.length>0&&this.lines.at(-1)!==""&&this.lines.push("")}heading(f,i){this.gap(),this.write(0,[v(`${f} (${(0,$.zD)(i)})`)])}cut(f,i="more"){f>0&&this.write(
2,[y(`\u2026 and ${(0,$.zD)(f)} ${i}; see \`--format json\`.`)])}list(f,i,l,r){if(i.length!==0){this.heading(f,i.length);for(const d of i.slice(0,l))r(d);this.cut(i.length-l)}}toString(){return`${this.
lines.join(`
`)}
`}}}),37865:(function(N,_,e){"use strict";e.d(_,{renderText:function(){return x}});var O=e(62634),S=e(32682),$=e(14659),T=e(62784),R=e(24086),I=e(99894),v=e(56604),y=e(15299),b=e(38096),m=e(71850),f=e(
51595);const i=8,l={changed:["~","yellow"],added:["+","green"],removed:["-","red"],not_examined:["?","cyan"],newly_examined:["*","cyan"],untracked:["?","dim"]},r=a=>`run \`evidence-check ${a}\``;function d(a,...p){
return[a,...p.filter(c=>c!==null)].join(":")}function g(a,p){"diagnostic"in p?p.diagnostic.gone&&p.alike?(0,b.z)(a,p.diagnostic,p.alike):w(a,p):n(a,p)}function h({path:a,line:p,column:c,level:U,rule:W,
blocking:B,origin:L},k){return[[a===null?"":d(a,p,p===null?null:c),k],[U,m.$A[U]],(0,m.r3)(W),(0,m.r3)(B&&L==="inherited"?f._u:"")]}function w(a,{diagnostic:p,change:c,alike:U=[]}){const{message:W,detail:B=W,
cited:L,edit:k,finding:H,decision:X,identity:q}=p,Q=(0,f._v)([p,...U]);if(X&&(0,f.lH)(p)){const J=(0,m.r3)(L?d(L.path,L.start_line):"");a.write(2,[...Q.map(({text:Y})=>(0,m.Cr)((0,v.cz)(Y,f.VZ))),(0,m.
pj)((0,f.II)(X)),J],2);return}const oe=H!==void 0||Q.length>0,ee=(J,Y="")=>a.write(2,[(0,m.Cr)(J),(0,m.r3)(Y)],2);oe||a.write(2,h(p,"bold"),2),H&&ee((0,f.f$)(H),q),a.write(4,[(0,m.pj)((0,f.n6)(H))]);for(const{
kind:J,text:Y,before:K}of Q)ee((0,v.cz)(Y,f.VZ),`(${J})`),K!==void 0&&a.write(4,[(0,m.r3)("Before this change:"),(0,m.pj)((0,v.cz)(K,f.VZ))]);a.write(4,[(0,m.pj)(B)]);for(const{path:J,start_line:Y,end_line:K}of(0,$.
ek)(p))a.write(4,[(0,m.r3)("see"),[d(J,Y),"cyan"],(0,m.r3)(K>Y?`(to line ${K})`:"")]);!L&&H?.place&&a.write(4,[(0,m.r3)("see"),[H.place,"cyan"]]),k&&a.diff(6,k.split(`
`)),c&&A(a,4,c),X&&a.write(4,[(0,m.pj)((0,f.II)(X))]),a.write(4,[(0,m.pj)((0,T.sk)(p,r,U))]),oe&&a.write(4,h(p,"dim"),2)}function n(a,p){const{change:c}=p,{path:U,line:W,atBase:B}=(0,$.rm)(p),[L,k]=l[c.
kind],H=[[`${L} ${(0,R.co)(c)}`,k],(0,m.pj)((0,R.lt)(c.collection)[0]),(0,m.Cr)((0,f.dW)(c)?"":(0,R.TJ)(c)),(0,m.pj)(c.finding?.place?`at ${c.finding.place}`:""),(0,m.pj)(c.note===void 0?"":`(${c.note}\
)`),(0,m.r3)(B?`(was at ${d(U,W)})`:`(${d(U,W)})`)];a.write(2,H,4),a.write(6,[(0,m.pj)((0,f.n6)(c.finding))]),A(a,6,c)}function A(a,p,c){const{first:U,more:W}=(0,y.h)(c,i,f.VZ);for(const{field:B,values:L}of U){
const[k,H]=[L?.[0]??"(none)",L?.[1]??"(none)"],X=(0,m.r3)(`${B}:`);L===void 0?a.write(p,[(0,m.r3)(`${B} differs`)]):k.length+H.length<=f.LV?a.write(p,[X,[k,"red"],(0,m.r3)("\u2192"),[H,"green"]],2):(a.
write(p,[X]),a.write(p+2,[[`- ${k}`,"red"]],2),a.write(p+2,[[`+ ${H}`,"green"]],2))}for(const B of(0,f.lk)(W))a.write(p,[(0,m.r3)(B)])}var u=e(92309);const s=100,P=50,C=25,j=20,t=10;function o(a,p,{entries:c,
total:U},W){if(c.length===0)return;a.heading(p,U);const B=c.slice(0,W);for(const L of(0,$.zs)(B))g(a,L);a.cut(U-B.length)}function D(a,p){for(const{document:U,entries:W,omitted:B,total:L}of p.slice(0,
j)){a.heading(`Changes in ${U.path}`,L);for(const[k,H]of(0,O.$z)(W,({change:X})=>X.kind)){for(const q of H.slice(0,C))g(a,q);const X=B.reduce((q,Q)=>q+(Q.kind===k?Q.count:0),0);a.cut(Math.max(H.length-
C,0)+X,`more ${R.Pv[k]}`)}}const c=p.slice(j);c.length!==0&&(a.gap(),a.cut(c.reduce((U,{total:W})=>U+W,0),`more in ${(0,S.hS)(c.length,"other document")}`))}function M(a,p,c){a.gap();for(const{label:U,
entries:W,total:B}of(0,I.rr)(p)){if(c==="audit"){o(a,(0,S.Iu)(U.replace(/^\S+ /,"")),{entries:W,total:B},s);continue}const L=W.flatMap(({diagnostic:{cited:k}})=>k?d(k.path,k.start_line):[]);a.write(0,
[(0,m.r3)(L.length===0?U:`${U}: ${(0,S.KE)([...new Set(L)],"and",3)}`)],2)}}function E(a,p,c){a.write(2,[(0,m.r3)(p===null?"":`${p}:`),(0,m.pj)(c)],2)}function x(a,p){const c=new m.dI(p),U=(0,I.W4)(a);
for(const L of["blocking","doubts","decisions","detected","problems"])o(c,f.Ac[L],U[L],s),L==="doubts"&&c.write(2,[(0,m.r3)((0,T.$m)(U,a.mode,r))]),L==="detected"&&c.write(2,[(0,m.r3)((0,T.WP)(U,r))]);
D(c,U.changed),((0,I.oA)(U)||a.mode==="audit")&&M(c,U,a.mode),o(c,"Wording only",U.reworded,t),o(c,"Untracked, with no identity to compare by",U.untracked,t),o(c,"Inherited from the base",U.inherited,
t),c.list("Not checked",U.unchecked,P,({path:L,pointer:k,reason:H})=>E(c,`${L} ${k}`.trim(),H)),c.list("Notes",U.notes,P,({path:L,text:k})=>E(c,L,k)),c.gap(),U.quiet.length>0&&U.harmless.total===0&&c.
write(0,[(0,m.r3)(`Nothing to report in ${(0,S.KE)(U.quiet,"and",t)}.`)]),c.gap();const W=(0,I.JN)(U)[0]??U.inherited.entries[0]?.diagnostic;W&&c.write(0,[(0,m.r3)(`For a rule's reason and remedy: \`ev\
idence-check explain ${W.rule}\``)]);const B=a.conclusion==="failure"?["Failed:","red"]:["Passed:","green"];return c.write(0,[B,(0,m.Cr)((0,u.z)(a,U))]),c.toString()}}),92309:(function(N,_,e){"use str\
ict";e.d(_,{z:function(){return C}});var O=e(62634),S=e(40852),$=e(32682),T=e(56604),R=e(14659),I=e(24086),v=e(99894),y=e(42465);const b=120,m=2,f=3,i="document/none-found";function l(j,t,o){const[D]=o,
M=D?(0,R.IQ)(D):(0,S.qs)(),E=D&&(0,R.hD)(D)?.severity;if(!E||!/^\S+ finding/.test(j))return{text:j,count:t,rank:M};const x=o.filter(p=>(0,R.hD)(p)?.severity===E).length,a=E.toLowerCase();return{text:x===
t?j.replace(" ",` ${a} `):`${j} (${(0,$.zD)(x)} ${a})`,count:t,rank:M}}const r=(j,t)=>j.rank-t.rank,d=({change:j})=>j?.headline!==void 0;function g({blocking:j,decisions:t}){const o=[...j.entries,...t.
entries].filter(d);return Array.from((0,O.$z)(o,({change:D})=>D?.headline??""),([D,{length:M}])=>({text:M>1?`${D} in ${(0,$.hS)(M,"document")}`:D,count:M,rank:-1}))}function h(j,t){const D=j[t].entries.
filter(x=>"diagnostic"in x),M=(0,O.$z)(D,({diagnostic:x})=>x.rule),E=new Map(j.rules.map(x=>[x.name,x]));return[...new Set([...M.keys(),...E.keys()])].flatMap(x=>{const a=E.get(x);if(!a||x===i)return[];
const p=M.get(x)??[],U=(t==="blocking"?a.blocking:p.length+((0,v.ZE)(a)===t?a.unlisted:0))-p.filter(d).length;return U===0?[]:[l((0,y.i)(U,a),U,p)]})}const w=j=>`${(0,I.co)(j)} ${j.collection}`;function n(j,t){
const D=[...j.flatMap(M=>"document"in M&&!d(M)?M:[]),...t.map(M=>({change:M}))];return Array.from((0,O.$z)(D,({change:M})=>w(M)).values(),M=>{const E=M.reduce((p,{change:c})=>p+("count"in c?c.count:1),
0),{change:x}=M[0],a=M.filter(p=>"document"in p).sort((p,c)=>(0,R.IQ)(p)-(0,R.IQ)(c));return l(`${(0,$.hS)(E,...(0,I.lt)(x.collection))} ${(0,I.co)(x)}`,E,a)})}function A(j){const t=h(j,"blocking");if(t.
length<=m)return t.map(({text:E})=>E);const[o,...D]=t,M=D.reduce((E,x)=>E+x.count,0);return[o?.text??"",(0,$.hS)(M,"other blocking problem")]}function u(j,t){const o=B=>t.filter(L=>(0,v.nl)(L)===B),D=[
...g(j),...h(j,"doubts"),...h(j,"decisions"),...n(j.decisions.entries,o("decisions")),...h(j,"detected")].sort(r),M=new Set([...j.blocking.entries,...j.detected.entries].map(({change:B})=>B&&w(B))),E=B=>!M.
has(w(B)),x=n(j.changed.flatMap(({entries:B})=>B.filter(({change:L})=>E(L))),o("changed").filter(E)),a=h(j,"problems"),p=j.problems.entries[0]?.diagnostic.level,U=p==="error"?[a,D,x]:[D,...p==="notice"?
[x,a]:[a,x]],W=Math.max(D.length+(p==="error"?a.length:0),f);return{texts:U.flat().map(({text:B})=>B),most:W}}function s(j,t){const o=j.documents.filter(D=>D.status!=="skipped");return j.mode==="audit"?
[`No problems found in ${(0,$.hS)(j.quiet_documents??o.length,"document")}`]:o.some(({status:D})=>D==="refused")?["No new problems"]:j.quiet_documents?["No mentions broken"]:t>0?[]:["No substantive ch\
anges"]}function P(j,t){const o=t.filter(M=>M.restated&&(0,v.nl)(M)==="reworded"),D=j.reworded.entries.filter(({change:M})=>M.restated);return o.reduce((M,{count:E})=>M+E,D.length)}function C(j,t=(0,v.
W4)(j)){const o=j.documents.flatMap(L=>L.omitted_changes??[]),D=P(t,o),M=!j.quiet_documents&&j.documents.every(({status:L})=>L==="skipped"),E=!(0,v.oA)(t),x=[...A(t),...M?["No documents found"]:E?s(j,
D):[]],a=[...D>0?[`${(0,$.hS)(D,"statement")} reworded`]:[],...E&&t.inherited.total>0?[(0,$.hS)(t.inherited.total,"inherited problem")]:[],...j.counts.unchecked>0?[`${(0,$.zD)(j.counts.unchecked)} unc\
hecked`]:[]],p=h(t,"harmless").map(({text:L})=>L),{texts:c,most:U}=E?{texts:p,most:p.length}:u(t,o),W=L=>{const k=[...x,...c.slice(0,L)].join(", ");return[L<c.length?`${k} and more`:k,...a].filter(Boolean).
join(", ")};let B=U;for(;B>1&&W(B).length>b;)B--;return(0,T.wh)(W(B))}}),51595:(function(N,_,e){"use strict";e.d(_,{Ac:function(){return R},BB:function(){return m},II:function(){return g},LV:function(){
return T},VZ:function(){return $},ZO:function(){return r},_u:function(){return I},_v:function(){return f},dW:function(){return d},f$:function(){return b},fu:function(){return l},lH:function(){return i},
lk:function(){return v},n6:function(){return y}});var O=e(32682),S=e(56604);const $=400,T=50,R={blocking:"Blocking",doubts:"May no longer be true",decisions:"Decided in this change",detected:"New find\
ings",problems:"Other problems"},I="(inherited, in a document that this change edits)",v=h=>h>0?[`\u2026 and ${(0,O.hS)(h,"more field")}`]:[],y=h=>h?.rationale&&h.rationale!==h.title?(0,S.cz)(h.rationale,
$):"";function b({severity:h,title:w}){return`${w} (${h.toLowerCase()})`}function m({statements:h=[],finding:w}){return h.filter(({text:n})=>n!==w?.title)}function f(h){const w=h.flatMap(m);return h.length===
1?w:[...new Map(w.map(n=>[`${n.kind} ${n.text}`,n])).values()]}const i=({decision:h,statements:w})=>h?.model===!0&&!w?.some(({before:n})=>n!==void 0);function l(h){const w=h.split(`
`);return w.at(-1)?.startsWith("\u2026")?{lines:w.slice(0,-1),rest:w.at(-1)}:{lines:w}}function r({restated:h,name:w,fields:n},A){const u=n.find(s=>s.field===A)?.after;return h===!0&&typeof u=="string"&&
(u===w||w.endsWith("\u2026")&&u.startsWith(w.slice(0,-1)))}const d=h=>h.fields.some(({field:w})=>r(h,w));function g({by:h,model:w,reason:n,until:A,note:u}){const s=[n?.replace("-"," "),h&&(w?`decided \
by the model ${h}`:`in the name of ${h} (not verified)`),A&&`until ${A}`].filter(Boolean);if(s.length===0&&!u)return"";const P=(0,O.Iu)(s.join(", "))||"Note";return u?`${P}: ${(0,O.hD)(u,$)}`:`${P}.`}}),
92652:(function(N,_,e){"use strict";e.d(_,{Ap:function(){return y},Le:function(){return I},ts:function(){return v}});var O=e(34428);const S={python:"py pyi pyw",javascript:"js jsx mjs cjs",typescript:"\
ts mts cts",tsx:"tsx",go:"go",rust:"rs",java:"java",kotlin:"kt kts","c-sharp":"cs",cpp:"c h cc cpp cxx c++ hh hpp hxx h++ ipp inl",ruby:"rb rake gemspec ru",php:"php phtml",bash:"sh bash",yaml:"yaml y\
ml",json:"json jsonc",toml:"toml",hcl:"hcl tf tfvars tofu nomad"},$={python:/\bpython/,javascript:/\bnode\b/,ruby:/\bruby/,php:/\bphp/,bash:/\b(?:ba|da)?sh\b/},T=new Map(Object.entries(S).flatMap(([b,
m])=>m.split(" ").map(f=>[f,b]))),R=b=>/\.([^.]+)$/.exec((0,O.bV)(b))?.[1]?.toLowerCase()??"";function I(b,m=""){const f=R(b);if(f!=="")return T.get(f);const[i]=/^#!.{0,200}/.exec(m)??[""];return Object.
entries($).find(([,l])=>l.test(i))?.[0]}const v=b=>b==="typescript"||b==="tsx"?"javascript":b;function y(b){const m=R(b);return v(T.get(m)??`.${m}`)}}),16830:(function(N,_,e){"use strict";e.d(_,{NF:function(){
return $},Wm:function(){return T}});let O;const S="grammars";function $(R){O=R}function T(R){if(O===void 0)throw new Error("Call useGrammarsOf before parsing.");return`${O}/${S}/${R}`}}),78312:(function(N,_,e){
"use strict";e.d(_,{Hn:function(){return T},OD:function(){return $},eY:function(){return b}});var O=e(56916),S=e(42532);function $(m){if(/^\w+$/.test(m))return T(m);const[f=""]=m.replace(/(?<=^|\.|^func )\((?:\w+ )?\*?([^()[\]]{1,200})(?:\[[^()]{0,200}\])?\)[. ]/g,
"$1.").replace(/^<([^<> ]{1,200}) as [^<>]{1,200}>/,"$1").replace(/^[(<[]|[(<[][^()<>[\]]{0,200}[)>\]](?=\.|::|#)/g,"").split(/[(<[]|:\s|\s(?:=|extends|implements)\s/,1);return T(f)}function T(m){return/^[a-z]\w*$/i.
test(m)&&m!=="prototype"?[m]:((m.trim().split(/\s+/).findLast(R)??"").match(/~?[\p{L}\p{M}\p{N}_$-]+[?!=]?/gu)??[]).filter(i=>R(i)&&i!=="prototype")}const R=m=>/[\p{L}\p{N}_$]/u.test(m),I=new Map([["v\
ar","variable"],["local","locals"]]);function v(m,f){let i=f.length;for(const l of m.toReversed().map(T)){if(i===0)return f.length;for(const r of l.reverse()){const d=f[--i]??"";if(r!==d&&r!==I.get(d))
return 0}}return i===f.length?0:f.length-i+.5}function y(m,f){const i=m.reduce((l,r)=>Math.max(l,f(r)),0);return m.filter(l=>f(l)===i)}function b(m,f){const i=(0,O.HK)(({names:h,shortNames:w=h})=>Math.
max(v(h,f),v(w,f))),l=y(m.filter(i),h=>Math.floor(i(h))),r=y(l,({kind:h})=>+(!h||h==="variable"||h==="prototype")),d=y(y(r,i),({isPrototype:h})=>+!h),g=[];for(const h of d){const w=g.at(-1);(!w||!(0,S.
g)(w,h))&&g.push(h)}return g}}),20835:(function(N,_,e){"use strict";e.d(_,{ZJ:function(){return v},iw:function(){return y},uK:function(){return I}});var O=e(4573),S=e.n(O);const $=128,T=56320,R=/[\udc80-\udcff]+/gu;
function I(b){if((0,O.isUtf8)(b))return b.toString();const m=Buffer.alloc(b.length*2);let f=0;for(let i=0,l=0;i<b.length;i=l){const r=b[i]<$;for(;l<b.length&&b[l]<$===r;)l++;const d=b.subarray(i,l);if((0,O.
isUtf8)(d))f+=m.write(d.toString(),f,"utf16le");else for(const g of d)f=m.writeUInt16LE(T+g,f)}return m.toString("utf16le",0,f)}function v(b){if(b.isWellFormed())return Buffer.from(b);const m=Buffer.alloc(
Buffer.byteLength(b));let f=0,i=0;for(const{0:l,index:r}of b.matchAll(R))f+=m.write(b.slice(i,r),f),f+=m.write(l,f,"latin1"),i=r+l.length;return m.subarray(0,f+m.write(b.slice(i),f))}function y(b){return b.
replace(R,m=>Buffer.from(m,"latin1").toString("hex").replace(/../g,"\\x$&"))}}),38242:(function(N,_,e){"use strict";e.d(_,{E$:function(){return E},L4:function(){return M},XF:function(){return O}});const O="\
[redacted]",S=/^[$<{[(%*.\u2026:]|^\W*$|^(.)\1*$|x{4}|\*{3}|\.{3}/i,$=/^(?:(?:your|my|the|an?|some|db|user)[-_]?)?(?:pass(?:word|wd)?|pwd?|secret|token|key|api[-_]?key|value|redacted|placeholder|example|hidden|masked|null|none|nil|true|false|undefined|string|required|optional)(?:[-_]?here)?$|^your[-_]/i,
T=/^[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+$/,R=/^[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+$|^[A-Za-z_][\w.]*[([]|^(?:https?|arn|vault):/,I=/^(?:access|refresh|id|auth|api|reset|session|csrf)[-_]?token$|^x-[a-z-]+$/i,v=/^[a-z\d._-]*(?:\/[a-z\d._-]+){2,}$/,
y=/^(?:[a-z]+[-_])*(?:argon2|pbkdf2|oauth2?|sha-?\d|aes-?\d|rsa-?\d|[ehpr]s\d{3}|ed25519|base64|x\.?509|uuid)/i,b=/^v?\d+(?:-\d+)?-?[a-z]+(?:-[a-z]+)*$/i,m=x=>S.test(x)||$.test(x)||T.test(x),f=x=>!m(x)&&
![R,I,v].some(a=>a.test(x)),i=x=>f(x)&&/[a-z]/i.test(x)&&/\d/.test(x)&&!y.test(x)&&!b.test(x)&&!/^[\w.-]*(?:\/[\w.-]+)+\.[a-z]{1,5}(?::[\d-]+)?$/.test(x),l=x=>!/x{8}|X{8}/.test(x),r=x=>l(x)&&/\d/.test(
x)&&/[A-Z]/.test(x),d="(?:pass(?:word|wd|phrase)|pwd|(?:db|smtp|admin|user)_pass)",g=`(?:${d}|secret|token|(?:api|access|secret|private|account|signing|encryption)[-_ ]?key)`,h="(?! (?:header|cookie|f\
ield|column|claim|(?:query )?param|(?:environment )?variable))",w=x=>`([^\\s"'\`,;&]{${x-1},2048}[^\\s"'\`,;&.)])`,n=(x,a)=>({name:"a secret in an assignment",pattern:new RegExp(x,"gi"),isSecret:a}),A=(x,a,p=l)=>({
name:x,pattern:a,isSecret:p}),u=[{name:"a private key",pattern:/-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----[\s\S]*/g},A("a private key",/(AGE-SECRET-KEY-1[A-Z0-9]{58})/g),A("a GitHub token",
/(gh[pousr]_[A-Za-z0-9]{30,255}|github_pat_\w{22,255})/g),A("a GitLab token",/(gl(?:pat|ptt|rt|dt)-[\w-]{20,255})/g),A("an AWS access key",/(?<![A-Za-z0-9])((?:AKIA|ASIA)[A-Z0-9]{16})(?![A-Za-z0-9])/g),
A("a Slack token",/(x(?:ox[abeprs]|app)-\d[A-Za-z0-9-]{9,255})/g),A("a Slack webhook",/(hooks\.slack\.com\/services\/T\w{5,20}\/B\w{5,20}\/\w{16,64})/g),A("a Stripe key",/(?<![A-Za-z0-9])((?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,255})/g),
A("a model provider key",/(?<![A-Za-z0-9])((?:sk-|gsk_|xai-|pplx-)[\w-]{20,255})/g,x=>r(x)||/-[a-f0-9]{32}/.test(x)),A("a Google key",/(AIza[\w-]{35}|GOCSPX-[\w-]{24,64}|ya29\.[\w-]{30,512})/g),A("a p\
ackage registry token",/(npm_[A-Za-z0-9]{36}|pypi-Ag[\w-]{40,512}|dckr_pat_[\w-]{24,64})/g),A("a Hugging Face token",/(?<![A-Za-z0-9])(hf_[A-Za-z0-9]{34,64})/g),A("a SendGrid key",/(SG\.[\w-]{20,24}\.[\w-]{39,50})/g),
A("a provider token",/(shp(?:at|ss|ca|pa)_[a-f0-9]{32}|do[opr]_v1_[a-f0-9]{64}|hvs\.[\w-]{24,255})/g),A("a provider token",/((?:lin_api_|ntn_|sbp_|glsa_|sntry[su]_|ATATT3|dp\.pt\.)[\w=-]{36,255})/g),A(
"a provider token",/(sq0(?:atp|csp)-[\w-]{22,43}|PMAK-[a-f0-9]{24}-[a-f0-9]{34}|NRAK-[A-Z0-9]{27})/g),A("a provider token",/(?<![A-Za-z0-9])((?:dapi|SK)[a-f0-9]{32})(?![A-Za-z0-9])/g),{name:"a JSON We\
b Token",pattern:/(?<![\w-])eyJ[\w-]{7,4096}\.[\w-]{8,16384}\.[\w-]{0,2048}/g},A("an authorization header",/(?:[Bb]earer|Basic) ([\w+/.~-]{16,2048}={0,2})/g,x=>(r(x)||/^[a-f0-9]{32,}$/.test(x))&&i(x)),
{name:"a password in a URL",pattern:/:\/\/[^\s:/@]{0,256}:([^\s/]{1,256})@/g,isSecret:x=>!m(x)},n(`${g}["']?[ \\t]{0,8}(?::=|=>|[=:])[ \\t]{0,8}["'\`]([^\\s"'\`]{4,2048})["'\`]${h}`,f),n(`${d}[ \\t]{0,\
8}=[ \\t]{0,8}["']([^\\n"']{4,256})["']`,f),n(`${d} = ${w(6)}(?=;|\\r?\\n|$)`,f),n(`(?<![:\\w])${d}:(?!:)${w(6)}`,i),n(`${d}=(?!=)${w(4)}`,f),n(`${g}=(?!=)${w(8)}`,f),n(`${g}["']?(?:[ \\t]{0,8}=[ \\t]{0\
,8}|[ \\t]{0,8}:[ \\t]{1,8})${w(6)}`,i)],s=x=>(P.test(x)||o(x))&&C.test(x),P=/[=:]|-----/,C=/[_-]|A[KS]IA|AIza|ATATT|SK[a-f\d]|dapi|hooks\.slack|(?:ya29|SG|hvs|dp)\.|eyJ|bearer |basic |:\/\/|pass|pwd|secret|token|key/i,
j=15,t=Uint8Array.from({length:128},(x,a)=>Number(/[\w+~-]/.test(String.fromCharCode(a))));function o(x){for(let a=0;a+j<=x.length;){let p=a+j-1;for(;p>=a&&t[x.charCodeAt(p)]===1;)p--;if(p<a)return!0;
a=p+1}return!1}function*D(x,a){for(const p of x.matchAll(a.pattern)){const c=p[1]??p[0];if(a.isSecret?.(c)===!1)continue;const U=p.index+p[0].lastIndexOf(c);yield[U,U+c.length]}}function M(x){return s(
x)?u.find(a=>x.search(a.pattern)!==-1&&!D(x,a).next().done)?.name??null:null}function E(x){if(M(x)===null)return x;const a=u.flatMap(U=>[...D(x,U)]).sort((U,W)=>U[0]-W[0]);let p="",c=0;for(const[U,W]of a)
U>=c&&(p+=`${x.slice(c,U)}${O}`),c=Math.max(c,W);return p+x.slice(c)}}),96599:(function(N,_,e){"use strict";e.d(_,{l:function(){return I}});var O=e(56604);const S=1e3,$=3,T=y=>Array.isArray(y)&&y.length>
S,R=(y,b)=>T(y)||b<$&&y instanceof Object&&Object.values(y).some(m=>R(m,b+1));function*I(y){yield*v(y,0),yield`
`}function*v(y,b){const m=`
${"  ".repeat(b)}`,f=r=>(0,O.RU)(r).trimEnd().replaceAll(`
`,m),[i,l]=Array.isArray(y)?"[]":"{}";if(!R(y,b))return yield f(y);if(T(y))for(let r=0;r<y.length;r+=S){const d=f(y.slice(r,r+S)).slice(1,-m.length-1);yield(r===0?i:",")+d}else{const r=Object.entries(
y).filter(([,d])=>d!==void 0);for(const[d,[g,h]]of r.entries())yield`${d===0?i:","}${m}  ${Array.isArray(y)?"":`${f(g)}: `}`,yield*v(h,b+1)}yield m+l}}),62275:(function(N,_,e){"use strict";e.d(_,{b6:function(){
return v},g$:function(){return T},gu:function(){return I},uo:function(){return R}});var O=e(32682),S=e(56604);const $=2e4;function T(y){return y.map(b=>`${(0,S.wh)((0,O.Hk)(b,$))}
`).join("")}function R(y,b){return y.length<=b?[...y]:[...y.slice(0,b),`\u2026 and ${(0,O.zD)(y.length-b)} more`]}const I=y=>y.map(b=>b&&`  ${b}`);function v(y,b=1/0){const m=[];for(const i of y)for(const[
l,r]of i.entries())m[l]=Math.max(m[l]??0,r.length);const f=(i,l)=>l<b?i.padEnd(m[l]??0):i.padStart(m[l]??0);return y.map(i=>i.map(f).join("  ").trimEnd())}}),34428:(function(N,_,e){"use strict";e.d(_,
{Gy:function(){return f},Iw:function(){return v},TE:function(){return T},UO:function(){return m},_L:function(){return $},bV:function(){return b},cm:function(){return I},o1:function(){return R},yS:function(){
return y}});const O=/\\|\/\/|\/$|(?:^|\/)\.\.?(?:\/|$)/,S=/^(?:[/\\]|~[\w.-]*(?:[/\\]|$)|[a-z]:|file:)/i;function $(i){if(!O.test(i))return i;const l=[];for(const r of i.split(/[/\\]/))r===".."&&l.length>
0&&l.at(-1)!==".."?l.pop():r!==""&&r!=="."&&l.push(r);return l.join("/")}function T(i){return S.test(i)?"is absolute":i.includes("..")&&/^\.\.(?:\/|$)/.test($(i))?'climbs out with ".."':null}function R(i,l){
if(S.test(l))return null;const r=$(i===""?l:`${i}/${l}`);return r===".."||r.startsWith("../")?null:r}function I(i,l){return i===""?l:`${i}/${l}`}function v(i,l){return m(l,i)?l.slice(i===""?0:i.length+
1)||".":$(`../${v(y(i),l)}`)}function y(i){return i.slice(0,Math.max(i.lastIndexOf("/"),0))}function b(i){return i.slice(i.lastIndexOf("/")+1)}function m(i,l){return l===""||i===l||i.startsWith(`${l}/`)}
function f(i,l){return l===null?i:`${i}:${l.start}${l.end===l.start?"":`-${l.end}`}`}}),32682:(function(N,_,e){"use strict";e.d(_,{Hk:function(){return $},Iu:function(){return R},KE:function(){return y},
X:function(){return m},hD:function(){return T},hS:function(){return I},r7:function(){return b},zD:function(){return v}});var O=e(38242);const S=24e3;function $(f,i){const l=f.slice(0,i+S),r=(0,O.E$)(l).
toWellFormed();return r.length<=i&&f.length<=i+S?r:`${r.slice(0,i-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}function T(f,i=120){return`"${$(f,i).replace(/\s*[\r\n]\s*/g," ")}"`}const R=f=>f.charAt(0).
toUpperCase()+f.slice(1);function I(f,i,l=`${i}s`){return`${v(f)} ${f===1?i:l}`}function v(f){return String(f).replace(/\B(?=(\d{3})+$)/g,",")}function y(f,i="and",l=12){const r=f.length>l?[...f.slice(
0,l),`${v(f.length-l)} more`]:f;return r.length<2?r.join(""):`${r.slice(0,-1).join(", ")} ${i} ${r.at(-1)}`}function b(f){return/^[\w./:@=+-]+$/.test(f)?f:`'${f.replaceAll("'","'\\''")}'`}function m(f,i){
return f<i?-1:+(f>i)}}),56604:(function(N,_,e){"use strict";e.d(_,{RU:function(){return b},cz:function(){return m},pq:function(){return v},wh:function(){return y}});var O=e(20835),S=e(53231);const $=/[\t\n\v\f\r\u0085\u2028\u2029]+/g,
T=(0,S.x)(String.raw`[\p{Cc}\p{Cs}]|(?![\ufe0f\u200c\u200d])[\p{Cf}\p{DI}]|(?<![^\p{ASCII}\s\p{C}\p{DI}]\ufe0f?)[\ufe0f\u200c\u200d]`,"gu"),R=/^[ -~]*$/;function I(f){return f.replace(/[\s\S]/g,i=>`\\u${i.
charCodeAt(0).toString(16).padStart(4,"0")}`)}function v(f){return f.replace(/^(\s*):(?=:)/,"$1: ").replaceAll("##[","## [")}function y(f){return v(R.test(f)?f:(0,O.iw)(f).replace($," ").replace(T(),I))}
function b(f){return`${JSON.stringify(f,null,2).replace(/[\u007f-\u009f\u00ad\u061c\u200b-\u200f\u2028-\u202e\u2060-\u206f\ufeff]/g,I).replaceAll("##[","##\\u005b")}
`}function m(f,i){return f.length<=i?f:`${f.slice(0,i-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}}),47446:(function(N,_,e){"use strict";e.r(_),e.d(_,{Suggester:function(){return R}});var O=e(21916),S=e(
32682);const $=2e5,T=200;class R{comparisonsLeft=$;nearest(y,b){if(y.length>T)return null;const m=y.toLowerCase();let f=null,i=Math.min(Math.floor((y.length+1)/3),3);for(const l of b){if(this.comparisonsLeft--<=
0)return null;if(l===y||Math.abs(l.length-y.length)>i)continue;const r=I(m,l.toLowerCase());if(!(r>i)&&(f=l,i=r-1,i<0))break}return f}didYouMean(y,b){const m=this.nearest(y,b);return m===null?"":` Did\
 you mean ${(0,S.hD)(m)}?`}}function I(v,y){const b=(0,O.Io)(v,y);if(b!==2||v.length!==y.length)return b;let m=0;for(;v[m]===y[m];)m++;return v[m]===y[m+1]&&v[m+1]===y[m]&&v.slice(m+2)===y.slice(m+2)?
1:2}}),53231:(function(N,_,e){"use strict";e.d(_,{x:function(){return S}});var O=e(56916);const S=($,T)=>(0,O.Oo)(()=>new RegExp($,T))}),51822:(function(N,_,e){"use strict";e.d(_,{O:function(){return O}});
function O(S){return encodeURIComponent(S.toWellFormed()).replace(/[!'()*~]/g,$=>`%${$.charCodeAt(0).toString(16).toUpperCase()}`).replaceAll("%2F","/")}}),21916:(function(N,_){"use strict";var e;e=!0,
_.Io=e=void 0;var O=new Uint32Array(65536),S=function(I,v){for(var y=I.length,b=v.length,m=1<<y-1,f=-1,i=0,l=y,r=y;r--;)O[I.charCodeAt(r)]|=1<<r;for(r=0;r<b;r++){var d=O[v.charCodeAt(r)],g=d|i;d|=(d&f)+
f^f,i|=~(d|f),f&=d,i&m&&l++,f&m&&l--,i=i<<1|1,f=f<<1|~(g|i),i&=g}for(r=y;r--;)O[I.charCodeAt(r)]=0;return l},$=function(I,v){for(var y=v.length,b=I.length,m=[],f=[],i=Math.ceil(y/32),l=Math.ceil(b/32),
r=0;r<i;r++)f[r]=-1,m[r]=0;for(var d=0;d<l-1;d++){for(var g=0,h=-1,w=d*32,n=Math.min(32,b)+w,A=w;A<n;A++)O[I.charCodeAt(A)]|=1<<A;for(var r=0;r<y;r++){var u=O[v.charCodeAt(r)],s=f[r/32|0]>>>r&1,P=m[r/
32|0]>>>r&1,C=u|g,j=((u|P)&h)+h^h|u|P,t=g|~(j|h),o=h&j;t>>>31^s&&(f[r/32|0]^=1<<r),o>>>31^P&&(m[r/32|0]^=1<<r),t=t<<1|s,o=o<<1|P,h=o|~(C|t),g=t&C}for(var A=w;A<n;A++)O[I.charCodeAt(A)]=0}for(var D=0,M=-1,
E=d*32,x=Math.min(32,b-E)+E,A=E;A<x;A++)O[I.charCodeAt(A)]|=1<<A;for(var a=b,r=0;r<y;r++){var u=O[v.charCodeAt(r)],s=f[r/32|0]>>>r&1,P=m[r/32|0]>>>r&1,C=u|D,j=((u|P)&M)+M^M|u|P,t=D|~(j|M),o=M&j;a+=t>>>
b-1&1,a-=o>>>b-1&1,t>>>31^s&&(f[r/32|0]^=1<<r),o>>>31^P&&(m[r/32|0]^=1<<r),t=t<<1|s,o=o<<1|P,M=o|~(C|t),D=t&C}for(var A=E;A<x;A++)O[I.charCodeAt(A)]=0;return a},T=function(I,v){if(I.length<v.length){var y=v;
v=I,I=y}return v.length===0?I.length:I.length<=32?S(I,v):$(I,v)};_.Io=T;var R=function(I,v){for(var y=1/0,b=0,m=0;m<v.length;m++){var f=T(I,v[m]);f<y&&(y=f,b=m)}return v[b]};e=R}),57336:(function(N){let _=process||
{},e=_.argv||[],O=_.env||{},S=!(O.NO_COLOR||e.includes("--no-color"))&&(!!O.FORCE_COLOR||e.includes("--color")||_.platform==="win32"||(_.stdout||{}).isTTY&&O.TERM!=="dumb"||!!O.CI),$=(I,v,y=I)=>b=>{let m=""+
b,f=m.indexOf(v,I.length);return~f?I+T(m,v,y,f)+v:I+m+v},T=(I,v,y,b)=>{let m="",f=0;do m+=I.substring(f,b)+y,f=b+v.length,b=I.indexOf(v,f);while(~b);return m+I.substring(f)},R=(I=S)=>{let v=I?$:()=>String;
return{isColorSupported:I,reset:v("\x1B[0m","\x1B[0m"),bold:v("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:v("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),italic:v("\x1B[3m","\x1B[23m"),underline:v("\x1B[4m",
"\x1B[24m"),inverse:v("\x1B[7m","\x1B[27m"),hidden:v("\x1B[8m","\x1B[28m"),strikethrough:v("\x1B[9m","\x1B[29m"),black:v("\x1B[30m","\x1B[39m"),red:v("\x1B[31m","\x1B[39m"),green:v("\x1B[32m","\x1B[39m"),
yellow:v("\x1B[33m","\x1B[39m"),blue:v("\x1B[34m","\x1B[39m"),magenta:v("\x1B[35m","\x1B[39m"),cyan:v("\x1B[36m","\x1B[39m"),white:v("\x1B[37m","\x1B[39m"),gray:v("\x1B[90m","\x1B[39m"),bgBlack:v("\x1B[4\
0m","\x1B[49m"),bgRed:v("\x1B[41m","\x1B[49m"),bgGreen:v("\x1B[42m","\x1B[49m"),bgYellow:v("\x1B[43m","\x1B[49m"),bgBlue:v("\x1B[44m","\x1B[49m"),bgMagenta:v("\x1B[45m","\x1B[49m"),bgCyan:v("\x1B[46m",
"\x1B[49m"),bgWhite:v("\x1B[47m","\x1B[49m"),blackBright:v("\x1B[90m","\x1B[39m"),redBright:v("\x1B[91m","\x1B[39m"),greenBright:v("\x1B[92m","\x1B[39m"),yellowBright:v("\x1B[93m","\x1B[39m"),blueBright:v(
"\x1B[94m","\x1B[39m"),magentaBright:v("\x1B[95m","\x1B[39m"),cyanBright:v("\x1B[96m","\x1B[39m"),whiteBright:v("\x1B[97m","\x1B[39m"),bgBlackBright:v("\x1B[100m","\x1B[49m"),bgRedBright:v("\x1B[101m",
"\x1B[49m"),bgGreenBright:v("\x1B[102m","\x1B[49m"),bgYellowBright:v("\x1B[103m","\x1B[49m"),bgBlueBright:v("\x1B[104m","\x1B[49m"),bgMagentaBright:v("\x1B[105m","\x1B[49m"),bgCyanBright:v("\x1B[106m",
"\x1B[49m"),bgWhiteBright:v("\x1B[107m","\x1B[49m")}};N.exports=R(),N.exports.createColors=R}),42613:(function(N){"use strict";N.exports=require("assert")}),20181:(function(N){"use strict";N.exports=require(
"buffer")}),35317:(function(N){"use strict";N.exports=require("child_process")}),76982:(function(N){"use strict";N.exports=require("crypto")}),72250:(function(N){"use strict";N.exports=require("dns")}),
24434:(function(N){"use strict";N.exports=require("events")}),79896:(function(N){"use strict";N.exports=require("fs")}),91943:(function(N){"use strict";N.exports=require("fs/promises")}),58611:(function(N){
"use strict";N.exports=require("http")}),65692:(function(N){"use strict";N.exports=require("https")}),73339:(function(N){"use strict";N.exports=require("module")}),69278:(function(N){"use strict";N.exports=
require("net")}),34589:(function(N){"use strict";N.exports=require("node:assert")}),16698:(function(N){"use strict";N.exports=require("node:async_hooks")}),4573:(function(N){"use strict";N.exports=require(
"node:buffer")}),31421:(function(N){"use strict";N.exports=require("node:child_process")}),37540:(function(N){"use strict";N.exports=require("node:console")}),77598:(function(N){"use strict";N.exports=
require("node:crypto")}),53053:(function(N){"use strict";N.exports=require("node:diagnostics_channel")}),40610:(function(N){"use strict";N.exports=require("node:dns")}),78474:(function(N){"use strict";
N.exports=require("node:events")}),73024:(function(N){"use strict";N.exports=require("node:fs")}),51455:(function(N){"use strict";N.exports=require("node:fs/promises")}),37067:(function(N){"use strict";
N.exports=require("node:http")}),32467:(function(N){"use strict";N.exports=require("node:http2")}),77030:(function(N){"use strict";N.exports=require("node:net")}),48161:(function(N){"use strict";N.exports=
require("node:os")}),76760:(function(N){"use strict";N.exports=require("node:path")}),643:(function(N){"use strict";N.exports=require("node:perf_hooks")}),41792:(function(N){"use strict";N.exports=require(
"node:querystring")}),57075:(function(N){"use strict";N.exports=require("node:stream")}),46466:(function(N){"use strict";N.exports=require("node:stream/promises")}),58500:(function(N){"use strict";N.exports=
require("node:timers/promises")}),41692:(function(N){"use strict";N.exports=require("node:tls")}),73136:(function(N){"use strict";N.exports=require("node:url")}),57975:(function(N){"use strict";N.exports=
require("node:util")}),73429:(function(N){"use strict";N.exports=require("node:util/types")}),78877:(function(N){"use strict";N.exports=require("node:v8")}),75919:(function(N){"use strict";N.exports=require(
"node:worker_threads")}),38522:(function(N){"use strict";N.exports=require("node:zlib")}),70857:(function(N){"use strict";N.exports=require("os")}),16928:(function(N){"use strict";N.exports=require("p\
ath")}),2203:(function(N){"use strict";N.exports=require("stream")}),13193:(function(N){"use strict";N.exports=require("string_decoder")}),53557:(function(N){"use strict";N.exports=require("timers")}),
64756:(function(N){"use strict";N.exports=require("tls")}),52018:(function(N){"use strict";N.exports=require("tty")}),87016:(function(N){"use strict";N.exports=require("url")}),39023:(function(N){"use\
 strict";N.exports=require("util")}),32584:(function(N,_){"use strict";_.$=h;const e={additionalProperties:!1,title:"Evidence package",definitions:{evidenceKey:{pattern:"\\S",title:"text that is not b\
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
\\S",title:"text that is not blank",type:["string","null"]},evidence:{type:["array","null"],items:{$ref:"#/definitions/evidenceKey"}}}}}}},O={pattern:"\\S",title:"text that is not blank",type:"string"},
S=Object.prototype.hasOwnProperty,$=new RegExp("\\S","u"),T=new RegExp("^[0-9a-fA-F]{7,64}$","u"),R=new RegExp("^(?:[Cc][Oo][Mm][Pp][Ll][Ee][Tt][Ee]|[Pp][Aa][Rr][Tt][Ii][Aa][Ll]|[Nn][Oo][Tt][ _-][Cc][\
Oo][Vv][Ee][Rr][Ee][Dd]|[Uu][Nn][Kk][Nn][Oo][Ww][Nn])$","u"),I=new RegExp("^(?:[Aa][Pp][Pp][Ll][Ii][Cc][Aa][Tt][Ii][Oo][Nn]|[Bb][Uu][Ss][Ii][Nn][Ee][Ss][Ss]|[Oo][Rr][Gg][Aa][Nn][Ii][Zz][Aa][Tt][Ii][Oo\
][Nn]|[Dd][Ee][Pp][Ll][Oo][Yy][Mm][Ee][Nn][Tt]|[Dd][Aa][Tt][Aa])$","u"),v=new RegExp("^(?:[Oo][Bb][Ss][Ee][Rr][Vv][Ee][Dd]|[Dd][Ee][Cc][Ll][Aa][Rr][Ee][Dd])$","u"),y=new RegExp("^(?:[Oo][Bb][Ss][Ee][R\
r][Vv][Ee][Dd]|[Dd][Ee][Cc][Ll][Aa][Rr][Ee][Dd]|[Ii][Nn][Ff][Ee][Rr][Rr][Ee][Dd])$","u"),b=new RegExp("^(?:[Ll][Oo][Ww]|[Mm][Ee][Dd][Ii][Uu][Mm]|[Hh][Ii][Gg][Hh])$","u"),m={additionalProperties:!1,type:"\
object",required:["key","name","type","description"],properties:{key:{pattern:"\\S",title:"text that is not blank",type:"string"},name:{pattern:"\\S",title:"text that is not blank",type:"string"},repository_path:{
type:["string","null"]},fully_qualified_name:{type:["string","null"]},external_id:{type:["string","null"]},evidence:{type:["array","null"],items:{$ref:"#/definitions/evidenceKey"}},type:{pattern:"\\S",
title:"text that is not blank",type:"string"},description:{pattern:"\\S",title:"text that is not blank",type:"string"}}};function f(u,{instancePath:s="",parentData:P,parentDataProperty:C,rootData:j=u}={}){
let t=null,o=0;if(u&&typeof u=="object"&&!Array.isArray(u)){u.key===void 0&&(t=n(t,s,"required",m,u,{missingProperty:"key"}),o++),u.name===void 0&&(t=n(t,s,"required",m,u,{missingProperty:"name"}),o++),
u.type===void 0&&(t=n(t,s,"required",m,u,{missingProperty:"type"}),o++),u.description===void 0&&(t=n(t,s,"required",m,u,{missingProperty:"description"}),o++);for(const D in u)D==="key"||D==="name"||D===
"repository_path"||D==="fully_qualified_name"||D==="external_id"||D==="evidence"||D==="type"||D==="description"||(t=n(t,s,"additionalProperties",m,u,{additionalProperty:D}),o++);if(u.key!==void 0){let D=u.
key;typeof D=="string"?$.test(D)||(t=n(t,s+"/key","pattern",m.properties.key,D),o++):(t=n(t,s+"/key","type",m.properties.key,D),o++)}if(u.name!==void 0){let D=u.name;typeof D=="string"?$.test(D)||(t=n(
t,s+"/name","pattern",m.properties.name,D),o++):(t=n(t,s+"/name","type",m.properties.name,D),o++)}if(u.repository_path!==void 0){let D=u.repository_path;typeof D!="string"&&D!==null&&(t=n(t,s+"/reposi\
tory_path","type",m.properties.repository_path,D),o++)}if(u.fully_qualified_name!==void 0){let D=u.fully_qualified_name;typeof D!="string"&&D!==null&&(t=n(t,s+"/fully_qualified_name","type",m.properties.
fully_qualified_name,D),o++)}if(u.external_id!==void 0){let D=u.external_id;typeof D!="string"&&D!==null&&(t=n(t,s+"/external_id","type",m.properties.external_id,D),o++)}if(u.evidence!==void 0){let D=u.
evidence;if(!Array.isArray(D)&&D!==null&&(t=n(t,s+"/evidence","type",m.properties.evidence,D),o++),Array.isArray(D)){const M=D.length;for(let E=0;E<M;E++){let x=D[E];typeof x=="string"?$.test(x)||(t=n(
t,s+"/evidence/"+E,"pattern",O,x),o++):(t=n(t,s+"/evidence/"+E,"type",O,x),o++)}}}if(u.type!==void 0){let D=u.type;typeof D=="string"?$.test(D)||(t=n(t,s+"/type","pattern",m.properties.type,D),o++):(t=
n(t,s+"/type","type",m.properties.type,D),o++)}if(u.description!==void 0){let D=u.description;typeof D=="string"?$.test(D)||(t=n(t,s+"/description","pattern",m.properties.description,D),o++):(t=n(t,s+
"/description","type",m.properties.description,D),o++)}}else t=n(t,s,"type",m,u),o++;return f.errors=t,o===0}const i={additionalProperties:!1,type:"object",required:["type","from","to"],properties:{type:{
pattern:"\\S",title:"text that is not blank",type:"string"},from:{pattern:"\\S",title:"text that is not blank",type:"string"},to:{pattern:"\\S",title:"text that is not blank",type:"string"},description:{
type:["string","null"]},evidence:{type:["array","null"],items:{$ref:"#/definitions/evidenceKey"}}}};function l(u,{instancePath:s="",parentData:P,parentDataProperty:C,rootData:j=u}={}){let t=null,o=0;if(u&&
typeof u=="object"&&!Array.isArray(u)){u.type===void 0&&(t=n(t,s,"required",i,u,{missingProperty:"type"}),o++),u.from===void 0&&(t=n(t,s,"required",i,u,{missingProperty:"from"}),o++),u.to===void 0&&(t=
n(t,s,"required",i,u,{missingProperty:"to"}),o++);for(const D in u)D==="type"||D==="from"||D==="to"||D==="description"||D==="evidence"||(t=n(t,s,"additionalProperties",i,u,{additionalProperty:D}),o++);
if(u.type!==void 0){let D=u.type;typeof D=="string"?$.test(D)||(t=n(t,s+"/type","pattern",i.properties.type,D),o++):(t=n(t,s+"/type","type",i.properties.type,D),o++)}if(u.from!==void 0){let D=u.from;typeof D==
"string"?$.test(D)||(t=n(t,s+"/from","pattern",i.properties.from,D),o++):(t=n(t,s+"/from","type",i.properties.from,D),o++)}if(u.to!==void 0){let D=u.to;typeof D=="string"?$.test(D)||(t=n(t,s+"/to","pa\
ttern",i.properties.to,D),o++):(t=n(t,s+"/to","type",i.properties.to,D),o++)}if(u.description!==void 0){let D=u.description;typeof D!="string"&&D!==null&&(t=n(t,s+"/description","type",i.properties.description,
D),o++)}if(u.evidence!==void 0){let D=u.evidence;if(!Array.isArray(D)&&D!==null&&(t=n(t,s+"/evidence","type",i.properties.evidence,D),o++),Array.isArray(D)){const M=D.length;for(let E=0;E<M;E++){let x=D[E];
typeof x=="string"?$.test(x)||(t=n(t,s+"/evidence/"+E,"pattern",O,x),o++):(t=n(t,s+"/evidence/"+E,"type",O,x),o++)}}}}else t=n(t,s,"type",i,u),o++;return l.errors=t,o===0}const r={additionalProperties:!1,
type:"object",required:["type"],properties:{type:{pattern:"\\S",title:"text that is not blank",type:"string"},description:{type:["string","null"]},condition:{type:["string","null"]},evidence:{type:["a\
rray","null"],items:{$ref:"#/definitions/evidenceKey"}},children:{type:["array","null"],items:{$ref:"#/definitions/step"}}}},d={validate:g};function g(u,{instancePath:s="",parentData:P,parentDataProperty:C,
rootData:j=u}={}){let t=null,o=0;if(u&&typeof u=="object"&&!Array.isArray(u)){u.type===void 0&&(t=n(t,s,"required",r,u,{missingProperty:"type"}),o++);for(const D in u)D==="type"||D==="description"||D===
"condition"||D==="evidence"||D==="children"||(t=n(t,s,"additionalProperties",r,u,{additionalProperty:D}),o++);if(u.type!==void 0){let D=u.type;typeof D=="string"?$.test(D)||(t=n(t,s+"/type","pattern",
r.properties.type,D),o++):(t=n(t,s+"/type","type",r.properties.type,D),o++)}if(u.description!==void 0){let D=u.description;typeof D!="string"&&D!==null&&(t=n(t,s+"/description","type",r.properties.description,
D),o++)}if(u.condition!==void 0){let D=u.condition;typeof D!="string"&&D!==null&&(t=n(t,s+"/condition","type",r.properties.condition,D),o++)}if(u.evidence!==void 0){let D=u.evidence;if(!Array.isArray(
D)&&D!==null&&(t=n(t,s+"/evidence","type",r.properties.evidence,D),o++),Array.isArray(D)){const M=D.length;for(let E=0;E<M;E++){let x=D[E];typeof x=="string"?$.test(x)||(t=n(t,s+"/evidence/"+E,"patter\
n",O,x),o++):(t=n(t,s+"/evidence/"+E,"type",O,x),o++)}}}if(u.children!==void 0){let D=u.children;if(!Array.isArray(D)&&D!==null&&(t=n(t,s+"/children","type",r.properties.children,D),o++),Array.isArray(
D)){const M=D.length;for(let E=0;E<M;E++)d.validate(D[E],{instancePath:s+"/children/"+E,parentData:D,parentDataProperty:E,rootData:j})||(t=t===null?d.validate.errors:A(t,d.validate.errors),o=t.length)}}}else
t=n(t,s,"type",r,u),o++;return g.errors=t,o===0}function h(u,{instancePath:s="",parentData:P,parentDataProperty:C,rootData:j=u}={}){let t=null,o=0;if(u&&typeof u=="object"&&!Array.isArray(u)){u.schema===
void 0&&(t=n(t,s,"required",e,u,{missingProperty:"schema"}),o++),u.protocol_version===void 0&&(t=n(t,s,"required",e,u,{missingProperty:"protocol_version"}),o++),u.scan_job_id===void 0&&(t=n(t,s,"requi\
red",e,u,{missingProperty:"scan_job_id"}),o++),u.generated_by===void 0&&(t=n(t,s,"required",e,u,{missingProperty:"generated_by"}),o++),u.source===void 0&&(t=n(t,s,"required",e,u,{missingProperty:"sour\
ce"}),o++),u.coverage===void 0&&(t=n(t,s,"required",e,u,{missingProperty:"coverage"}),o++),u.entities===void 0&&(t=n(t,s,"required",e,u,{missingProperty:"entities"}),o++);for(const E in u)S.call(e.properties,
E)||(t=n(t,s,"additionalProperties",e,u,{additionalProperty:E}),o++);if(u.$schema!==void 0){let E=u.$schema;typeof E!="string"&&E!==null&&(t=n(t,s+"/$schema","type",e.properties.$schema,E),o++)}if(u.schema!==
void 0){let E=u.schema;typeof E!="string"&&(t=n(t,s+"/schema","type",e.properties.schema,E),o++),E!=="1adk.evidence-package/1"&&(t=n(t,s+"/schema","const",e.properties.schema,E,{allowedValue:"1adk.evi\
dence-package/1"}),o++)}if(u.protocol_version!==void 0){let E=u.protocol_version;typeof E!="string"&&(t=n(t,s+"/protocol_version","type",e.properties.protocol_version,E),o++),E!=="1"&&(t=n(t,s+"/proto\
col_version","const",e.properties.protocol_version,E,{allowedValue:"1"}),o++)}if(u.scan_job_id!==void 0){let E=u.scan_job_id;typeof E=="string"?$.test(E)||(t=n(t,s+"/scan_job_id","pattern",e.properties.
scan_job_id,E),o++):(t=n(t,s+"/scan_job_id","type",e.properties.scan_job_id,E),o++)}if(u.generated_by!==void 0){let E=u.generated_by;if(E&&typeof E=="object"&&!Array.isArray(E)){E.agent===void 0&&(t=n(
t,s+"/generated_by","required",e.properties.generated_by,E,{missingProperty:"agent"}),o++),E.version===void 0&&(t=n(t,s+"/generated_by","required",e.properties.generated_by,E,{missingProperty:"version"}),
o++);for(const x in E)x==="agent"||x==="version"||(t=n(t,s+"/generated_by","additionalProperties",e.properties.generated_by,E,{additionalProperty:x}),o++);if(E.agent!==void 0){let x=E.agent;typeof x==
"string"?$.test(x)||(t=n(t,s+"/generated_by/agent","pattern",e.properties.generated_by.properties.agent,x),o++):(t=n(t,s+"/generated_by/agent","type",e.properties.generated_by.properties.agent,x),o++)}
if(E.version!==void 0){let x=E.version;typeof x=="string"?$.test(x)||(t=n(t,s+"/generated_by/version","pattern",e.properties.generated_by.properties.version,x),o++):(t=n(t,s+"/generated_by/version","t\
ype",e.properties.generated_by.properties.version,x),o++)}}else t=n(t,s+"/generated_by","type",e.properties.generated_by,E),o++}if(u.source!==void 0){let E=u.source;if(E&&typeof E=="object"&&!Array.isArray(
E)){E.kind===void 0&&(t=n(t,s+"/source","required",e.properties.source,E,{missingProperty:"kind"}),o++),E.title===void 0&&(t=n(t,s+"/source","required",e.properties.source,E,{missingProperty:"title"}),
o++),E.revision===void 0&&(t=n(t,s+"/source","required",e.properties.source,E,{missingProperty:"revision"}),o++);for(const x in E)x==="kind"||x==="title"||x==="revision"||(t=n(t,s+"/source","additiona\
lProperties",e.properties.source,E,{additionalProperty:x}),o++);if(E.kind!==void 0){let x=E.kind;typeof x=="string"?$.test(x)||(t=n(t,s+"/source/kind","pattern",e.properties.source.properties.kind,x),
o++):(t=n(t,s+"/source/kind","type",e.properties.source.properties.kind,x),o++)}if(E.title!==void 0){let x=E.title;typeof x=="string"?$.test(x)||(t=n(t,s+"/source/title","pattern",e.properties.source.
properties.title,x),o++):(t=n(t,s+"/source/title","type",e.properties.source.properties.title,x),o++)}if(E.revision!==void 0){let x=E.revision;typeof x=="string"?T.test(x)||(t=n(t,s+"/source/revision",
"pattern",e.properties.source.properties.revision,x),o++):(t=n(t,s+"/source/revision","type",e.properties.source.properties.revision,x),o++)}}else t=n(t,s+"/source","type",e.properties.source,E),o++}if(u.
coverage!==void 0){let E=u.coverage;if(Array.isArray(E)){E.length<1&&(t=n(t,s+"/coverage","minItems",e.properties.coverage,E,{limit:1}),o++);const x=E.length;for(let a=0;a<x;a++){let p=E[a];if(p&&typeof p==
"object"&&!Array.isArray(p)){p.scope===void 0&&(t=n(t,s+"/coverage/"+a,"required",e.properties.coverage.items,p,{missingProperty:"scope"}),o++),p.status===void 0&&(t=n(t,s+"/coverage/"+a,"required",e.
properties.coverage.items,p,{missingProperty:"status"}),o++);for(const c in p)c==="scope"||c==="status"||c==="excluded"||c==="note"||(t=n(t,s+"/coverage/"+a,"additionalProperties",e.properties.coverage.
items,p,{additionalProperty:c}),o++);if(p.scope!==void 0){let c=p.scope;typeof c=="string"?$.test(c)||(t=n(t,s+"/coverage/"+a+"/scope","pattern",e.properties.coverage.items.properties.scope,c),o++):(t=
n(t,s+"/coverage/"+a+"/scope","type",e.properties.coverage.items.properties.scope,c),o++)}if(p.status!==void 0){let c=p.status;typeof c=="string"?R.test(c)||(t=n(t,s+"/coverage/"+a+"/status","pattern",
e.properties.coverage.items.properties.status,c),o++):(t=n(t,s+"/coverage/"+a+"/status","type",e.properties.coverage.items.properties.status,c),o++)}if(p.excluded!==void 0){let c=p.excluded;if(!Array.
isArray(c)&&c!==null&&(t=n(t,s+"/coverage/"+a+"/excluded","type",e.properties.coverage.items.properties.excluded,c),o++),Array.isArray(c)){const U=c.length;for(let W=0;W<U;W++){let B=c[W];typeof B=="s\
tring"?$.test(B)||(t=n(t,s+"/coverage/"+a+"/excluded/"+W,"pattern",e.properties.coverage.items.properties.excluded.items,B),o++):(t=n(t,s+"/coverage/"+a+"/excluded/"+W,"type",e.properties.coverage.items.
properties.excluded.items,B),o++)}}}if(p.note!==void 0){let c=p.note;typeof c!="string"&&c!==null&&(t=n(t,s+"/coverage/"+a+"/note","type",e.properties.coverage.items.properties.note,c),o++)}}else t=n(
t,s+"/coverage/"+a,"type",e.properties.coverage.items,p),o++}}else t=n(t,s+"/coverage","type",e.properties.coverage,E),o++}if(u.limitations!==void 0){let E=u.limitations;if(!Array.isArray(E)&&E!==null&&
(t=n(t,s+"/limitations","type",e.properties.limitations,E),o++),Array.isArray(E)){const x=E.length;for(let a=0;a<x;a++){let p=E[a];typeof p=="string"?$.test(p)||(t=n(t,s+"/limitations/"+a,"pattern",e.
properties.limitations.items,p),o++):(t=n(t,s+"/limitations/"+a,"type",e.properties.limitations.items,p),o++)}}}if(u.entities!==void 0){let E=u.entities;if(Array.isArray(E)){const x=E.length;for(let a=0;a<
x;a++)f(E[a],{instancePath:s+"/entities/"+a,parentData:E,parentDataProperty:a,rootData:j})||(t=t===null?f.errors:A(t,f.errors),o=t.length)}else t=n(t,s+"/entities","type",e.properties.entities,E),o++}
if(u.structure!==void 0){let E=u.structure;if(!Array.isArray(E)&&E!==null&&(t=n(t,s+"/structure","type",e.properties.structure,E),o++),Array.isArray(E)){const x=E.length;for(let a=0;a<x;a++){let p=E[a];
if(p&&typeof p=="object"&&!Array.isArray(p)){p.view===void 0&&(t=n(t,s+"/structure/"+a,"required",e.properties.structure.items,p,{missingProperty:"view"}),o++),p.parent===void 0&&(t=n(t,s+"/structure/"+
a,"required",e.properties.structure.items,p,{missingProperty:"parent"}),o++),p.child===void 0&&(t=n(t,s+"/structure/"+a,"required",e.properties.structure.items,p,{missingProperty:"child"}),o++);for(const c in p)
c==="view"||c==="parent"||c==="child"||c==="evidence"||(t=n(t,s+"/structure/"+a,"additionalProperties",e.properties.structure.items,p,{additionalProperty:c}),o++);if(p.view!==void 0){let c=p.view;typeof c==
"string"?I.test(c)||(t=n(t,s+"/structure/"+a+"/view","pattern",e.properties.structure.items.properties.view,c),o++):(t=n(t,s+"/structure/"+a+"/view","type",e.properties.structure.items.properties.view,
c),o++)}if(p.parent!==void 0){let c=p.parent;typeof c=="string"?$.test(c)||(t=n(t,s+"/structure/"+a+"/parent","pattern",e.properties.structure.items.properties.parent,c),o++):(t=n(t,s+"/structure/"+a+
"/parent","type",e.properties.structure.items.properties.parent,c),o++)}if(p.child!==void 0){let c=p.child;typeof c=="string"?$.test(c)||(t=n(t,s+"/structure/"+a+"/child","pattern",e.properties.structure.
items.properties.child,c),o++):(t=n(t,s+"/structure/"+a+"/child","type",e.properties.structure.items.properties.child,c),o++)}if(p.evidence!==void 0){let c=p.evidence;if(!Array.isArray(c)&&c!==null&&(t=
n(t,s+"/structure/"+a+"/evidence","type",e.properties.structure.items.properties.evidence,c),o++),Array.isArray(c)){const U=c.length;for(let W=0;W<U;W++){let B=c[W];typeof B=="string"?$.test(B)||(t=n(
t,s+"/structure/"+a+"/evidence/"+W,"pattern",O,B),o++):(t=n(t,s+"/structure/"+a+"/evidence/"+W,"type",O,B),o++)}}}}else t=n(t,s+"/structure/"+a,"type",e.properties.structure.items,p),o++}}}if(u.relations!==
void 0){let E=u.relations;if(!Array.isArray(E)&&E!==null&&(t=n(t,s+"/relations","type",e.properties.relations,E),o++),Array.isArray(E)){const x=E.length;for(let a=0;a<x;a++)l(E[a],{instancePath:s+"/re\
lations/"+a,parentData:E,parentDataProperty:a,rootData:j})||(t=t===null?l.errors:A(t,l.errors),o=t.length)}}if(u.interfaces!==void 0){let E=u.interfaces;if(!Array.isArray(E)&&E!==null&&(t=n(t,s+"/inte\
rfaces","type",e.properties.interfaces,E),o++),Array.isArray(E)){const x=E.length;for(let a=0;a<x;a++){let p=E[a];if(p&&typeof p=="object"&&!Array.isArray(p)){p.key===void 0&&(t=n(t,s+"/interfaces/"+a,
"required",e.properties.interfaces.items,p,{missingProperty:"key"}),o++),p.name===void 0&&(t=n(t,s+"/interfaces/"+a,"required",e.properties.interfaces.items,p,{missingProperty:"name"}),o++),p.purpose===
void 0&&(t=n(t,s+"/interfaces/"+a,"required",e.properties.interfaces.items,p,{missingProperty:"purpose"}),o++),p.provider===void 0&&(t=n(t,s+"/interfaces/"+a,"required",e.properties.interfaces.items,p,
{missingProperty:"provider"}),o++),p.operations===void 0&&(t=n(t,s+"/interfaces/"+a,"required",e.properties.interfaces.items,p,{missingProperty:"operations"}),o++);for(const c in p)S.call(e.properties.
interfaces.items.properties,c)||(t=n(t,s+"/interfaces/"+a,"additionalProperties",e.properties.interfaces.items,p,{additionalProperty:c}),o++);if(p.key!==void 0){let c=p.key;typeof c=="string"?$.test(c)||
(t=n(t,s+"/interfaces/"+a+"/key","pattern",e.properties.interfaces.items.properties.key,c),o++):(t=n(t,s+"/interfaces/"+a+"/key","type",e.properties.interfaces.items.properties.key,c),o++)}if(p.name!==
void 0){let c=p.name;typeof c=="string"?$.test(c)||(t=n(t,s+"/interfaces/"+a+"/name","pattern",e.properties.interfaces.items.properties.name,c),o++):(t=n(t,s+"/interfaces/"+a+"/name","type",e.properties.
interfaces.items.properties.name,c),o++)}if(p.repository_path!==void 0){let c=p.repository_path;typeof c!="string"&&c!==null&&(t=n(t,s+"/interfaces/"+a+"/repository_path","type",e.properties.interfaces.
items.properties.repository_path,c),o++)}if(p.fully_qualified_name!==void 0){let c=p.fully_qualified_name;typeof c!="string"&&c!==null&&(t=n(t,s+"/interfaces/"+a+"/fully_qualified_name","type",e.properties.
interfaces.items.properties.fully_qualified_name,c),o++)}if(p.external_id!==void 0){let c=p.external_id;typeof c!="string"&&c!==null&&(t=n(t,s+"/interfaces/"+a+"/external_id","type",e.properties.interfaces.
items.properties.external_id,c),o++)}if(p.evidence!==void 0){let c=p.evidence;if(!Array.isArray(c)&&c!==null&&(t=n(t,s+"/interfaces/"+a+"/evidence","type",e.properties.interfaces.items.properties.evidence,
c),o++),Array.isArray(c)){const U=c.length;for(let W=0;W<U;W++){let B=c[W];typeof B=="string"?$.test(B)||(t=n(t,s+"/interfaces/"+a+"/evidence/"+W,"pattern",O,B),o++):(t=n(t,s+"/interfaces/"+a+"/eviden\
ce/"+W,"type",O,B),o++)}}}if(p.purpose!==void 0){let c=p.purpose;typeof c=="string"?$.test(c)||(t=n(t,s+"/interfaces/"+a+"/purpose","pattern",e.properties.interfaces.items.properties.purpose,c),o++):(t=
n(t,s+"/interfaces/"+a+"/purpose","type",e.properties.interfaces.items.properties.purpose,c),o++)}if(p.provider!==void 0){let c=p.provider;typeof c=="string"?$.test(c)||(t=n(t,s+"/interfaces/"+a+"/pro\
vider","pattern",e.properties.interfaces.items.properties.provider,c),o++):(t=n(t,s+"/interfaces/"+a+"/provider","type",e.properties.interfaces.items.properties.provider,c),o++)}if(p.consumers!==void 0){
let c=p.consumers;if(!Array.isArray(c)&&c!==null&&(t=n(t,s+"/interfaces/"+a+"/consumers","type",e.properties.interfaces.items.properties.consumers,c),o++),Array.isArray(c)){const U=c.length;for(let W=0;W<
U;W++){let B=c[W];typeof B=="string"?$.test(B)||(t=n(t,s+"/interfaces/"+a+"/consumers/"+W,"pattern",e.properties.interfaces.items.properties.consumers.items,B),o++):(t=n(t,s+"/interfaces/"+a+"/consume\
rs/"+W,"type",e.properties.interfaces.items.properties.consumers.items,B),o++)}}}if(p.protocol!==void 0){let c=p.protocol;typeof c!="string"&&c!==null&&(t=n(t,s+"/interfaces/"+a+"/protocol","type",e.properties.
interfaces.items.properties.protocol,c),o++)}if(p.operations!==void 0){let c=p.operations;if(Array.isArray(c)){const U=c.length;for(let W=0;W<U;W++){let B=c[W];if(B&&typeof B=="object"&&!Array.isArray(
B)){B.name===void 0&&(t=n(t,s+"/interfaces/"+a+"/operations/"+W,"required",e.properties.interfaces.items.properties.operations.items,B,{missingProperty:"name"}),o++);for(const L in B)L==="name"||L==="\
description"||L==="behaviour"||L==="algorithm"||L==="evidence"||(t=n(t,s+"/interfaces/"+a+"/operations/"+W,"additionalProperties",e.properties.interfaces.items.properties.operations.items,B,{additionalProperty:L}),
o++);if(B.name!==void 0){let L=B.name;typeof L=="string"?$.test(L)||(t=n(t,s+"/interfaces/"+a+"/operations/"+W+"/name","pattern",e.properties.interfaces.items.properties.operations.items.properties.name,
L),o++):(t=n(t,s+"/interfaces/"+a+"/operations/"+W+"/name","type",e.properties.interfaces.items.properties.operations.items.properties.name,L),o++)}if(B.description!==void 0){let L=B.description;typeof L!=
"string"&&L!==null&&(t=n(t,s+"/interfaces/"+a+"/operations/"+W+"/description","type",e.properties.interfaces.items.properties.operations.items.properties.description,L),o++)}if(B.behaviour!==void 0){let L=B.
behaviour;if(!(L&&typeof L=="object"&&!Array.isArray(L))&&L!==null&&(t=n(t,s+"/interfaces/"+a+"/operations/"+W+"/behaviour","type",e.properties.interfaces.items.properties.operations.items.properties.
behaviour,L),o++),L&&typeof L=="object"&&!Array.isArray(L)){for(const k in L)k==="authentication"||k==="authorization"||k==="timeout"||k==="retry"||k==="idempotency"||(t=n(t,s+"/interfaces/"+a+"/opera\
tions/"+W+"/behaviour","additionalProperties",e.properties.interfaces.items.properties.operations.items.properties.behaviour,L,{additionalProperty:k}),o++);if(L.authentication!==void 0){let k=L.authentication;
typeof k!="string"&&k!==null&&(t=n(t,s+"/interfaces/"+a+"/operations/"+W+"/behaviour/authentication","type",e.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.authentication,
k),o++)}if(L.authorization!==void 0){let k=L.authorization;typeof k!="string"&&k!==null&&(t=n(t,s+"/interfaces/"+a+"/operations/"+W+"/behaviour/authorization","type",e.properties.interfaces.items.properties.
operations.items.properties.behaviour.properties.authorization,k),o++)}if(L.timeout!==void 0){let k=L.timeout;typeof k!="string"&&k!==null&&(t=n(t,s+"/interfaces/"+a+"/operations/"+W+"/behaviour/timeo\
ut","type",e.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.timeout,k),o++)}if(L.retry!==void 0){let k=L.retry;typeof k!="string"&&k!==null&&(t=n(t,s+"/interfa\
ces/"+a+"/operations/"+W+"/behaviour/retry","type",e.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.retry,k),o++)}if(L.idempotency!==void 0){let k=L.idempotency;
typeof k!="string"&&k!==null&&(t=n(t,s+"/interfaces/"+a+"/operations/"+W+"/behaviour/idempotency","type",e.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.idempotency,
k),o++)}}}if(B.algorithm!==void 0){let L=B.algorithm;if(!(L&&typeof L=="object"&&!Array.isArray(L))&&L!==null&&(t=n(t,s+"/interfaces/"+a+"/operations/"+W+"/algorithm","type",e.properties.interfaces.items.
properties.operations.items.properties.algorithm,L),o++),L&&typeof L=="object"&&!Array.isArray(L)){L.name===void 0&&(t=n(t,s+"/interfaces/"+a+"/operations/"+W+"/algorithm","required",e.properties.interfaces.
items.properties.operations.items.properties.algorithm,L,{missingProperty:"name"}),o++),L.steps===void 0&&(t=n(t,s+"/interfaces/"+a+"/operations/"+W+"/algorithm","required",e.properties.interfaces.items.
properties.operations.items.properties.algorithm,L,{missingProperty:"steps"}),o++);for(const k in L)k==="name"||k==="steps"||(t=n(t,s+"/interfaces/"+a+"/operations/"+W+"/algorithm","additionalProperti\
es",e.properties.interfaces.items.properties.operations.items.properties.algorithm,L,{additionalProperty:k}),o++);if(L.name!==void 0){let k=L.name;typeof k=="string"?$.test(k)||(t=n(t,s+"/interfaces/"+
a+"/operations/"+W+"/algorithm/name","pattern",e.properties.interfaces.items.properties.operations.items.properties.algorithm.properties.name,k),o++):(t=n(t,s+"/interfaces/"+a+"/operations/"+W+"/algor\
ithm/name","type",e.properties.interfaces.items.properties.operations.items.properties.algorithm.properties.name,k),o++)}if(L.steps!==void 0){let k=L.steps;if(Array.isArray(k)){const H=k.length;for(let X=0;X<
H;X++)g(k[X],{instancePath:s+"/interfaces/"+a+"/operations/"+W+"/algorithm/steps/"+X,parentData:k,parentDataProperty:X,rootData:j})||(t=t===null?g.errors:A(t,g.errors),o=t.length)}else t=n(t,s+"/inter\
faces/"+a+"/operations/"+W+"/algorithm/steps","type",e.properties.interfaces.items.properties.operations.items.properties.algorithm.properties.steps,k),o++}}}if(B.evidence!==void 0){let L=B.evidence;if(!Array.
isArray(L)&&L!==null&&(t=n(t,s+"/interfaces/"+a+"/operations/"+W+"/evidence","type",e.properties.interfaces.items.properties.operations.items.properties.evidence,L),o++),Array.isArray(L)){const k=L.length;
for(let H=0;H<k;H++){let X=L[H];typeof X=="string"?$.test(X)||(t=n(t,s+"/interfaces/"+a+"/operations/"+W+"/evidence/"+H,"pattern",O,X),o++):(t=n(t,s+"/interfaces/"+a+"/operations/"+W+"/evidence/"+H,"t\
ype",O,X),o++)}}}}else t=n(t,s+"/interfaces/"+a+"/operations/"+W,"type",e.properties.interfaces.items.properties.operations.items,B),o++}}else t=n(t,s+"/interfaces/"+a+"/operations","type",e.properties.
interfaces.items.properties.operations,c),o++}}else t=n(t,s+"/interfaces/"+a,"type",e.properties.interfaces.items,p),o++}}}if(u.data_objects!==void 0){let E=u.data_objects;if(!Array.isArray(E)&&E!==null&&
(t=n(t,s+"/data_objects","type",e.properties.data_objects,E),o++),Array.isArray(E)){const x=E.length;for(let a=0;a<x;a++){let p=E[a];if(p&&typeof p=="object"&&!Array.isArray(p)){p.key===void 0&&(t=n(t,
s+"/data_objects/"+a,"required",e.properties.data_objects.items,p,{missingProperty:"key"}),o++),p.name===void 0&&(t=n(t,s+"/data_objects/"+a,"required",e.properties.data_objects.items,p,{missingProperty:"\
name"}),o++),p.description===void 0&&(t=n(t,s+"/data_objects/"+a,"required",e.properties.data_objects.items,p,{missingProperty:"description"}),o++);for(const c in p)c==="key"||c==="name"||c==="reposit\
ory_path"||c==="fully_qualified_name"||c==="external_id"||c==="evidence"||c==="description"||(t=n(t,s+"/data_objects/"+a,"additionalProperties",e.properties.data_objects.items,p,{additionalProperty:c}),
o++);if(p.key!==void 0){let c=p.key;typeof c=="string"?$.test(c)||(t=n(t,s+"/data_objects/"+a+"/key","pattern",e.properties.data_objects.items.properties.key,c),o++):(t=n(t,s+"/data_objects/"+a+"/key",
"type",e.properties.data_objects.items.properties.key,c),o++)}if(p.name!==void 0){let c=p.name;typeof c=="string"?$.test(c)||(t=n(t,s+"/data_objects/"+a+"/name","pattern",e.properties.data_objects.items.
properties.name,c),o++):(t=n(t,s+"/data_objects/"+a+"/name","type",e.properties.data_objects.items.properties.name,c),o++)}if(p.repository_path!==void 0){let c=p.repository_path;typeof c!="string"&&c!==
null&&(t=n(t,s+"/data_objects/"+a+"/repository_path","type",e.properties.data_objects.items.properties.repository_path,c),o++)}if(p.fully_qualified_name!==void 0){let c=p.fully_qualified_name;typeof c!=
"string"&&c!==null&&(t=n(t,s+"/data_objects/"+a+"/fully_qualified_name","type",e.properties.data_objects.items.properties.fully_qualified_name,c),o++)}if(p.external_id!==void 0){let c=p.external_id;typeof c!=
"string"&&c!==null&&(t=n(t,s+"/data_objects/"+a+"/external_id","type",e.properties.data_objects.items.properties.external_id,c),o++)}if(p.evidence!==void 0){let c=p.evidence;if(!Array.isArray(c)&&c!==
null&&(t=n(t,s+"/data_objects/"+a+"/evidence","type",e.properties.data_objects.items.properties.evidence,c),o++),Array.isArray(c)){const U=c.length;for(let W=0;W<U;W++){let B=c[W];typeof B=="string"?$.
test(B)||(t=n(t,s+"/data_objects/"+a+"/evidence/"+W,"pattern",O,B),o++):(t=n(t,s+"/data_objects/"+a+"/evidence/"+W,"type",O,B),o++)}}}if(p.description!==void 0){let c=p.description;typeof c=="string"?
$.test(c)||(t=n(t,s+"/data_objects/"+a+"/description","pattern",e.properties.data_objects.items.properties.description,c),o++):(t=n(t,s+"/data_objects/"+a+"/description","type",e.properties.data_objects.
items.properties.description,c),o++)}}else t=n(t,s+"/data_objects/"+a,"type",e.properties.data_objects.items,p),o++}}}if(u.representations!==void 0){let E=u.representations;if(!Array.isArray(E)&&E!==null&&
(t=n(t,s+"/representations","type",e.properties.representations,E),o++),Array.isArray(E)){const x=E.length;for(let a=0;a<x;a++){let p=E[a];if(p&&typeof p=="object"&&!Array.isArray(p)){p.key===void 0&&
(t=n(t,s+"/representations/"+a,"required",e.properties.representations.items,p,{missingProperty:"key"}),o++),p.name===void 0&&(t=n(t,s+"/representations/"+a,"required",e.properties.representations.items,
p,{missingProperty:"name"}),o++),p.data_object===void 0&&(t=n(t,s+"/representations/"+a,"required",e.properties.representations.items,p,{missingProperty:"data_object"}),o++);for(const c in p)S.call(e.
properties.representations.items.properties,c)||(t=n(t,s+"/representations/"+a,"additionalProperties",e.properties.representations.items,p,{additionalProperty:c}),o++);if(p.key!==void 0){let c=p.key;typeof c==
"string"?$.test(c)||(t=n(t,s+"/representations/"+a+"/key","pattern",e.properties.representations.items.properties.key,c),o++):(t=n(t,s+"/representations/"+a+"/key","type",e.properties.representations.
items.properties.key,c),o++)}if(p.name!==void 0){let c=p.name;typeof c=="string"?$.test(c)||(t=n(t,s+"/representations/"+a+"/name","pattern",e.properties.representations.items.properties.name,c),o++):
(t=n(t,s+"/representations/"+a+"/name","type",e.properties.representations.items.properties.name,c),o++)}if(p.repository_path!==void 0){let c=p.repository_path;typeof c!="string"&&c!==null&&(t=n(t,s+"\
/representations/"+a+"/repository_path","type",e.properties.representations.items.properties.repository_path,c),o++)}if(p.fully_qualified_name!==void 0){let c=p.fully_qualified_name;typeof c!="string"&&
c!==null&&(t=n(t,s+"/representations/"+a+"/fully_qualified_name","type",e.properties.representations.items.properties.fully_qualified_name,c),o++)}if(p.external_id!==void 0){let c=p.external_id;typeof c!=
"string"&&c!==null&&(t=n(t,s+"/representations/"+a+"/external_id","type",e.properties.representations.items.properties.external_id,c),o++)}if(p.evidence!==void 0){let c=p.evidence;if(!Array.isArray(c)&&
c!==null&&(t=n(t,s+"/representations/"+a+"/evidence","type",e.properties.representations.items.properties.evidence,c),o++),Array.isArray(c)){const U=c.length;for(let W=0;W<U;W++){let B=c[W];typeof B==
"string"?$.test(B)||(t=n(t,s+"/representations/"+a+"/evidence/"+W,"pattern",O,B),o++):(t=n(t,s+"/representations/"+a+"/evidence/"+W,"type",O,B),o++)}}}if(p.data_object!==void 0){let c=p.data_object;typeof c==
"string"?$.test(c)||(t=n(t,s+"/representations/"+a+"/data_object","pattern",e.properties.representations.items.properties.data_object,c),o++):(t=n(t,s+"/representations/"+a+"/data_object","type",e.properties.
representations.items.properties.data_object,c),o++)}if(p.holder!==void 0){let c=p.holder;typeof c!="string"&&c!==null&&(t=n(t,s+"/representations/"+a+"/holder","type",e.properties.representations.items.
properties.holder,c),o++),typeof c=="string"&&($.test(c)||(t=n(t,s+"/representations/"+a+"/holder","pattern",e.properties.representations.items.properties.holder,c),o++))}if(p.format!==void 0){let c=p.
format;typeof c!="string"&&c!==null&&(t=n(t,s+"/representations/"+a+"/format","type",e.properties.representations.items.properties.format,c),o++)}if(p.fields!==void 0){let c=p.fields;if(!Array.isArray(
c)&&c!==null&&(t=n(t,s+"/representations/"+a+"/fields","type",e.properties.representations.items.properties.fields,c),o++),Array.isArray(c)){const U=c.length;for(let W=0;W<U;W++){let B=c[W];if(B&&typeof B==
"object"&&!Array.isArray(B)){B.name===void 0&&(t=n(t,s+"/representations/"+a+"/fields/"+W,"required",e.properties.representations.items.properties.fields.items,B,{missingProperty:"name"}),o++);for(const L in B)
L==="name"||L==="type"||L==="description"||(t=n(t,s+"/representations/"+a+"/fields/"+W,"additionalProperties",e.properties.representations.items.properties.fields.items,B,{additionalProperty:L}),o++);
if(B.name!==void 0){let L=B.name;typeof L=="string"?$.test(L)||(t=n(t,s+"/representations/"+a+"/fields/"+W+"/name","pattern",e.properties.representations.items.properties.fields.items.properties.name,
L),o++):(t=n(t,s+"/representations/"+a+"/fields/"+W+"/name","type",e.properties.representations.items.properties.fields.items.properties.name,L),o++)}if(B.type!==void 0){let L=B.type;typeof L!="string"&&
L!==null&&(t=n(t,s+"/representations/"+a+"/fields/"+W+"/type","type",e.properties.representations.items.properties.fields.items.properties.type,L),o++)}if(B.description!==void 0){let L=B.description;typeof L!=
"string"&&L!==null&&(t=n(t,s+"/representations/"+a+"/fields/"+W+"/description","type",e.properties.representations.items.properties.fields.items.properties.description,L),o++)}}else t=n(t,s+"/represen\
tations/"+a+"/fields/"+W,"type",e.properties.representations.items.properties.fields.items,B),o++}}}}else t=n(t,s+"/representations/"+a,"type",e.properties.representations.items,p),o++}}}if(u.data_flows!==
void 0){let E=u.data_flows;if(!Array.isArray(E)&&E!==null&&(t=n(t,s+"/data_flows","type",e.properties.data_flows,E),o++),Array.isArray(E)){const x=E.length;for(let a=0;a<x;a++){let p=E[a];if(p&&typeof p==
"object"&&!Array.isArray(p)){p.data_object===void 0&&(t=n(t,s+"/data_flows/"+a,"required",e.properties.data_flows.items,p,{missingProperty:"data_object"}),o++),p.from===void 0&&(t=n(t,s+"/data_flows/"+
a,"required",e.properties.data_flows.items,p,{missingProperty:"from"}),o++),p.to===void 0&&(t=n(t,s+"/data_flows/"+a,"required",e.properties.data_flows.items,p,{missingProperty:"to"}),o++);for(const c in p)
c==="data_object"||c==="from"||c==="to"||c==="interface"||c==="description"||c==="evidence"||(t=n(t,s+"/data_flows/"+a,"additionalProperties",e.properties.data_flows.items,p,{additionalProperty:c}),o++);
if(p.data_object!==void 0){let c=p.data_object;typeof c=="string"?$.test(c)||(t=n(t,s+"/data_flows/"+a+"/data_object","pattern",e.properties.data_flows.items.properties.data_object,c),o++):(t=n(t,s+"/\
data_flows/"+a+"/data_object","type",e.properties.data_flows.items.properties.data_object,c),o++)}if(p.from!==void 0){let c=p.from;typeof c=="string"?$.test(c)||(t=n(t,s+"/data_flows/"+a+"/from","patt\
ern",e.properties.data_flows.items.properties.from,c),o++):(t=n(t,s+"/data_flows/"+a+"/from","type",e.properties.data_flows.items.properties.from,c),o++)}if(p.to!==void 0){let c=p.to;typeof c=="string"?
$.test(c)||(t=n(t,s+"/data_flows/"+a+"/to","pattern",e.properties.data_flows.items.properties.to,c),o++):(t=n(t,s+"/data_flows/"+a+"/to","type",e.properties.data_flows.items.properties.to,c),o++)}if(p.
interface!==void 0){let c=p.interface;typeof c!="string"&&c!==null&&(t=n(t,s+"/data_flows/"+a+"/interface","type",e.properties.data_flows.items.properties.interface,c),o++),typeof c=="string"&&($.test(
c)||(t=n(t,s+"/data_flows/"+a+"/interface","pattern",e.properties.data_flows.items.properties.interface,c),o++))}if(p.description!==void 0){let c=p.description;typeof c!="string"&&c!==null&&(t=n(t,s+"\
/data_flows/"+a+"/description","type",e.properties.data_flows.items.properties.description,c),o++)}if(p.evidence!==void 0){let c=p.evidence;if(!Array.isArray(c)&&c!==null&&(t=n(t,s+"/data_flows/"+a+"/\
evidence","type",e.properties.data_flows.items.properties.evidence,c),o++),Array.isArray(c)){const U=c.length;for(let W=0;W<U;W++){let B=c[W];typeof B=="string"?$.test(B)||(t=n(t,s+"/data_flows/"+a+"/\
evidence/"+W,"pattern",O,B),o++):(t=n(t,s+"/data_flows/"+a+"/evidence/"+W,"type",O,B),o++)}}}}else t=n(t,s+"/data_flows/"+a,"type",e.properties.data_flows.items,p),o++}}}if(u.mappings!==void 0){let E=u.
mappings;if(!Array.isArray(E)&&E!==null&&(t=n(t,s+"/mappings","type",e.properties.mappings,E),o++),Array.isArray(E)){const x=E.length;for(let a=0;a<x;a++){let p=E[a];if(p&&typeof p=="object"&&!Array.isArray(
p)){p.from===void 0&&(t=n(t,s+"/mappings/"+a,"required",e.properties.mappings.items,p,{missingProperty:"from"}),o++),p.to===void 0&&(t=n(t,s+"/mappings/"+a,"required",e.properties.mappings.items,p,{missingProperty:"\
to"}),o++),p.description===void 0&&(t=n(t,s+"/mappings/"+a,"required",e.properties.mappings.items,p,{missingProperty:"description"}),o++);for(const c in p)c==="from"||c==="to"||c==="description"||c===
"fields"||c==="evidence"||(t=n(t,s+"/mappings/"+a,"additionalProperties",e.properties.mappings.items,p,{additionalProperty:c}),o++);if(p.from!==void 0){let c=p.from;typeof c=="string"?$.test(c)||(t=n(
t,s+"/mappings/"+a+"/from","pattern",e.properties.mappings.items.properties.from,c),o++):(t=n(t,s+"/mappings/"+a+"/from","type",e.properties.mappings.items.properties.from,c),o++)}if(p.to!==void 0){let c=p.
to;typeof c=="string"?$.test(c)||(t=n(t,s+"/mappings/"+a+"/to","pattern",e.properties.mappings.items.properties.to,c),o++):(t=n(t,s+"/mappings/"+a+"/to","type",e.properties.mappings.items.properties.to,
c),o++)}if(p.description!==void 0){let c=p.description;typeof c=="string"?$.test(c)||(t=n(t,s+"/mappings/"+a+"/description","pattern",e.properties.mappings.items.properties.description,c),o++):(t=n(t,
s+"/mappings/"+a+"/description","type",e.properties.mappings.items.properties.description,c),o++)}if(p.fields!==void 0){let c=p.fields;if(!Array.isArray(c)&&c!==null&&(t=n(t,s+"/mappings/"+a+"/fields",
"type",e.properties.mappings.items.properties.fields,c),o++),Array.isArray(c)){const U=c.length;for(let W=0;W<U;W++){let B=c[W];if(B&&typeof B=="object"&&!Array.isArray(B)){B.from===void 0&&(t=n(t,s+"\
/mappings/"+a+"/fields/"+W,"required",e.properties.mappings.items.properties.fields.items,B,{missingProperty:"from"}),o++),B.to===void 0&&(t=n(t,s+"/mappings/"+a+"/fields/"+W,"required",e.properties.mappings.
items.properties.fields.items,B,{missingProperty:"to"}),o++);for(const L in B)L==="from"||L==="to"||L==="description"||(t=n(t,s+"/mappings/"+a+"/fields/"+W,"additionalProperties",e.properties.mappings.
items.properties.fields.items,B,{additionalProperty:L}),o++);if(B.from!==void 0){let L=B.from;typeof L=="string"?$.test(L)||(t=n(t,s+"/mappings/"+a+"/fields/"+W+"/from","pattern",e.properties.mappings.
items.properties.fields.items.properties.from,L),o++):(t=n(t,s+"/mappings/"+a+"/fields/"+W+"/from","type",e.properties.mappings.items.properties.fields.items.properties.from,L),o++)}if(B.to!==void 0){
let L=B.to;typeof L=="string"?$.test(L)||(t=n(t,s+"/mappings/"+a+"/fields/"+W+"/to","pattern",e.properties.mappings.items.properties.fields.items.properties.to,L),o++):(t=n(t,s+"/mappings/"+a+"/fields\
/"+W+"/to","type",e.properties.mappings.items.properties.fields.items.properties.to,L),o++)}if(B.description!==void 0){let L=B.description;typeof L!="string"&&L!==null&&(t=n(t,s+"/mappings/"+a+"/field\
s/"+W+"/description","type",e.properties.mappings.items.properties.fields.items.properties.description,L),o++)}}else t=n(t,s+"/mappings/"+a+"/fields/"+W,"type",e.properties.mappings.items.properties.fields.
items,B),o++}}}if(p.evidence!==void 0){let c=p.evidence;if(!Array.isArray(c)&&c!==null&&(t=n(t,s+"/mappings/"+a+"/evidence","type",e.properties.mappings.items.properties.evidence,c),o++),Array.isArray(
c)){const U=c.length;for(let W=0;W<U;W++){let B=c[W];typeof B=="string"?$.test(B)||(t=n(t,s+"/mappings/"+a+"/evidence/"+W,"pattern",O,B),o++):(t=n(t,s+"/mappings/"+a+"/evidence/"+W,"type",O,B),o++)}}}}else
t=n(t,s+"/mappings/"+a,"type",e.properties.mappings.items,p),o++}}}if(u.evidence!==void 0){let E=u.evidence;if(!Array.isArray(E)&&E!==null&&(t=n(t,s+"/evidence","type",e.properties.evidence,E),o++),Array.
isArray(E)){const x=E.length;for(let a=0;a<x;a++){let p=E[a];if(p&&typeof p=="object"&&!Array.isArray(p)){p.key===void 0&&(t=n(t,s+"/evidence/"+a,"required",e.properties.evidence.items,p,{missingProperty:"\
key"}),o++),p.path===void 0&&(t=n(t,s+"/evidence/"+a,"required",e.properties.evidence.items,p,{missingProperty:"path"}),o++),p.summary===void 0&&(t=n(t,s+"/evidence/"+a,"required",e.properties.evidence.
items,p,{missingProperty:"summary"}),o++);for(const c in p)c==="key"||c==="path"||c==="symbol"||c==="start_line"||c==="end_line"||c==="summary"||(t=n(t,s+"/evidence/"+a,"additionalProperties",e.properties.
evidence.items,p,{additionalProperty:c}),o++);if(p.key!==void 0){let c=p.key;typeof c=="string"?$.test(c)||(t=n(t,s+"/evidence/"+a+"/key","pattern",e.properties.evidence.items.properties.key,c),o++):(t=
n(t,s+"/evidence/"+a+"/key","type",e.properties.evidence.items.properties.key,c),o++)}if(p.path!==void 0){let c=p.path;typeof c=="string"?$.test(c)||(t=n(t,s+"/evidence/"+a+"/path","pattern",e.properties.
evidence.items.properties.path,c),o++):(t=n(t,s+"/evidence/"+a+"/path","type",e.properties.evidence.items.properties.path,c),o++)}if(p.symbol!==void 0){let c=p.symbol;typeof c!="string"&&c!==null&&(t=
n(t,s+"/evidence/"+a+"/symbol","type",e.properties.evidence.items.properties.symbol,c),o++)}if(p.start_line!==void 0){let c=p.start_line;!(typeof c=="number"&&!(c%1)&&!isNaN(c)&&isFinite(c))&&c!==null&&
(t=n(t,s+"/evidence/"+a+"/start_line","type",e.properties.evidence.items.properties.start_line,c),o++),typeof c=="number"&&isFinite(c)&&(c<1||isNaN(c))&&(t=n(t,s+"/evidence/"+a+"/start_line","minimum",
e.properties.evidence.items.properties.start_line,c,{comparison:">=",limit:1}),o++)}if(p.end_line!==void 0){let c=p.end_line;!(typeof c=="number"&&!(c%1)&&!isNaN(c)&&isFinite(c))&&c!==null&&(t=n(t,s+"\
/evidence/"+a+"/end_line","type",e.properties.evidence.items.properties.end_line,c),o++),typeof c=="number"&&isFinite(c)&&(c<1||isNaN(c))&&(t=n(t,s+"/evidence/"+a+"/end_line","minimum",e.properties.evidence.
items.properties.end_line,c,{comparison:">=",limit:1}),o++)}if(p.summary!==void 0){let c=p.summary;typeof c=="string"?$.test(c)||(t=n(t,s+"/evidence/"+a+"/summary","pattern",e.properties.evidence.items.
properties.summary,c),o++):(t=n(t,s+"/evidence/"+a+"/summary","type",e.properties.evidence.items.properties.summary,c),o++)}}else t=n(t,s+"/evidence/"+a,"type",e.properties.evidence.items,p),o++}}}if(u.
claims!==void 0){let E=u.claims;if(!Array.isArray(E)&&E!==null&&(t=n(t,s+"/claims","type",e.properties.claims,E),o++),Array.isArray(E)){const x=E.length;for(let a=0;a<x;a++){let p=E[a];const c=o;let U=!0;
const W=o,B=o,L=o;if(p&&typeof p=="object"&&!Array.isArray(p)){let k;if(p.perspective===void 0&&(k="perspective"))t=w(t,{}),o++;else if(p.perspective!==void 0){let H=p.perspective;o===o&&(typeof H=="s\
tring"?v.test(H)||(t=w(t,{}),o++):(t=w(t,{}),o++))}}var D=L===o;D?(t=w(t,{}),o++):(o=B,t!==null&&(B?t.length=B:t=null));var M=W===o;if(o=c,t!==null&&(c?t.length=c:t=null),!M){const k=o;if(p&&typeof p==
"object"&&!Array.isArray(p)&&(p.evidence===void 0&&(t=n(t,s+"/claims/"+a,"required",e.properties.claims.items.else,p,{missingProperty:"evidence"}),o++),p.evidence!==void 0)){let X=p.evidence;Array.isArray(
X)?X.length<1&&(t=n(t,s+"/claims/"+a+"/evidence","minItems",e.properties.claims.items.else.properties.evidence,X,{limit:1}),o++):(t=n(t,s+"/claims/"+a+"/evidence","type",e.properties.claims.items.else.
properties.evidence,X),o++)}var M=k===o;U=M}if(U||(t=n(t,s+"/claims/"+a,"if",e.properties.claims.items,p,{failingKeyword:"else"}),o++),p&&typeof p=="object"&&!Array.isArray(p)){p.subject===void 0&&(t=
n(t,s+"/claims/"+a,"required",e.properties.claims.items,p,{missingProperty:"subject"}),o++),p.statement===void 0&&(t=n(t,s+"/claims/"+a,"required",e.properties.claims.items,p,{missingProperty:"stateme\
nt"}),o++),p.perspective===void 0&&(t=n(t,s+"/claims/"+a,"required",e.properties.claims.items,p,{missingProperty:"perspective"}),o++);for(const k in p)k==="subject"||k==="statement"||k==="perspective"||
k==="evidence"||(t=n(t,s+"/claims/"+a,"additionalProperties",e.properties.claims.items,p,{additionalProperty:k}),o++);if(p.subject!==void 0){let k=p.subject;typeof k=="string"?$.test(k)||(t=n(t,s+"/cl\
aims/"+a+"/subject","pattern",e.properties.claims.items.properties.subject,k),o++):(t=n(t,s+"/claims/"+a+"/subject","type",e.properties.claims.items.properties.subject,k),o++)}if(p.statement!==void 0){
let k=p.statement;typeof k=="string"?$.test(k)||(t=n(t,s+"/claims/"+a+"/statement","pattern",e.properties.claims.items.properties.statement,k),o++):(t=n(t,s+"/claims/"+a+"/statement","type",e.properties.
claims.items.properties.statement,k),o++)}if(p.perspective!==void 0){let k=p.perspective;typeof k=="string"?y.test(k)||(t=n(t,s+"/claims/"+a+"/perspective","pattern",e.properties.claims.items.properties.
perspective,k),o++):(t=n(t,s+"/claims/"+a+"/perspective","type",e.properties.claims.items.properties.perspective,k),o++)}if(p.evidence!==void 0){let k=p.evidence;if(!Array.isArray(k)&&k!==null&&(t=n(t,
s+"/claims/"+a+"/evidence","type",e.properties.claims.items.properties.evidence,k),o++),Array.isArray(k)){const H=k.length;for(let X=0;X<H;X++){let q=k[X];typeof q=="string"?$.test(q)||(t=n(t,s+"/clai\
ms/"+a+"/evidence/"+X,"pattern",O,q),o++):(t=n(t,s+"/claims/"+a+"/evidence/"+X,"type",O,q),o++)}}}}else t=n(t,s+"/claims/"+a,"type",e.properties.claims.items,p),o++}}}if(u.unknowns!==void 0){let E=u.unknowns;
if(!Array.isArray(E)&&E!==null&&(t=n(t,s+"/unknowns","type",e.properties.unknowns,E),o++),Array.isArray(E)){const x=E.length;for(let a=0;a<x;a++){let p=E[a];if(p&&typeof p=="object"&&!Array.isArray(p)){
p.question===void 0&&(t=n(t,s+"/unknowns/"+a,"required",e.properties.unknowns.items,p,{missingProperty:"question"}),o++),p.why_it_matters===void 0&&(t=n(t,s+"/unknowns/"+a,"required",e.properties.unknowns.
items,p,{missingProperty:"why_it_matters"}),o++),p.priority===void 0&&(t=n(t,s+"/unknowns/"+a,"required",e.properties.unknowns.items,p,{missingProperty:"priority"}),o++);for(const c in p)c==="question"||
c==="why_it_matters"||c==="priority"||c==="subject"||c==="evidence"||(t=n(t,s+"/unknowns/"+a,"additionalProperties",e.properties.unknowns.items,p,{additionalProperty:c}),o++);if(p.question!==void 0){let c=p.
question;typeof c=="string"?$.test(c)||(t=n(t,s+"/unknowns/"+a+"/question","pattern",e.properties.unknowns.items.properties.question,c),o++):(t=n(t,s+"/unknowns/"+a+"/question","type",e.properties.unknowns.
items.properties.question,c),o++)}if(p.why_it_matters!==void 0){let c=p.why_it_matters;typeof c=="string"?$.test(c)||(t=n(t,s+"/unknowns/"+a+"/why_it_matters","pattern",e.properties.unknowns.items.properties.
why_it_matters,c),o++):(t=n(t,s+"/unknowns/"+a+"/why_it_matters","type",e.properties.unknowns.items.properties.why_it_matters,c),o++)}if(p.priority!==void 0){let c=p.priority;typeof c=="string"?b.test(
c)||(t=n(t,s+"/unknowns/"+a+"/priority","pattern",e.properties.unknowns.items.properties.priority,c),o++):(t=n(t,s+"/unknowns/"+a+"/priority","type",e.properties.unknowns.items.properties.priority,c),
o++)}if(p.subject!==void 0){let c=p.subject;typeof c!="string"&&c!==null&&(t=n(t,s+"/unknowns/"+a+"/subject","type",e.properties.unknowns.items.properties.subject,c),o++),typeof c=="string"&&($.test(c)||
(t=n(t,s+"/unknowns/"+a+"/subject","pattern",e.properties.unknowns.items.properties.subject,c),o++))}if(p.evidence!==void 0){let c=p.evidence;if(!Array.isArray(c)&&c!==null&&(t=n(t,s+"/unknowns/"+a+"/\
evidence","type",e.properties.unknowns.items.properties.evidence,c),o++),Array.isArray(c)){const U=c.length;for(let W=0;W<U;W++){let B=c[W];typeof B=="string"?$.test(B)||(t=n(t,s+"/unknowns/"+a+"/evid\
ence/"+W,"pattern",O,B),o++):(t=n(t,s+"/unknowns/"+a+"/evidence/"+W,"type",O,B),o++)}}}}else t=n(t,s+"/unknowns/"+a,"type",e.properties.unknowns.items,p),o++}}}}else t=n(t,s,"type",e,u),o++;return h.errors=
t,o===0}function w(u,s){if(u===null)return[s];if(u.surcharge=(u.surcharge??0)+Math.floor((s.instancePath?.length??0)/64),u.push(s)+u.surcharge>=25e4)throw u;return u}function n(u,s,P,C,j,t={[P]:C[P]}){
return w(u,{instancePath:s,keyword:P,params:t,parentSchema:C,data:j})}function A(u,s){return s.reduce(w,u)}}),70370:(function(N,_,e){"use strict";e.d(_,{A:function(){return $}});class O{value;next;constructor(v){
this.value=v}}class S{#e;#t;#n;constructor(){this.clear()}enqueue(v){const y=new O(v);this.#e?(this.#t.next=y,this.#t=y):(this.#e=y,this.#t=y),this.#n++}dequeue(){const v=this.#e;if(v)return this.#e=this.#e.
next,this.#n--,this.#e||(this.#t=void 0),v.value}peek(){if(this.#e)return this.#e.value}clear(){this.#e=void 0,this.#t=void 0,this.#n=0}get size(){return this.#n}*[Symbol.iterator](){let v=this.#e;for(;v;)
yield v.value,v=v.next}*drain(){for(;this.#e;)yield this.dequeue()}}function $(I){let v=!1;if(typeof I=="object"&&({concurrency:I,rejectOnClear:v=!1}=I),R(I),typeof v!="boolean")throw new TypeError("E\
xpected `rejectOnClear` to be a boolean");const y=new S;let b=0;const m=()=>{b<I&&y.size>0&&(b++,y.dequeue().run())},f=()=>{b--,m()},i=async(d,g,h)=>{const w=(async()=>d(...h))();g(w);try{await w}catch{}
f()},l=(d,g,h,w)=>{const n={reject:h};new Promise(A=>{n.run=A,y.enqueue(n)}).then(i.bind(void 0,d,g,w)),b<I&&m()},r=(d,...g)=>new Promise((h,w)=>{l(d,h,w,g)});return Object.defineProperties(r,{activeCount:{
get:()=>b},pendingCount:{get:()=>y.size},clearQueue:{value(){if(!v){y.clear();return}const d=AbortSignal.abort().reason;for(;y.size>0;)y.dequeue().reject(d)}},concurrency:{get:()=>I,set(d){R(d),I=d,queueMicrotask(
()=>{for(;b<I&&y.size>0;)m()})}},map:{async value(d,g){const h=[];try{Array.from(d,(w,n)=>{const A=r(g,w,n);return h.push(A),A})}catch(w){for(const n of h)n.catch(()=>{});throw w}return Promise.all(h)}}}),
r}function T(I,v){const y=$(v),b=(...m)=>y(()=>I(...m));return Object.defineProperty(b,"clearQueue",{value:y.clearQueue}),b}function R(I){if(!((Number.isInteger(I)||I===Number.POSITIVE_INFINITY)&&I>0))
throw new TypeError("Expected `concurrency` to be a number from 1 and up")}})},Je={};function be(N){var _=Je[N];if(_!==void 0)return _.exports;var e=Je[N]={id:N,loaded:!1,exports:{}},O=!0;try{ot[N].call(
e.exports,e,e.exports,be),O=!1}finally{O&&delete Je[N]}return e.loaded=!0,e.exports}be.m=ot,typeof be<"u"&&(be.ab=__dirname+"/"),(function(){be.n=function(N){var _=N&&N.__esModule?function(){return N.
default}:function(){return N};return be.d(_,{a:_}),_}})(),(function(){var N=Object.getPrototypeOf?function(e){return Object.getPrototypeOf(e)}:function(e){return e.__proto__},_;be.t=function(e,O){if(O&
1&&(e=this(e)),O&8||typeof e=="object"&&e&&(O&4&&e.__esModule||O&16&&typeof e.then=="function"))return e;var S=Object.create(null);be.r(S);var $={};_=_||[null,N({}),N([]),N(N)];for(var T=O&2&&e;typeof T==
"object"&&!~_.indexOf(T);T=N(T))Object.getOwnPropertyNames(T).forEach(function(R){$[R]=function(){return e[R]}});return $.default=function(){return e},be.d(S,$),S}})(),(function(){be.d=function(N,_){for(var e in _)
be.o(_,e)&&!be.o(N,e)&&Object.defineProperty(N,e,{enumerable:!0,get:_[e]})}})(),(function(){be.f={},be.e=function(N){return Promise.all(Object.keys(be.f).reduce(function(_,e){return be.f[e](N,_),_},[]))}})(),
(function(){be.u=function(N){return""+N+".index.js"}})(),(function(){be.o=function(N,_){return Object.prototype.hasOwnProperty.call(N,_)}})(),(function(){be.r=function(N){typeof Symbol<"u"&&Symbol.toStringTag&&
Object.defineProperty(N,Symbol.toStringTag,{value:"Module"}),Object.defineProperty(N,"__esModule",{value:!0})}})(),(function(){be.nmd=function(N){return N.paths=[],N.children||(N.children=[]),N}})(),(function(){
var N={792:1},_=function(e){var O=e.modules,S=e.ids,$=e.runtime;for(var T in O)be.o(O,T)&&(be.m[T]=O[T]);$&&$(be);for(var R=0;R<S.length;R++)N[S[R]]=1};be.f.require=function(e,O){N[e]||_(require("./"+
be.u(e)))}})();var Xe={};(function(){"use strict";be.r(Xe),be.d(Xe,{startAction:function(){return S},startCli:function(){return O},toItsEnd:function(){return $}});var N=be(76760),_=be.n(N),e=be(16830);
function O(T){return(0,e.NF)((0,N.dirname)(T)),$(async()=>(await Promise.resolve().then(be.bind(be,19966))).main(T))}function S(T){return(0,e.NF)((0,N.dirname)(T)),$(async()=>(await Promise.all([be.e(
220),be.e(782),be.e(912),be.e(928),be.e(254),be.e(941),be.e(872),be.e(957)]).then(be.bind(be,47949))).main())}async function $(T){const R=()=>{process.exitCode=2,process.stderr.write(`evidence-check: \
The run stopped before it had a result.
`)};process.once("beforeExit",R),await T(),process.off("beforeExit",R)}})(),module.exports=Xe})();
