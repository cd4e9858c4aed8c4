(function(){var ot={51030:(function(N,B,e){"use strict";e.d(B,{Y:function(){return $},y:function(){return w}});const w={help:"Say what would change, and write nothing."},S={value:"PATH:START-END",repeats:!0,
help:"Where the evidence is now, when no lines clearly replaced it; or PATH#SYMBOL. Once for each such citation of one ID."},$={accept:{operands:"[ID\u2026]",takes:[0,1/0],summary:"Record that stateme\
nts are still true of edited code. An ID is an evidence key, a finding id or FILE#ID.",options:{all:{help:"Accept every citation that this change was warned of, but no inherited one."},at:S,note:{value:"\
TEXT",verbatim:!0,help:"Why it is still true. The reviewer sees it."},"dry-run":w}},dismiss:{operands:"[ID\u2026]",takes:[0,1/0],summary:"Record that a finding is a false positive or an accepted risk,\
 until its code changes.",options:{reason:{value:"REASON",choices:["false-positive","accepted-risk"],help:"Required, unless --undo."},note:{value:"TEXT",verbatim:!0,help:"Why. Required, unless --undo."},
until:{value:"YYYY-MM-DD",help:"The last day of the dismissal, in UTC."},rule:{value:"ID",repeats:!0,help:"Decide about all findings that this rule has now, and no later one."},undo:{help:"Remove the \
dismissal."},at:S,"dry-run":w}},resolve:{operands:"ID\u2026",takes:[1,1/0],summary:"Record that a finding is fixed. Its code must be stale or affected.",options:{note:{value:"TEXT",verbatim:!0,help:"H\
ow it was fixed. The reviewer sees it."},"dry-run":w}}}}),96098:(function(N,B,e){"use strict";e.d(B,{N:function(){return E},W:function(){return y}});var w=e(57975),S=e.n(w),$=e(93957),P=e(32682),R=e(47446),
I=e(75866);function E(f,i){const l=i.filter(r=>r.startsWith(f));return new R.Suggester().nearest(f,i)??(l.length===1?l[0]:void 0)}function y(f,i,l){const r=Object.entries(i.options).map(([T,{value:C}])=>[
T,{type:C?"string":"boolean"}]),{tokens:d}=(0,w.parseArgs)({args:l,options:Object.fromEntries(r),strict:!1,tokens:!0}),v=new Map,h=[];let g=h;for(const T of d){if(T.kind==="positional"&&g.push(T.value),
T.kind!=="option")continue;const C=Object.hasOwn(i.options,T.name)?i.options[T.name]:void 0;if(!C)throw O(f,i,(l[T.index]??"").replace(/=.*/s,""));const j=v.get(T.name)??[];if(j.length>0&&C.value&&!C.
repeats)throw new $.z(`--${T.name} is given twice. Keep one.`);const t=!C.verbatim&&!T.inlineValue&&T.value?.startsWith("--");j.push(m(T.name,C,t?void 0:T.value)),v.set(T.name,j),g=C.takesList?j:h}const[
s,M]=i.takes,u=h[M];if(h.length<s||u!==void 0){const T=u===void 0?`needs ${i.operands}`:`does not take ${(0,P.hD)(u)}`;throw new $.z(`\`${f}\` ${T}. Usage: ${(0,I.F)(f,i)}`)}const n=Object.keys(i.options).
find(T=>i.options[T]?.required&&!v.has(T));if(n)throw new $.z(`\`${f}\` needs --${n}. Usage: ${(0,I.F)(f,i)}`);return{operands:h,has:T=>v.has(T),value:T=>v.get(T)?.[0],values:T=>v.get(T)??[]}}function O(f,i,l){
const r=E(l.replace(/^-+/,""),[...Object.keys(i.options),"help"]),d=r?`Did you mean --${r}?`:`\`evidence-check ${f} --help\` lists its flags.`;return new $.z(`\`${f}\` has no flag ${(0,P.hD)(l)}. ${d}`)}
function m(f,{value:i,choices:l,verbatim:r},d){if(!i){if(d!==void 0)throw new $.z(`--${f} takes no value. Remove the "=" and what follows it.`);return""}if(d===void 0||d===""&&!r)throw new $.z(`--${f}\
 needs a value: ${l?(0,P.KE)(l,"or"):i}.`);if(!l||l.includes(d))return d;const v=E(d,l);throw new $.z(`--${f} takes ${(0,P.KE)(l,"or")}, not ${(0,P.hD)(d)}.${v?` Did you mean "${v}"?`:""}`)}}),75866:(function(N,B,e){
"use strict";e.d(B,{F:function(){return w},i:function(){return S}});function w($,{operands:P,options:R}){const I=Object.entries(R).flatMap(([y,O])=>O.required?S(y,O):[]),E=Object.keys(R).length>I.length;
return["evidence-check",$,P,...I,E&&"[flags]"].filter(Boolean).join(" ")}function S($,{value:P,choices:R,repeats:I,takesList:E}){const y=`--${$}${P?` ${R?.join("|")??P}`:""}`;return E?`${y}\u2026`:I?`${y}\
 [${y}]\u2026`:y}}),51652:(function(N,B,e){"use strict";e.d(B,{x:function(){return g}});var w=e(40852),S=e(32682),$=e(62634),P=e(19290);const R=1e3,I=1e4;function E(u){const n=({problem:T})=>["doubt",
"decision"].includes((0,P.QZ)(T.rule).section??"");return u.toSorted((T,C)=>Number(C.blocking)-Number(T.blocking)||+(T.origin==="inherited")-+(C.origin==="inherited")||Number(n(C))-Number(n(T))||w.YT[T.
level]-w.YT[C.level]||(0,w.qs)(T.problem.finding)-(0,w.qs)(C.problem.finding)).slice(0,R)}function y({leads:u,wordingOnly:n,kind:T}){return u?0:n||T==="untracked"?2:1}function O({kind:u,collection:n,wordingOnly:T,
leads:C,restated:j}){return`${u} ${n} ${!!T} ${!!C} ${!!j}`}function m(u){if(u.length<=I)return{changes:u,omitted:[]};const n=[...(0,$.$z)(u,O).values()],T=n.flatMap(t=>t.toSorted((a,D)=>(0,w.qs)(a.finding)-
(0,w.qs)(D.finding)).slice(0,I).map((a,D)=>({change:a,turn:D})));T.sort((t,a)=>y(t.change)-y(a.change)||t.turn-a.turn);const C=new Set(T.slice(0,I).map(({change:t})=>t)),j=n.flatMap(t=>{const a=t.filter(
c=>!C.has(c));if(a[0]===void 0)return[];const{kind:D,collection:A,wordingOnly:b=!1,leads:x,restated:o}=a[0],p={...x&&{leads:x},...o&&{restated:o}};return[{kind:D,collection:A,wording_only:b,...p,count:a.
length}]});return{changes:u.filter(t=>C.has(t)),omitted:j}}var f=e(5247),i=e(6897),l=e(76342),r=e(24202);function d(u,{path:n,json:T}){const C=u.map(D=>D.problem),j=T===null?[]:(0,i.x5)(T,C),t=new Map;
return u.map(({problem:D,level:A,origin:b,blocking:x},o)=>{const{rule:p}=D,{message:c,pointer:U,...W}=(0,r.dF)(D),_=D.position??j[o],L=`${n}\0${p}\0${(0,l.s4)(D,n??"")}`,k=t.get(L)??0;return t.set(L,k+
1),{rule:p,level:A,origin:b,blocking:x,message:c,path:n,pointer:U,line:_?.line??null,column:_?.column??null,...W,fingerprint:(0,f.sc)(`${L}\0${k}`).slice(-32)}}).sort((D,A)=>Number(A.blocking)-Number(
D.blocking)||(D.line??0)-(A.line??0)||(D.column??0)-(A.column??0)||(0,S.X)(D.rule,A.rule))}function v(u,n,T){const C=h(n,u.map(t=>t.pointer)),j=h(T,u.map(t=>t.basePointer));return u.map((t,a)=>({kind:t.
kind,collection:t.collection,name:t.name,identity:t.identity??null,matched_by:t.matchedBy??null,line:C[a]??null,base_line:j[a]??null,wording_only:t.wordingOnly??!1,...t.leads&&{leads:!0},...t.restated&&
{restated:!0},...t.headline!==void 0&&{headline:t.headline},...t.note!==void 0&&{note:t.note},...t.finding&&{finding:t.finding},fields:t.fields??[]}))}function h(u,n){if(u===null)return[];const T=n.map(
C=>({pointer:C??""}));return(0,i.x5)(u,T).map((C,j)=>n[j]===void 0?null:C.line)}function g(u,n){const T=[],C=[];for(const a of n.toSorted((D,A)=>(0,S.X)(D.path??"",A.path??""))){const D=d(E(a.judged),
a);if(C.push(...D),!a.document)continue;const{baseJson:A,...b}=a.document,{changes:x,omitted:o}=m(b.changes);T.push((0,r.T5)({...b,changes:v(x,a.json,A),omitted_diagnostics:a.judged.length-D.length,...o.
length>0&&{omitted_changes:o}}))}const j=n.flatMap(a=>a.judged),t=s(j,T);return{schema:"evidence-check.report/1",conclusion:t.blocking>0?"failure":"success",...u,counts:t,documents:T,diagnostics:C,rules:M(
j)}}function s(u,n){const T=u.filter(t=>t.origin==="introduced"),C=n.flatMap(t=>[...t.changes,...t.omitted_changes??[]]),j=t=>C.filter(t).reduce((a,D)=>a+("count"in D?D.count:1),0);return{blocking:u.filter(
t=>t.blocking).length,errors:T.filter(t=>t.level==="error").length,warnings:T.filter(t=>t.level==="warning").length,notices:T.filter(t=>t.level==="notice").length,inherited:u.length-T.length,changes:j(
w.TK),wording_only:j(t=>t.wording_only&&t.kind!=="untracked"),untracked:j(t=>t.kind==="untracked"),unchecked:n.reduce((t,a)=>t+a.unchecked.length,0)}}function M(u){const n=new Map;for(const{problem:T,
level:C,origin:j,blocking:t}of u){let a=n.get(T.rule);if(!a){const{summary:D,reason:A,remedy:b,headline:x,section:o}=(0,P.QZ)(T.rule);a={summary:D,reason:A,remedy:b,headline:[...x],...o&&{section:o},blocking:0,
introduced:0,inherited:0},n.set(T.rule,a)}a[j]++,j==="inherited"&&C==="notice"&&(a.inherited_notices=(a.inherited_notices??0)+1),t&&a.blocking++}return Object.fromEntries([...n].sort(([T],[C])=>(0,S.X)(
T,C)))}}),30910:(function(N,B,e){"use strict";e.d(B,{O:function(){return i},s:function(){return l}});var w=e(987),S=e(51652),$=e(18678),P=e(91258),R=e(84153),I=e(51547),E=e(51250),y=e(43368),O=e(54700),
m=e(61402),f=e(5492);async function i(d){const{tree:v,given:h,loose:g,proposal:s}=d,M=new f.j(g),u=await(0,I.q)(M,v,d),n=d.history&&g?.size?r(d.history,g):d.history;return{side:new m.X({...u,tree:v,history:n,
sources:M,given:h,proposal:s}),policy:u}}async function l(d){const{given:v,now:h}=d,{side:g,policy:s}=await i(d),M=new Set(v&&await g.reviewPaths()),u=v?.filter(A=>!d.loose?.has(A)&&((0,w.eJ)(A)||M.has(
A)))??[],n=v?.filter(A=>A!==w.aJ&&!u.includes(A))??await(0,$.M)(g),T=await(0,$.k)(g,n,new Set(v)),C={mode:"audit",side:g,given:v!==void 0,now:h,settings:s.settings},j=await Promise.all([...T.values()].
map(A=>(0,P.sb)({base:null,head:A},C)));j.push(...await(0,O.P)(g,null,h,s.notes));const t=v?.length?{}:await(0,E.Y4)(j,g);(!v||v.includes(w.aJ))&&s.notes.push(...await(0,R.Sz)(g.tree,s.search)),v?.includes(
w.aJ)?s.notes.push(`The settings in ${w.aJ} are valid.`):t===null&&j.push((0,P.Oe)(s.search,C));const a=await(0,y.x)(g,[...T.values()],{base:null,locks:u.filter(w.eJ)}),D=u.filter(A=>!a.some(b=>b.path===
A));return s.notes.push(...D.map(A=>`${A} is a valid ${(0,w.eJ)(A)?"lock":"review"}.`)),j.push(...a),(0,S.x)({mode:"audit",base:null,head:g.tree.commit,notes:s.notes,...t},j)}function r(d,v){return{...d,
lastChange:async(h,g)=>v.has(h)?null:d.lastChange(h,g)}}}),25767:(function(N,B,e){"use strict";e.d(B,{T:function(){return n}});var w=e(51652),S=e(30910),$=e(18678),P=e(91258),R=e(36165),I=e(84153),E=e(
51547),y=e(51250),O=e(43368),m=e(54700),f=e(61402),i=e(5492),l=e(72336),r=e(32682),d=e(83589),v=e(76342),h=e(40649);const g=1e4,s=2e3,M=/(?:^|\/)(?:package(?:-lock)?|npm-shrinkwrap|composer|[jt]sconfig)\.json$/;
async function u(T,{side:C,documents:j},t){const{tree:a,history:D,settings:A}=C;if(A.rules?.["document/unmatched"]==="off")return{outcomes:[],notes:[]};const b=new Set([...await C.matchedPaths(),...j.
keys()]),x=W=>a.blobId(W)===null||a.blobId(W)!==T.blobId(W),o=(await a.paths()).filter(W=>/\.json$/i.test(W)&&!b.has(W)&&!M.test(W)&&x(W)),p=await(0,I.fP)(o,t.flatMap(({exclude:W})=>W)),c=[];for(let W=0;W<
Math.min(p.length,g);W+=s){const _=p.slice(W,W+s).map(async L=>{const k=a.blobId(L),H=await(k&&D?D.blob(k):a.read(L)),X=H&&new i.k(H).format;return X===null||await(0,l.Dl)(T,a,L)?[]:[{path:L,json:h.j,
judged:(0,v.S4)([(0,d.Gv)(X.name)],{settings:A})}]});c.push(...(await Promise.all(_)).flat())}const U=`This change edits ${(0,r.hS)(p.length,"JSON file")} that no pattern matches. Only the first ${(0,r.
zD)(g)} were tested for a known format.`;return{outcomes:c,notes:p.length>g?[U]:[]}}async function n(T,C){const{head:j,base:t,history:a}=T;if(t===null||t.commit===j.commit)return(0,S.s)({...C,tree:j,history:a});
const D=new i.j,A=C.proposal?.scan!==void 0,b=await(0,E.V)(D,{target:T.target??t,base:t,head:j},{...C,hasScan:A}),x={base:new f.X({...b,tree:t,history:a,sources:D,roots:b.baseRoots}),head:new f.X({...b,
tree:j,history:a,sources:D,proposal:C.proposal})},o=await(0,y.s3)(x);async function p(q){return{side:x[q],documents:await(0,$.k)(x[q],o[q])}}const[c,U]=await Promise.all([p("base"),p("head")]),{pairs:W,
deleted:_}=await(0,R.V)(c,U,b.searchAfterMerge),L={mode:"change",sides:x,now:C.now,settings:b.settings},k=await Promise.all([...W.map(q=>(0,P.sb)(q,L)),..._.map(q=>(0,P.Pr)(q,x,C.now))]);k.push(...await(0,m.
P)(x.head,x.base,C.now,b.notes));const H=await(0,y.Y4)(k,x.head,x.base);H===null&&k.push((0,P.Oe)(b.search,L));const X=await u(t,U,[b.search,b.searchAfterMerge]);return b.notes.push(...X.notes),k.push(
...X.outcomes,b.outcome),b.notes.push(...await(0,I.Sz)(j,b.searchAfterMerge)),k.push(...await(0,O.x)(U.side,[...U.documents.values()],{base:t})),(0,w.x)({mode:"change",base:t.commit,head:j.commit,notes:b.
notes,...H},k)}}),18678:(function(N,B,e){"use strict";e.d(B,{M:function(){return P},k:function(){return $}});var w=e(37799),S=e(41705);async function $(I,E,y=new Set){const O=new Map,m=new Map;let f=await Promise.
all(E.map(i=>I.read(i)));for(;f.length>0;){for(const l of f)O.set(l.path,l);const i=new Map;for(const l of(await Promise.all(f.map(r=>R(r,I)))).flat()){const{path:r,meantToBeInvalid:d=!1}=l;m.set(r,d&&
m.get(r)!==!1);const v=O.get(r);(v?(0,S.h)(v):I.has(r))&&!i.has(r)&&i.set(r,l)}f=await Promise.all([...i.values()].map(({path:l,format:r})=>I.read(l,(0,w.vq)(r))))}for(const[i,l]of m)l&&!y.has(i)&&O.delete(
i);return O}async function P(I){return(await Promise.all([I.matchedPaths(),...w.FD.map(({format:E})=>I.prosePaths(E))])).flat()}async function R({format:I,doc:E},y){return I&&E&&(await I.reader()).names?.(
E,y)||[]}}),83589:(function(N,B,e){"use strict";e.d(B,{$3:function(){return m},Gv:function(){return f},KF:function(){return O},VF:function(){return E},cD:function(){return R},dM:function(){return i},lw:function(){
return I},m_:function(){return y}});var w=e(37799),S=e(987),$=e(32682);const P=2;function R({rule:l,fault:r}){return l==="document/unrecognized"&&r?.gravity===P}function I(l,r,d,v){const h=r?.format??
w.hR.find(({suffix:C})=>C&&l.toLowerCase().endsWith(C)),s={rule:"document/unrecognized",pointer:"",fault:{item:"",part:"format",gravity:h!==void 0||d?P:1}},M="The file is valid JSON in no known format";
if(h){const C=r?.format?"at the base it was":"by its name it should be",j=`${M}, though ${C} ${h.name}. Restore the members that identify it: \`evidence-check schema ${h.name}\` prints the shape.`;return{
...s,message:j}}if(d){const C=w.hR.filter(({prose:t})=>!t).map(t=>t.name),j=`${M}; expected ${(0,$.KE)(C,"or")}. \`evidence-check schema FORMAT\` prints the members that identify each.`;return{...s,message:j}}
const u=v.rules?.[s.rule]??"notice",T=`${M}, ${u==="error"?"which the settings make an error":"so it was skipped"}. If it is not a document, list it under "exclude" in ${S.aJ}.`;return{...s,message:T,
...u==="notice"&&{level:u}}}const E={pointer:"",reason:"The file should be a document but is in no known format, so nothing in it was checked."};function y(l){return{rule:"document/base-refused",message:`\
No changes are listed, because the base's version is refused (${l.rule}): ${l.message}`,pointer:""}}function O(l){return{rule:"document/deleted",message:`The document ${(0,$.hD)(l,200)} is gone, or ha\
s moved to a path that no pattern matches, so nothing checks it any more. If that is not intended, restore it or add its new path to "files".`,pointer:""}}function m(l,r){const d=`The ${l.format?.name}\
 document that was here is gone: the file now holds ${r.format?.name}. If that is not intended, restore it and give the new document a path of its own.`;return{...O(l.path),message:d}}function f(l){return{
rule:"document/unmatched",message:`The file is in the format ${l}, but no pattern matches it, so it was not checked. Add it to "files" in ${S.aJ}, or to "exclude" if it is not meant to be.`,pointer:""}}
function i({lists:l,exclude:r}){const d=g=>[...new Set(g)].map(s=>(0,$.hD)(s));return{rule:"document/none-found",message:`No documents were found, so nothing was checked: no file${r.length===0?"":` ou\
tside ${(0,$.KE)(d(r),"and",30)}`} matches ${(0,$.KE)(d(l.flat()),"or",30)}. Patterns start at the repository's root and skip what git ignores. Set "files" in ${S.aJ}, or write a first document with \`\
evidence-check prompt package\`.`,pointer:""}}}),91258:(function(N,B,e){"use strict";e.d(B,{Oe:function(){return m},Pr:function(){return O},sb:function(){return y}});var w=e(83589),S=e(76342),$=e(40649),
P=e(41705),R=e(19290);const I={problems:[],unchecked:[]},E={changes:[]};async function y({base:g,head:s},M){const{settings:u}=M,n=!g?.source.sameAs(s.source),T=g?.format===s.format?g:null,C=l(s,g,M),j=await r(
s,T,n,M),t=C.concat(j.problems.filter(L=>L.refuses)),D=s.doc!==null&&!(0,R.bv)(t,u)&&n?await v(g,s,M):E,A=C.concat(j.problems),b=j.problems.some(f),x=b?A:C,o=g&&x.length>0?(0,S.n)({path:s.path,problems:x},
{path:g.path,problems:await d(g,b,M)},D.formerItems):new Set,p=(0,S.S4)(A.concat(D.problems??[]),{settings:u,fromParsing:C,inherited:o,edited:n}),c=h(s,p),U=c==="skipped"&&C.some(w.cD)?[w.VF]:[],W=j.unchecked.
concat(D.unchecked??[],U);return s.format?.prose&&!i(M)&&p.length+W.length===0?{path:s.path,json:null,judged:p}:{path:s.path,json:s.source.json??$.j,judged:p,document:{path:s.path,base_path:g?.path??null,
format:s.format?.name??null,status:c,unchecked:W,notes:j.notes??[],...j.provenance,...D.graph&&{graph:D.graph},changes:p.some(L=>L.refuses)?[]:D.changes,baseJson:T?.source.json??null}}}async function O({
path:g,format:s,doc:M,refusal:u},n,T){const C={side:n.head,change:{base:n.base,before:M,edited:!0},now:T},j=s&&M&&!u&&await(await s.reader()).deleted?.(M,C)||[];return{path:g,json:null,judged:(0,S.S4)(
[(0,w.KF)(g),...j],{settings:n.head.settings}),document:{path:g,base_path:g,format:s?.name??null,status:"deleted",unchecked:[],notes:[],changes:[],baseJson:null}}}function m(g,{settings:s}){return{path:null,
json:null,judged:(0,S.S4)([(0,w.dM)(g)],{settings:s}).map(u=>({...u,blocking:u.blocking&&u.level==="error"}))}}function f(g){return g.inherited===void 0}const i=g=>g.mode==="diff"||g.mode==="audit"&&g.
given;function l(g,s,M){return(0,P.h)(g)?[(0,w.lw)(g.path,s,i(M),M.settings)]:g.problems}async function r(g,s,M,u){if(!g.format||!g.doc)return I;const n=await g.format.reader();if(u.mode==="diff")return n.
verifyAlone(g.doc);if(u.mode==="audit")return n.verify(g.doc,{side:u.side,change:null,now:u.now,isAudit:!0});const T={base:u.sides.base,before:s?.doc??null,edited:M};return n.verify(g.doc,{side:u.sides.
head,change:T,now:u.now})}async function d(g,s,M){const u=l(g,null,M);if(!s)return u;const n=M.mode==="change"?{...M,mode:"audit",side:M.sides.base,given:!1}:M;return u.concat((await r(g,null,!1,n)).problems)}
async function v(g,s,M){if(M.mode==="audit"||!s.format||!s.doc)return E;const u=g&&(g.refusal??(0,R.bv)(l(g,null,M),M.settings));if(u)return{changes:[],problems:[(0,w.m_)(u)]};const n=M.mode==="change"?
M.sides:null,T=g?.format&&g.format!==s.format,C=await(await s.format.reader()).compare(T?null:g?.doc??null,s.doc,n,M.now);return T?{...C,problems:[(0,w.$3)(g,s),...C.problems??[]]}:C}function h(g,s){return s.
some(M=>M.refuses)?"refused":g.doc===null?"skipped":s.some(M=>M.level==="error")?"unverified":"accepted"}}),76342:(function(N,B,e){"use strict";e.d(B,{S4:function(){return R},n:function(){return P},s4:function(){
return $}});var w=e(83115),S=e(19290);function $(I,E,y){const{fault:O,rule:m,pointer:f,message:i}=I;if(O)return`${y?.get(O.item)??O.item}\0${O.part}`;const l=i.replaceAll(E,"").replace(/\[\d+\]|\/\d+\b/g,
"");return`${m}\0${f.replace(/\/\d+(?=\/|$)/g,"/")}\0${l}`}function P(I,E,y){const O=({path:f,problems:i},l)=>i.map(r=>({problem:r,key:$(r,f,l),gravity:r.fault?.gravity??1})),{pairs:m}=(0,w.s)(O(E),O(
I,y),[{name:"place",repeats:!0,key:({key:f,gravity:i,problem:l})=>`${i} ${l.pointer} ${f}`},{name:"gravity",repeats:!0,key:({key:f,gravity:i})=>`${i} ${f}`},{name:"fault",repeats:!0,key:({key:f})=>f,allows:(f,i)=>f.
gravity>=i.gravity}]);return new Set(m.map(f=>f.head.problem))}function R(I,E){const{settings:y,fromParsing:O,inherited:m,edited:f=!1}=E,i=new Set(O),l=y.fail_on??"error",r=d=>d==="error"||d===l;return I.
flatMap(d=>{const v=(0,S.In)(d,y);if(v==="off")return[];const h=d.inherited??m?.has(d)?"inherited":"introduced",g=v==="error"&&(d.refuses===!0||i.has(d)),s=l!=="never"&&(r(v)&&h==="introduced"||g&&f);
return{problem:d,level:v,origin:h,blocking:s,refuses:g}})}}),40649:(function(N,B,e){"use strict";e.d(B,{j:function(){return w}});const w={text:""}}),36165:(function(N,B,e){"use strict";e.d(B,{V:function(){
return I}});var w=e(56916),S=e(83115),$=e(34428),P=e(84153),R=e(41705);async function I(O,m,f){const[i,l]=await Promise.all([E(O),E(m)]),r=[...m.documents.values()],d=[...O.documents.values()].filter(
({path:n})=>!l(n)),v=r.map(({path:n})=>n).filter(n=>!i(n)),h=v.length===0?new Map:await y(O.side,m.side,d),g=v.filter(n=>!O.documents.has(h.get(n)??n));for(const n of f?await(0,P.HZ)(g,f):g)h.delete(n);
const s=await Promise.all(r.map(async n=>{const T=i(n.path)?n.path:h.get(n.path);if(T===void 0)return{base:null,head:n};const C=n.source.format?null:n.format,j=O.documents.get(T)??await O.side.read(T,
C);return{base:T!==n.path&&j.format&&n.format&&j.format!==n.format?null:j,head:n}})),M=new Set(s.map(n=>n.base?.path)),u=(0,S.s)(d.filter(n=>!M.has(n.path)&&!(0,R.h)(n)&&!n.format?.prose),s.filter(n=>n.
base===null).map(n=>n.head),[{name:"folder",key:({format:n,path:T})=>n&&`${n.name} ${(0,$.yS)(T)}`}]);return{pairs:[...s.filter(n=>n.base!==null),...u.pairs,...u.onlyHead.map(n=>({base:null,head:n}))],
deleted:u.onlyBase}}async function E({side:O,documents:m}){const f=await O.tree.paths(),i=(0,w.Oo)(()=>new Set(f));return l=>m.has(l)||O.has(l)&&i().has(l)}async function y(O,m,f){const i=(await O.tree.
paths()).filter(d=>/\.json$/i.test(d)&&!m.has(d)),l=[...new Set([...f.map(d=>d.path),...i])];if(!m.history||l.length===0)return new Map;const{moved:r}=await m.history.renames(O.tree,m.tree,l);return new Map(
[...r].map(([d,v])=>[v,d]))}}),84153:(function(N,B,e){"use strict";e.d(B,{sz:function(){return l},HZ:function(){return d},Sz:function(){return s},fP:function(){return h}});var w=e(37799),S=e(34428),$=e(
32682),P=e(93957);const R=/[*?[\]{}()!+@\\]/,I=/\\([[\]{}()!?+@])|(?<=\/)\\(\*)/g,E="\0",y=/(?<=^|\/)\[{1,2}(?:\.\.\.)?[\w =-]+\]{1,2}(?=[/.]|$)/g;function O(u){const T=/\/|^\\[[({]|\\[\])}]/.test(u)?
u.replace(I,`${E}$1$2`):u;return(0,S._L)(T.replace(/^\/+/,"")).replaceAll(E,"\\")}function m(u){return u.split(R,1)[0]??""}async function f(u,n,T=!1){const C=O(u).toLowerCase();if(n.length===0)return[];
const{Minimatch:j}=await e.e(248).then(e.bind(e,90100));try{const t={dot:!0,nocomment:!0,nonegate:!0,platform:"linux",partial:T},D=[...new Set([C.replace(y,i),C.replace(/\\?\[/g,"\\[")])].map(A=>new j(
A,t));return n.filter(A=>A===C||D.some(b=>b.match(A)))}catch{throw new P.z(`The pattern ${(0,$.hD)(u)} is too long or too complex to match. Simplify it in "files" or "exclude".`)}}function i(u){const n=u.
replaceAll("[","[[]"),T=u.slice(1,-1);return(/^(?:\w-\w)+$/.test(T)||[...T].every((j,t)=>t===0||T.charAt(t-1)<=j))&&/^[\w-]+$/.test(T)?`{${u},${n}}`:n}const l=w.hR.flatMap(u=>u.patterns),r=u=>u.startsWith(
"!");async function d(u,{lists:n,exclude:T}){const C=u.map(a=>a.toLowerCase()),j=(await Promise.all(n.map(a=>v(a,C)))).flat(),t=new Set(await h(j,T));return u.filter((a,D)=>t.has(C[D]??""))}async function v(u,n){
const T=u.filter(a=>!r(a)),C=u.filter(r).map(a=>a.slice(1)),j=[...await g(T,n)],t=await g(C,j);return j.filter(a=>!t.has(a))}async function h(u,n){const T=[...n,...n.map(j=>`${O(j)}/**`)],C=await g(T,
u.map(j=>j.toLowerCase()));return u.filter(j=>!C.has(j.toLowerCase())&&!/(?:^|\/)node_modules\//i.test(j))}async function g(u,n){return new Set((await Promise.all(u.map(T=>f(T,n)))).flat())}async function s(u,{
lists:n,exclude:T}){const C=await u.paths(),j=o=>[...new Set(o.flat())].filter(p=>!r(p)),t=await Promise.all(j(n).map(o=>M(o,u,C))),a=[];for(const o of new Set(t.flat()))(await h([o],T)).length!==0&&a.
push(`${(0,$.hD)(o)} is a ${u.kind(o)}, which is never entered, so no document in it is checked.`);const D=j(n.filter(o=>o!==l)),A=D.length===0?[]:C.map(o=>o.toLowerCase()),b=[];for(const o of D){if((await h(
await f(o,A),T)).length>0)continue;const p=O(o);u.kind(p)!=="directory"?b.push((0,$.hD)(o)):a.push(`${(0,$.hD)(o)} in "files" is a folder, and selects nothing. Write ${(0,$.hD)(`${p||"."}/**/*.json`)}\
.`)}return b.length===0?a:[...a,`No file matches ${(0,$.KE)(b,"or",30)} in "files". Patterns start at the repository's root, and skip what is excluded or what git ignores.`]}async function M(u,n,T){const C=O(
u);if(C.startsWith("**"))return[];const j=m(C);let t=null;for(let A=(0,S.yS)(j);["symlink","submodule"].includes(n.kind(A));A=(0,S.yS)(A))t=A;if(t!==null)return[t];const a=T.filter(A=>A.startsWith(j)&&
!(0,S.bV)(A).includes(".",1)&&n.kind(A)==="symlink"),D=new Set(await f(u,a.map(A=>A.toLowerCase()),!0));return a.filter(A=>D.has(A.toLowerCase()))}}),51547:(function(N,B,e){"use strict";e.d(B,{V:function(){
return r},q:function(){return l}});var w=e(93957),S=e(987),$=e(32682),P=e(76342),R=e(40649),I=e(84153),E=e(51250),y=e(41705),O=e(19290),m=e(55719),f=e(61402);function i(h,g,s){const M=new Set([h.files??
I.sz,s??[]]),u=g.files?.length?[g.files]:[...M],n=Object.entries(h.rules??{}).filter(([T,C])=>(0,O.QZ)(T).fixed&&C!=="error").map(([T])=>T);return{settings:{...h,fail_on:g.failOn??h.fail_on},search:{lists:u,
exclude:h.exclude??[]},roots:[(0,m.RD)(h)],notes:n.length===0?[]:[`No setting lowers ${(0,$.KE)(n)}; ${S.aJ} tries to, with no effect.`]}}async function l(h,g,s){const M=await(0,m.sb)(h,g);if(M.problems.
length>0)throw new w.z(`The settings are broken. ${(0,m.oZ)(M)}`);const u=i(M.settings,s);return{...u,notes:[...u.notes,...(0,m.ur)(M.settings,g)]}}async function r(h,g,s){const M=A=>(0,m.sb)(h,A),[u,
n,T]=await Promise.all([M(g.target),M(g.base),M(g.head)]),C=T.source&&n.source?!T.source.sameAs(n.source):T.source!==n.source,j=C&&T.problems.length===0;if(u.problems.length>0&&!j)throw new w.z(`The s\
ettings on the target branch are broken, and this change does not repair them. ${(0,m.oZ)(u)}`);let t=i(u.settings,s,j?T.settings.files??I.sz:null);if(j){const{search:A}=i(u.settings,s),x=!await v(h,g.
base,A)&&!await v(h,g.target,A)&&!s.hasScan&&(await v(h,g.head,i(T.settings,s).search)||!await(0,E.Cd)(new f.X({...t,tree:g.base,history:null,sources:h})));x&&(t=i(T.settings,s)),t.notes.push(d(u,T,x)),
x||t.notes.push(...(0,m.ZF)(u.settings,T.settings,g.head))}t.notes.push(...(0,m.ur)(T.settings,g.head));const a=A=>({path:S.aJ,problems:A.problems}),D=(0,P.n)(a(T),a(n));return{...t,roots:[...t.roots,
(0,m.RD)(T.settings)],baseRoots:[(0,m.RD)(u.settings),(0,m.RD)(n.settings)],searchAfterMerge:j?i(T.settings,s).search:t.search,outcome:{path:S.aJ,json:T.source?.json??R.j,judged:(0,P.S4)(T.problems,{settings:t.
settings,fromParsing:T.problems,inherited:D,edited:C})}}}function d(h,g,s){if(g.source===null){const n=s||h.problems.length>0?"govern this run":"apply once merged";return`This change deletes ${S.aJ}. \
The defaults ${n}.`}const M=`This change edits ${S.aJ}.`;if(s)return`${M} The base has no documents yet, so the new settings govern this run.`;const u=h.problems.length>0?" The target's file is broken\
, so the defaults govern this run.":"";return`${M} Its "files" and "roots" are added now; the rest applies once merged.${u}`}async function v(h,g,s){const M=await(0,I.HZ)(await g.paths(),s);return(await Promise.
all(M.map(n=>h.at(g,n)))).some(n=>!n.format?.prose&&!(0,y.h)({source:n,format:n.format}))}}),51250:(function(N,B,e){"use strict";e.d(B,{Cd:function(){return P},Y4:function(){return R},s3:function(){return $}});
var w=e(37799),S=e(18678);async function $(I){const E=new Set((await Promise.all(w.FD.map(({prose:f})=>f.concerned(I)))).flat()),y=async f=>E.size===0?f.matchedPaths():(await(0,S.M)(f)).filter(i=>E.has(
i)||!(0,w.KJ)(i)),[O,m]=await Promise.all([y(I.base),y(I.head)]);return{base:O,head:m}}async function P(I){return(await Promise.all(w.FD.map(({prose:E})=>E.hasStatements(I)))).includes(!0)}async function R(I,E,y){
return I.some(({document:m})=>m)?{}:await P(E)||y!==void 0&&await P(y)?{quiet_documents:(await(0,S.M)(E)).length}:null}}),41705:(function(N,B,e){"use strict";e.d(B,{M:function(){return S},h:function(){
return $}});var w=e(19290);async function S(P,R,I){const{path:E,root:y,namedAs:O}=R,{json:m}=P,f=P.format??O??null,{data:i,problems:l}=await P.parseAs(f);return{path:E,source:P,format:f,doc:i===void 0?
null:{path:E,root:y,json:m,data:i},problems:l,refusal:(0,w.bv)(l,I)??null}}function $(P){return P.source.json!==null&&P.format===null}}),43368:(function(N,B,e){"use strict";e.d(B,{x:function(){return E}});
var w=e(72336),S=e(60390),$=e(987),P=e(32682),R=e(76342),I=e(40649);async function E(O,m,{base:f,locks:i=[]}){const l=m.map(({path:g})=>(0,S.OU)(g)).filter(g=>O.tree.kind(g)!=="missing"),[{broken:r},d]=await Promise.
all([(0,S.UM)(O),Promise.all([...new Set([...l,...i])].map(g=>(0,S.mF)(O,g)))]),h=r.concat(d.filter(g=>g!==null&&"problem"in g)).map(async g=>{const{path:s,json:M,problem:u}=g,n=f!==null&&await(0,w.Dl)(
f,O.tree,s),T=[{...u,message:y(g),inherited:n}],C=(0,R.S4)(T,{settings:O.settings});return{path:s,json:M??I.j,judged:C}});return Promise.all(h)}function y({path:O,problem:m}){const f=(0,$.eJ)(O)?"lock":
"review",i=(0,$.eJ)(O)?`run \`evidence-check refresh ${(0,P.r7)((0,S.Ak)(O))}\` to write it again`:"delete it and run `evidence-check accept` or `evidence-check dismiss` again",l=m.rule==="schema/unsu\
pported-version"?"Upgrade Evidence Check.":`Restore it from git, or ${i}.`;return`The ${f} ${(0,P.r7)(O)} is broken, so it is not used. ${m.message} ${l}`}}),19290:(function(N,B,e){"use strict";e.d(B,
{y0:function(){return $},bv:function(){return I},In:function(){return R},QZ:function(){return P}});var w=e(37799);const $=Object.assign({},{"json/syntax":{level:"error",fixed:!0,summary:"The file is n\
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
iles` in `.github/evidence-check.json`, or write a first document with `evidence-check prompt package`."}},...w.hR.map(E=>E.rules));function P(E){const y=$[E];if(!y)throw new Error(`No rule table decl\
ares ${E}.`);return y}function R(E,y){const O=P(E.rule),m=O.fixed?void 0:y.rules?.[E.rule];return m==="off"&&E.level!=="error"?"off":E.level??m??O.level}function I(E,y){return E.find(O=>R(O,y)==="erro\
r")}}),24202:(function(N,B,e){"use strict";e.d(B,{wF:function(){return C},T5:function(){return T},dF:function(){return u}});var w=e(56916),S=e(95781),$=e(31980),P=e(38242),R=e(32682),I=e(61286);const E=200;
function y(o){const[p]=(0,I.d)({field:o.field,before:o.before??null,after:o.after??null});return p??o}function O(o){if(typeof o.before!="string"||typeof o.after!="string")return o;const[p,c]=(0,I.c)((0,P.
E$)(o.before),(0,P.E$)(o.after),E,E);return{...o,before:p,after:c}}const m=500,f=2e3,i=4096,l=8e3,r=500,d=32,v=o=>(0,R.Hk)(o,f),h=o=>(0,R.Hk)(o,i),g=o=>(0,R.Hk)(o,l),s=o=>({...o,path:h(o.path)}),M={identity:v,
gone:v,cited:s,causes:o=>o.map(s),edit:o=>o.split(`
`).map(v).join(`
`),suspect:o=>o,statements:o=>o.map(n),finding:n,decision:n,accept:h,drop:h,dismiss:h,resolve:h,detail:g};function u(o){const p=Object.entries(M).flatMap(([c,U])=>{const W=o[c];return W===void 0||W===
!1?[]:[[c,U(W)]]});return{message:g(o.message),pointer:h(o.pointer),...Object.fromEntries(p)}}function n(o){return Object.fromEntries(Object.entries(o).flatMap(([p,c])=>c===void 0?[]:[[p,typeof c=="st\
ring"?v(c):c]]))}function T(o){const{changes:p,unchecked:c,notes:U,graph:W,generated_by:_,source:L,findings:k}=o,H=b();return{...o,changes:p.map(X=>j(X,H)),unchecked:c.map(({pointer:X,reason:q})=>({pointer:h(
X),reason:v(q)})),notes:U.map(v),...W&&{graph:{...W,nodes:W.nodes.map(X=>({...X,name:(0,R.Hk)(X.name,m)})),edges:W.edges.map(X=>({...X,label:(0,R.Hk)(X.label,m)}))}},..._!==void 0&&{generated_by:H(_)},
...L!==void 0&&{source:H(L)},...k&&{findings:k.map(X=>H(X))}}}function C(o){return j(o,b())}function j(o,p){return{...o,name:(0,R.Hk)(o.name,m),identity:o.identity&&v(o.identity),...o.note!==void 0&&{
note:v(o.note)},...o.finding&&{finding:n(o.finding)},fields:o.fields.map(c=>t(c,p))}}function t(o,p){const c=a(o,p);if(o.before===void 0||!(0,S.V)(c.before,c.after))return c;const U=y(o),W=a(U,p);if(!(0,S.
V)(W.before,W.after))return W;if(W.before===P.XF)return c;const _=a(O(U),p);return(0,S.V)(_.before,_.after)?c:_}function a(o,p){const{field:c,before:U,after:W}=o;return{...o,field:(0,R.Hk)(c,m),...U!==
void 0&&{before:p(U,r,c)},...W!==void 0&&{after:p(W,r,c)}}}const D="q7Rw2Lx9",A=/^(?:sha256:[0-9a-f]{64}|F-[0-9a-f]{16})$/;function b(){const o=(0,w.HK)(k=>(0,R.Hk)(k,m)),p=(0,w.HK)(v),c=(k,H)=>(0,P.L4)(
`${k.slice(-m)}="${H}"`)!==null,U=(0,w.HK)(k=>c(k,D));let W=0;function _(k,H){if(W--,typeof k=="string")return A.test(k)?k:p(k);if(H===d&&typeof k=="object"&&k!==null)return"\u2026";if(Array.isArray(k)){
const Q=[];for(const oe of k)W>0&&Q.push(_(oe,H+1));return Q.length===k.length?Q:[...Q,`\u2026 ${(0,R.zD)(k.length-Q.length)} more`]}if(!(0,$.Gv)(k))return k;const X={};let q=0;for(const Q of Object.keys(
k).sort()){const oe=k[Q];oe!==void 0&&(W>0?x(X,o(Q),L(Q,oe,H+1)):q++)}return q>0&&(X["\u2026"]=`${(0,R.zD)(q)} more`),X}function L(k,H,X){const q=_(H,X);return typeof q=="string"&&U(k)&&c(k,q)?P.XF:q}
return(k,H=1/0,X="")=>(W=H,L(X,k,0))}function x(o,p,c){p==="__proto__"?Object.defineProperty(o,p,{value:c,enumerable:!0,configurable:!0}):o[p]=c}}),54700:(function(N,B,e){"use strict";e.d(B,{P:function(){
return $}});var w=e(37799),S=e(76342);async function $(P,R,I,E){const{scan:y}=P.proposal,O=y&&await w.hR.find(({verifyScan:v})=>v)?.verifyScan?.(P,R,I);if(!O)return[];const{problems:m,unchecked:f,notes:i=[]}=O;
E.push(...i);const r={path:y.name,base_path:null,format:"sarif",status:"accepted",unchecked:f};return[{path:null,json:null,judged:(0,S.S4)(m,{settings:P.settings}),document:{...r,notes:[],changes:[],baseJson:null}}]}}),
55719:(function(N,B,e){"use strict";e.d(B,{RD:function(){return I},ZF:function(){return y},oZ:function(){return O},sb:function(){return R},ur:function(){return E}});var w=e(6897),S=e(987),$=e(34428),P=e(
32682);async function R(m,f){if(!m.has(f,S.aJ)||f.kind(".github")!=="directory")return{source:null,settings:{},problems:[]};const i=await m.at(f,S.aJ);if(!i.json)return{source:i,settings:{},problems:i.
problems};const{value:l}=i.json,r=(await e.e(472).then(e.bind(e,86749))).settingsProblems(l);return{source:i,settings:r.length===0?l:{},problems:r}}function I(m){return new Map(Object.entries(m.roots??
{}).map(([f,i])=>[(0,$._L)(f),(0,$._L)(i)]))}function E(m,f){const i=I(m),l=[...i.keys()].filter(v=>["missing","directory"].includes(f.kind(v))),r=[...new Set(i.values())].filter(v=>f.kind(v)!=="direc\
tory"),d=(v,h)=>{const g=v.map(s=>(0,P.hD)(s));return v.length===0?[]:[`"roots" in ${S.aJ} names ${(0,P.KE)(g)}, but there is no such ${h}`]};return[...d(l,"file. Each key is one document's exact path\
 from the repository's root."),...d(r,"folder. Each is a path from the repository's root.")]}function y(m,f,i){const l=I(f),r=[...I(m)].filter(([d,v])=>v!==(l.get(d)??"")).filter(([d,v])=>i.kind(d)===
"file"&&i.kind(v)==="directory").map(([d,v])=>`${(0,P.hD)(v||".")} for ${(0,P.hD)(d)}`);return r.length===0?[]:[`Until this change is merged, the target's root applies: ${(0,P.KE)(r)}. To rewrite a do\
cument's paths for a new root, merge the new root first.`]}function O({source:m,problems:f}){const[i]=f;if(!i)return"";const l=i.position??(m?.json&&(0,w.x5)(m.json,[i])[0]),r=f.length>1?` (and ${(0,P.
hS)(f.length-1,"more error")})`:"";return`${S.aJ}${l?`:${l.line}:${l.column}`:""}: ${i.message}${r}`}}),61402:(function(N,B,e){"use strict";e.d(B,{X:function(){return I}});var w=e(56916),S=e(37799),$=e(
987),P=e(84153),R=e(41705);class I{options;tree;history;settings;proposal;readings=new Map;byFormat=new Map;proseByFormat=new Map;constructor(y){this.options=y,this.tree=y.tree,this.history=y.history,
this.settings=y.settings,this.proposal=y.proposal??{}}async isFound(y){return(await(0,P.HZ)([y],this.options.search)).length>0}matchedPaths=(0,w.Oo)(async()=>{const y=await(0,P.HZ)(await this.tree.paths(),
this.options.search),O=new Set([$.aJ,...await this.reviewPaths()]);return y.filter(m=>!O.has(m)&&!(0,$.eJ)(m)&&!(0,S.KJ)(m))});prosePaths(y){return(0,w.kY)(this.proseByFormat,y.name,async()=>{const{prose:O}=(0,S.
vq)(y);if(!O)return[];const{exclude:m}=this.options.search,f=O.patternsIn(this.settings),i=(await this.tree.paths()).filter(l=>O.isFileName(l)&&this.tree.kind(l)==="file");return f?(0,P.HZ)(i,{lists:[
f],exclude:m}):(0,P.fP)(i.filter(O.isChosenByDefault),m)})}isGiven(y){return this.options.given?.includes(y)??!1}reviewPaths=(0,w.Oo)(async()=>{const y=f=>f.startsWith(`${$.HY}/`)&&/\.json$/i.test(f),
O=(await this.tree.paths()).filter(y),m=await Promise.all(O.map(f=>this.options.sources.at(this.tree,f)));return O.filter((f,i)=>m[i]?.format===null)});secretLines=(0,w.Oo)(async()=>{const y=[...await this.
matchedPaths(),...this.options.given??[]].map(async O=>{const{format:m,doc:f}=await this.read(O);return(f&&(await m?.reader())?.secretLines?.(f,this))??[]});return new Set((await Promise.all(y)).flat())});has(y){
return this.options.sources.has(this.tree,y)}async read(y,O=null){const m=await this.options.sources.at(this.tree,y),f=`${(m.format??O)?.name} ${y}`;return(0,w.kY)(this.readings,f,()=>(0,R.M)(m,{path:y,
root:this.rootOf(y),namedAs:O},this.settings))}async load(y,O){const m=(0,S.vq)(O);if(!this.has(y))return{unusable:"does not exist",cause:"missing"};const{doc:f,refusal:i,format:l}=await this.read(y,m);
return l!==m?{unusable:`is in the format ${l?.name}, not ${m.name}`,cause:"other-format"}:f&&!i?f:{unusable:`is refused (${i?.rule})`,cause:"refused"}}documents(y){const O=(0,S.vq)(y);return(0,w.kY)(this.
byFormat,O,()=>this.findDocuments(O))}async findDocuments(y){const O=[...new Set([...await this.matchedPaths(),...this.options.given??[]])].sort();return(await Promise.all(O.map(async f=>(await this.options.
sources.at(this.tree,f)).format===y?this.read(f):null))).flatMap(f=>f?.doc??[])}rootOf(y){const O=this.options.roots.flatMap(m=>m.get(y)??[]);return O.find(m=>m===""||this.tree.kind(m)==="directory")??
O[0]??""}}}),5492:(function(N,B,e){"use strict";e.d(B,{j:function(){return I},k:function(){return P}});var w=e(56916),S=e(37799),$=e(98803);class P{blobId;json=null;problems=[];format;content;parses=new Map;constructor(y,O=null,m=null){
if(this.blobId=m,this.content=y,this.format=O,O)return;const f="bytes"in y?(0,$.qF)(y.bytes):{problems:[R(y.unreadable)]};this.json="json"in f?f.json:null,this.json&&(this.content=null),this.problems=
"json"in f?[]:f.problems;const i="json"in f?f.json.value:f.lenient;this.format=i!==void 0&&S.hR.find(l=>l.recognise(i))||null}async parseAs(y){const{json:O,content:m,problems:f}=this;return!y||f.length>
0?{problems:f}:(0,w.kY)(this.parses,y,async()=>{const i=await y.reader();return"parse"in i?i.parse(O):{data:i.parseProse(m),problems:f}})}sameAs(y){if(this===y)return!0;if(this.blobId!==null&&y.blobId!==
null)return this.blobId===y.blobId;const[O,m]=[this.content,y.content];return!O||!m?this.json?.text===y.json?.text&&this.json?.byteLength===y.json?.byteLength:"bytes"in O?"bytes"in m&&O.bytes.equals(m.
bytes):"unreadable"in m&&O.unreadable===m.unreadable}}function R(E){return E==="too-large"?$.PH:{rule:"json/syntax",message:E==="symlink"?"The path is a symlink, which is never followed. Commit the do\
cument itself here.":`The path is ${E==="missing"?"not a regular file":`a ${E}`}. Commit the document itself here.`,pointer:""}}class I{loose;known=new Map;constructor(y=new Map){this.loose=y}has(y,O){
return this.loose.has(O)||!["missing","directory"].includes(y.kind(O))}at(y,O){const m=this.loose.get(O),f=m?null:y.blobId(O),i=(0,S.KJ)(O),l=f===null?`${y.commit} ${O}`:`${i?.name} ${f}`;return(0,w.kY)(
this.known,l,()=>Promise.resolve(m??y.read(O)).then(r=>new P(r,i,f)))}}}),28758:(function(N,B,e){"use strict";e.d(B,{o:function(){return P}});var w=e(56916);const S={comparisonsPerExcerpt:1e3,comparisonsPerCharacter:8,
bytesPerFile:2e9,bytesPerDocument:1e10};class ${own;reserve;spent=!1;constructor(I,E){this.own=I,this.reserve=E}covers(I){return this.spent||=I>this.own+this.reserve.left,!this.spent}take(I){if(!this.
covers(I))return!1;const E=Math.min(I,this.own);return this.own-=E,this.reserve.left-=I-E,!0}}class P{limits;hashedInFile=new Map;reserves=new Map;hashed=0;constructor(I={}){this.limits={...S,...I}}allowance(I,E){
const{comparisonsPerExcerpt:y,comparisonsPerCharacter:O}=this.limits,m=(0,w.kY)(this.reserves,I,()=>({left:E*O}));return new $(y,m)}takeHashing(I,E){const y=(this.hashedInFile.get(I)??0)+E;return y>this.
limits.bytesPerFile||this.hashed+E>this.limits.bytesPerDocument?!1:(this.hashedInFile.set(I,y),this.hashed+=E,!0)}}}),60746:(function(N,B,e){"use strict";e.d(B,{v:function(){return R}});var w=e(62634),
S=e(56916),$=e(92652);const P=(0,S.cv)(async I=>(0,w.$z)(await I.paths(),$.Ap));async function R(I,E,y){const O=await Promise.all([P(I),P(E)]);return[...new Set(O.flatMap(m=>m.get(y)??[]))].filter(m=>E.
blobId(m)===null||E.blobId(m)!==I.blobId(m)).sort()}}),7757:(function(N,B,e){"use strict";e.d(B,{i:function(){return R},q:function(){return m}});var w=e(56916),S=e(81651),$=e(87967),P=e(20835);class R{text;#e;#t;constructor(i){
this.text=i.replaceAll(`\r
`,`
`)}get lineCount(){return this.lineStarts.length-1}get characterCount(){return this.text.length-this.astralOffsets.length}excerpt({unit:i,start:l,end:r}){return!Number.isInteger(l)||!Number.isInteger(
r)||r<l?null:i==="lines"?l<1||r>this.lineCount?null:this.lines(l-1,r):l<0||r>this.characterCount?null:this.text.slice(this.offsetOfCharacter(l),this.offsetOfCharacter(r))}linesOf({unit:i,start:l,end:r}){
const d=h=>Math.max(1,Math.min(h,this.lineCount));if(i==="lines")return{start_line:d(l),end_line:d(Math.max(l,r))};const v=h=>d((0,S.B)(this.lineStarts,this.offsetOfCharacter(h)+1));return{start_line:v(
l),end_line:v(Math.max(l,r-1))}}lines(i,l){return this.text.slice(this.offsetOfLine(i),this.offsetOfLine(l)-1)}offsetOfLine(i){return this.lineStarts[i]??this.text.length+1}offsetOfCharacter(i){const l=this.
astralOffsets;return i+(0,S.v)(l.length,r=>(l[r]??0)-r>=i)}characterAtOffset(i){return i-(0,S.B)(this.astralOffsets,i)}get lineStarts(){return this.#e??=I(this.text),this.#e}get astralOffsets(){return this.#t??=
Array.from(this.text.matchAll(/[\ud800-\udbff]/g),i=>i.index),this.#t}}function I(f){const i=d=>f.indexOf(`
`,d)+1||f.length+1;let l=0;for(let d=0;d<f.length;d=i(d))l++;const r=new Uint32Array(l+1);for(let d=1,v=0;d<=l;d++)v=i(v),r[d]=v;return r}function E(f,i){if("unreadable"in f)return{unreadable:{kind:f.
unreadable}};const l=(0,$.C8)(f.bytes)??i??"utf-8",r=y(f.bytes,l);return typeof r!="string"?{unreadable:{kind:"undecodable",encoding:l,isNamed:!!i}}:(0,$.NS)(r)?{unreadable:{kind:"lfs"}}:r.includes("\0")?
{unreadable:{kind:"nul"}}:new R(r)}function y(f,i){return i!=="utf-8"&&i!=="utf-8-bom"?(0,$.Lc)(f,i):f.includes(0)?"\0":(0,P.uK)(i==="utf-8"?f:f.subarray(3))}const O=(0,w.cv)(f=>new Map);function m(f,i,l){
return(0,w.kY)(O(f),l?`${i}\0${l}`:i,r=>{const d=()=>f.read(i).then(h=>E(h,l)),v=f.store&&f.blobId(i);return f.store&&v?(0,w.kY)(O(f.store),v+r,d):d()})}}),22838:(function(N,B,e){"use strict";e.d(B,{Mm:function(){
return y},SL:function(){return E},o$:function(){return m},z3:function(){return O}});var w=e(56916),S=e(5247),$=e(11739),P=e(7757),R=e(21476);const I=new WeakMap;function E(h,g){const s=g.kind==="artif\
act"?g.encoding:null;return(0,P.q)(h,g.path,s).then(M=>f(M,g))}function y(h,g,s){return E(h,g).then(M=>M.state==="found"&&M.hash===s?M:null)}const O=h=>!/\S/.test(h),m=({near:h},g)=>h?g.nearest(h.written,
h.known):null;function f(h,g){if("unreadable"in h){const{kind:M}=h.unreadable;return M==="missing"||M==="directory"?{state:"no-file",miss:{kind:M}}:{state:"unreadable",...h}}const s=(0,w.kY)(I,h,()=>new Map);
return(0,w.kY)(s,(0,R.v1)(g),()=>g.kind==="artifact"?v(h,g):i(h,g))}function i(h,g){const s=(0,R.ee)(g),M=h.excerpt(s);if(M!==null&&!O(M))return{state:"found",text:M,hash:(0,S.sc)(M),cited:{path:g.path,
...h.linesOf(s)}};if(s.end<s.start)return{state:"out-of-range",miss:{kind:"backwards",place:g}};if(M!==null)return{state:"out-of-range",miss:{kind:"blank",place:g}};const u=s.unit==="lines"?h.lineCount:
h.characterCount,n=s.unit==="lines"&&/\r./.test(h.text);return{state:"out-of-range",miss:{kind:"too-short",place:g,size:u,hasLoneCr:n}}}const l=h=>(0,$.d)(h,g=>!g.isWellFormed()||null).length>0,r=(0,w.
cv)(h=>h.text.isWellFormed()),d=(0,w.Oo)(()=>Promise.all([e.e(880),e.e(369)]).then(e.bind(e,58880)));async function v(h,g){const{path:s}=g,M=await(await d()).openArtifact(h,s,g),u="select"in M?M.select(
g):M;if("unreadable"in u)return{state:"unreadable",...u};const n="select"in M?await M.linesOf(g):null;if("miss"in u)return{state:"out-of-range",...u,...n&&{cited:{path:s,...n}}};if(l(u.value)&&!r(h))return{
state:"unreadable",unreadable:{kind:"raw-value",place:g}};if(typeof u.value=="string"&&O(u.value))return{state:"out-of-range",miss:{kind:"blank",place:g},...n&&{cited:{path:s,...n}}};const T=(0,S.$N)(
u.value);return{state:"found",text:T,hash:(0,S.sc)(T),cited:{path:s,start_line:1,end_line:1,...n}}}}),72336:(function(N,B,e){"use strict";e.d(B,{Dl:function(){return I},Zl:function(){return P},c2:function(){
return R},tb:function(){return $}});var w=e(56916),S=e(7757);const $={state:"stale",loss:{kind:"file-gone"},cited:null};async function P(y,O,m,f){return m.kind(y)==="missing"?R(y,O,m,f):{state:"in-pla\
ce"}}async function R(y,O,m,f){if(f===null)return{state:"gone"};const{moved:i,complete:l}=await f.renames(O,m,[y]),r=i.get(y);return r!==void 0?{state:"moved",path:r}:l?{state:"gone"}:{state:"not-sear\
ched",path:y,reason:{kind:"renames"}}}function I(y,O,m,f=m){const i=y.kind(m);if(i!==O.kind(f))return!1;if(y===O&&m===f||i!=="file")return!0;const l=y.blobId(m),r=O.blobId(f);return l!==null&&r!==null?
l===r:Promise.all([(0,S.q)(y,m),(0,S.q)(O,f)]).then(([d,v])=>"text"in d&&"text"in v&&E(d)(v))}const E=(0,w.cv)(y=>(0,w.cv)(O=>y.text===O.text))}),48986:(function(N,B,e){"use strict";e.d(B,{HM:function(){
return n},Ou:function(){return h},e6:function(){return l},kq:function(){return d},vO:function(){return M},y:function(){return u}});var w=e(56916),S=e(6303),$=e(34428),P=e(7757),R=e(22838),I=e(72336),E=e(
64851),y=e(21476),O=e(11969),m=e(38010);const f=(0,w.Oo)(()=>e.e(481).then(e.bind(e,84048))),i=(0,w.Oo)(()=>Promise.all([e.e(880),e.e(369)]).then(e.bind(e,41093)));function l({tree:T,place:C},j,t){return C.
kind==="artifact"?i().then(({followValue:a})=>a({tree:T,place:C},j,t.search)):C.kind==="path"?r({tree:T,place:C},j,t):v({tree:T,place:C},j,t)}async function r({tree:T,place:C},j,t){const{citation:a,isDeep:D}=t,
A=a?.symbol,b=T.kind(C.path)==="file";if(A===void 0||!D&&b&&await(0,I.Dl)(T,j,C.path))return g({tree:T,place:C},j,t);const x=b?await(0,m.findDefinition)(T,C.path,A):{unresolved:{kind:"folder"}};if(!("\
unresolved"in x))return v({tree:T,place:x},j,t);const o=await g({tree:T,place:C},j,t),p={kind:"unresolved",path:C.path,symbol:A,why:x.unresolved};return(0,S.k)(o)?{...o,caveats:[p]}:o}function d({tree:T,
place:C},j){if(C.kind!=="code"||j.kind(C.path)!=="file"||(0,I.Dl)(T,j,C.path)!==!0)return null;const{path:t,start_line:a,end_line:D}=C;return{state:"holds",now:C,cited:{path:t,start_line:a,end_line:D}}}
async function v(T,C,j){const{citation:t,search:a,isDeep:D,outlives:A}=j,b=t?.target.kind==="path"?t.symbol:void 0,x=JSON.stringify([(0,y.hD)(T.place),D,b]),o=(0,w.kY)(a.fates(T.tree)(C),x,async()=>{const p={
parseIntact:D,symbol:b},c=d(T,C)??await(await f()).followText(T,C,a,p);return D||c.state==="stale"?(0,E.m)(T,C,c,b):c});return h(A,await o)}function h(T,C){return!("minorEdits"in C&&C.minorEdits)||T?.(
C.minorEdits)?C:{state:"stale",loss:{kind:"edited"},cited:C.cited,successor:C.now}}async function g(T,C,j){const{tree:t,place:a}=T,{citation:D,search:A}=j,b=await(0,I.Zl)(a.path,t,C,A.history);if(b.state===
"not-searched")return b;const x=b.state==="gone"?null:b.state==="moved"?b.path:a.path,o=await s(T,{to:C,pathNow:x},j);if(o.state==="stale"||o.state==="not-searched")return o;const p=o.state==="moved"?
o.path:x;if(p===null)return I.tb;const c={kind:"path",path:p};return D&&(C.kind(p)!==t.kind(a.path)||D.symbol!==void 0)&&await M(C,{...D,target:c})||{state:p===a.path?"holds":"moved",now:c,cited:null}}
async function s({tree:T,place:{path:C}},j,{citation:t,search:a,isDeep:D}){const A=t?.defines,b={state:"holds"};return!A||T.kind(C)!=="file"||await(0,I.Dl)(T,j.to,C)||(0,m.lastSegment)(A)===null||!D&&
j.pathNow!==null&&await(0,m.mentionsSymbol)(j.to,j.pathNow,A)?b:(0,m.followDefinition)({from:T,path:C,name:A},j,a)}async function M(T,{id:C,target:j,symbol:t}){const{path:a}=j,D=T.kind(a);if(D==="miss\
ing")return{state:"invalid",cause:"no-path",miss:{kind:D}};if(D==="directory")return j.kind==="path"?null:{state:"invalid",cause:"folder",miss:{kind:D}};if(D==="file"&&j.kind==="path"&&t===void 0||C===
null&&T.kind((0,$.yS)(a))==="directory")return null;const A=await(0,P.q)(T,a);if("unreadable"in A)return{state:"unreadable",path:a,unreadable:A.unreadable};if(j.kind!=="code"||j.end_line<=A.lineCount)
return null;const b=await(0,R.SL)(T,j);return"miss"in b?{state:"invalid",cause:"too-short",miss:b.miss}:null}function u(T,{target:C,symbol:j}){const t=C.kind==="code"||j!==void 0,a=T.state==="stale"&&
t&&!T.isGap?T.cited:null;return(0,O.ee)(T)??(a?{kind:"code",...a}:void 0)}function n(T,C){if(T.state==="stale"){if(!("cited"in C))return T;const{successor:a,isGap:D,...A}=T,b=a&&(0,O.ee)(C);return{...A,
cited:C.cited,...C.state==="stale"&&C.isGap&&{loss:C.loss,isGap:!0},...b&&b.kind!=="path"&&{successor:b}}}if(!(0,S.k)(T)||!(0,S.k)(C)||C.cited===null)return C;const j=[...T.minorEdits??[],...C.minorEdits??
[]],t=C.causes??T.causes;return{...C,...T.state==="reformatted"&&{state:T.state},...j.length>0&&{minorEdits:j},...t&&{causes:t}}}}),29382:(function(N,B,e){"use strict";e.d(B,{bN:function(){return R},f7:function(){
return P},k7:function(){return I},tS:function(){return y}});var w=e(56916);const S=240,$=8,P=/[\p{L}\p{N}_]+/gu,R=["default","exports"],I=O=>O.match(P)?.[0]??O;function E(O,m){const f=new Map,i=[],l=(v,h)=>{
for(let g=i.at(-1);g&&g.indent>=v;g=i.at(-1)){for(const s of g.names)(0,w.kY)(f,I(s),()=>[]).push(O.slice(g.start,h).trimEnd());i.pop()}};let[r,d]=[0,null];for(const v of O.split(`
`)){const h=v.slice(0,S).trimEnd(),g=m.map(s=>s.exec(h)?.slice(1).find(Boolean)).filter(s=>s!==void 0);if(g.length>0){const s=h.search(/\S/);l(s,d??r),i.length<$?i.push({names:g,indent:s,start:d??r}):
i.at(-1)?.names.push(...g)}d=g.length===0&&/^\s*(?:@|#?\[)/.test(h)?d??r:null,r+=v.length+1}return l(0,O.length),f}function y(O,m,f){const[i,l]=[E(O,f),E(m,f)],r=(d=[],v=[])=>d.length===v.length&&d.every(
(h,g)=>h===v[g]);return[...new Set([...i.keys(),...l.keys()])].filter(d=>!r(i.get(d),l.get(d)))}}),64272:(function(N,B,e){"use strict";e.r(B),e.d(B,{changedNamesFor:function(){return f},mayUse:function(){
return d},notCompared:function(){return E},usesChangedName:function(){return v}});var w=e(56916),S=e(92652),$=e(60746),P=e(83353),R=e(29382);const I=()=>new Map;function E(h){return h.state==="stale"?
h:{...h,caveats:[...h.caveats??[],{kind:"definitions-not-compared"}]}}async function y(h,g,s){const u=(await(0,$.v)(h,g,s)).length===0?[]:(await Promise.all([e.e(551),e.e(295),e.e(45),e.e(224),e.e(750)]).
then(e.bind(e,72374))).ROLES.get(s)?.defines??[];if(u.length===0)return I;const n=await(0,P.Y_)(h)(g)(s);return n&&(0,w.Oo)(()=>O(n,u))}function O(h,g){const s=new Map;for(const M of h){const u=(0,R.tS)(
M.old?.file.text??"",M.now?.file.text??"",g);for(const n of u)(0,w.kY)(s,n,()=>[]).push(M)}return s}const m=(0,w.cv)(h=>(0,w.cv)(g=>(0,w.HK)(s=>y(h,g,s))));function f(h,g,s){return(0,S.Le)(s)?m(h)(g)(
(0,S.Ap)(s)):I}const i=[/\b(\w+) as (\w+)/g,/\b(\w+): (\w+)(?=[\w\s,:]{0,200}\} = require)/g],l=/(?<=\bimport )\w+(?=,| from)|\b\w+(?= = require)/g,r=(0,w.cv)(({text:h})=>{const g=new Map(h.match(l)?.
map(s=>[s,R.bN]));for(const[,s="",M=""]of i.flatMap(u=>[...h.matchAll(u)]))g.set(M,[s]);return g});function d(h,g,s){const M=u=>!!s?.().has(u);return(g.match(R.f7)??[]).some(u=>M(u)||r(h).get(u)?.some(
M))}async function v(h,g,s){const M=await f(h,g,s);if(!M||M().size===0)return!M;const u=(await(0,P.yR)(h,s))?.file;return!!u&&d(u,u.text,M)}}),64851:(function(N,B,e){"use strict";e.d(B,{m:function(){return f},
V:function(){return O}});var w=e(56916),S=e(72336),$=e(21476),P=e(83353),R=e(64272);const I={types:/(?<!(?:content|media|mime|file)[ -])\btype[sd]?\b|\b(?:annotat|cast(?:s|ing)?\b)/i,rename:null,logging:/\b(?:log(?:s|ged|ging|gers?|files?)?\b(?!-in\b)|print|output|console|std(?:out|err)|echo|audit|trac(?:e|ing)|warn|record(?:s|ed)\b|report(?:s|ed)\b)/i,
versions:/\d/},E=/^(str|int|bool|dict|decimal|float|list|bytes|optional|number|array)(?:ing|eger|ean|ionary)?s?$/i;function y(i,{kind:l,names:r}){const d=h=>l==="types"?E.exec(h)?.[1]?.toLowerCase()??
h:h.toLowerCase(),v=new Set(i.match(/[\p{L}\p{N}_]{2,}|(?<=`)\w(?=`)/gu)?.map(d));return r.some(h=>v.has(d(h.replace(/^[$#@]|[?!]$/g,""))))}function O(i,l){return!i.some(r=>l.some(d=>I[r.kind]?.test(d)||
y(d,r)))}const m=(0,w.Oo)(()=>Promise.all([e.e(551),e.e(295),e.e(45),e.e(224),e.e(750)]).then(e.bind(e,19177)));async function f({tree:i,place:l},r,d,v){if(i===r||!("cited"in d)||d.cited===null)return d;
const[h,g]=[d.cited.path,(0,$.ee)(l)],[s,M]=await Promise.all([(0,R.changedNamesFor)(i,r,l.path),h===l.path&&(0,S.Dl)(i,r,h)]);if(M&&s?.().size===0)return d;if(M&&s===null)return(0,R.notCompared)(d);const[
u,n,...T]=await Promise.all([(0,P.yR)(i,l.path),(0,P.yR)(M?i:r,h),...h===l.path?[]:[(0,P.$T)(i,r,l.path),(0,P.$T)(i,r,h)]]);return!u||!n||M&&!(0,R.mayUse)(u.file,u.file.excerpt(g)??"",s)?d:(await m()).
parseAndGrade(d,{old:u,now:n,span:g,symbol:v,changedNames:s,ownFiles:T,trees:{old:i,now:r}})}}),20064:(function(N,B,e){"use strict";e.d(B,{y:function(){return i}});var w=e(56916),S=e(81651),$=e(5247),
P=e(69285);const R=1e3,I=2e7,E=100,y=l=>Number.parseInt(l.slice(-8),16)|0,O=(0,w.cv)(l=>new Map);class m{file;unit;width;count;firstStart;index;matchesByHash=new Map;constructor(r,d,v){this.file=r,this.
unit=d,this.width=v,this.firstStart=d==="lines"?1:0,this.count=v<0?0:Math.max((d==="lines"?r.lineCount:r.characterCount+1)-v,0)}span(r){const d=r+this.firstStart;return{unit:this.unit,start:d,end:d+this.
width}}nearestTo(r){return Math.max(0,Math.min(r.start-this.firstStart,this.count-1))}matches(r,d){const v=Math.min(this.width+this.firstStart,this.count)*this.file.text.length;if(this.index===void 0){
if(!d.takeHashing(this.file,Math.max(v,this.count*R)))return null;const g=()=>new P.u(this.count,s=>y((0,$.sc)(this.text(s))));this.index=(0,w.kY)(O(this.file),`${this.unit} ${this.width}`,g)}const h=this.
index.positions(y(r));return(0,w.kY)(this.matchesByHash,r,()=>this.confirmed(h,r))}nearby(r,d,v){let h=I;for(let g=0;g<this.count;g++)for(const s of new Set([r-g,r+g])){if(s<0||s>=this.count)continue;
const M=this.text(s),u=Math.max(M.length,R);if(h-=u,h<0||!v.takeHashing(this.file,u))return null;if((0,$.sc)(M)===d)return s}return null}confirmed(r,d){let v,h=!1;return[...r].filter(g=>{const s=this.
text(g);return s!==v&&(h=(0,$.sc)(s)===d),v=s,h})}text(r){return this.file.excerpt(this.span(r))??""}}const f=new WeakMap;function i(l,r,d,v){const h=r.end-r.start,g=(0,w.kY)(f,v,()=>new Map),s=(0,w.kY)(
g,l,()=>new Map),M=(0,w.kY)(s,`${r.unit} ${h}`,()=>new m(l,r.unit,h)),u=M.nearestTo(r),n=M.matches(d,v);if(n===null){const j=M.nearby(u,d,v);return j!==null?{spans:[M.span(j)]}:{notSearched:{kind:"has\
h"}}}const T=(0,S.B)(n,u);return{spans:n.slice(Math.max(T-E,0),T+E).sort((j,t)=>Math.abs(j-u)-Math.abs(t-u)).slice(0,E).map(j=>M.span(j))}}}),82897:(function(N,B,e){"use strict";e.d(B,{C0:function(){return l},
OQ:function(){return f},dK:function(){return g},lW:function(){return i},od:function(){return v}});var w=e(56916),S=e(7757),$=e(22838),P=e(48986),R=e(20064),I=e(21476),E=e(11969),y=e(49234),O=e(89066),
m=e(57030);function f({place:s,hash:M},u){return(0,$.Mm)(u,s,M).then(n=>n&&{tree:u,place:s})}async function i(s,{place:{path:M}},{history:u}){return s.kind(M)==="missing"&&(await(0,O.c6)(u,s,M))?.renamedTo||
M}async function l(s,M,u){const{blob:n}=s;if(!n)return null;if(M.blobId(s.place.path)===n)return f(s,M);const[T,C]=await Promise.all([u.search.history?.blob(n),i(M,s,u.search)]);if(!T||M.kind(C)!=="fi\
le")return null;const j={tree:d(T)(C),place:{...s.place,path:C}};if(!await(0,$.Mm)(j.tree,j.place,s.hash))return null;const t=await(0,P.e6)(j,d(await r(M)(C))(C),{...u,isDeep:!0}),a=(0,E.ee)(t);return!a||
a.kind==="path"?null:"now"in t?t.state!=="reformatted"?{tree:M,place:a}:{tree:M,place:a,drift:{state:"reformatted",now:a,cited:t.cited,minorEdits:t.minorEdits}}:{tree:M,place:a,drift:t}}const r=(0,w.cv)(
s=>(0,w.HK)(M=>s.read(M))),d=(0,w.cv)(s=>(0,w.HK)(M=>({commit:null,paths:async()=>[M],kind:u=>u===M?"file":"missing",blobId:()=>null,read:async u=>u===M?s:{unreadable:"missing"}})));async function v(s,M,u){
const n={...s.place,path:await i(M,s,u)},{path:T}=n,[C,j]=await Promise.all([(0,S.q)(M,T),f({...s,place:n},M)]);return"unreadable"in C||n.kind==="artifact"?()=>j:j&&(!s.above||h(s,C,n)===2)?()=>j:()=>{
const t=(0,R.y)(C,(0,I.ee)(n),s.hash,u.budget);if("notSearched"in t)return j??{state:"not-searched",path:T,reason:t.notSearched};const a=t.spans.filter(o=>!(0,$.z3)(C.excerpt(o)??"")).map(o=>(0,I.BW)(
T,o)),D=a.map(o=>h(s,C,o)),A=Math.max(...D),[b,x]=a.filter((o,p)=>D[p]===A);return x?j??{state:"ambiguous",path:T,copies:a.length}:b&&!(s.above&&A===0)?{tree:M,place:b}:j}}function h(s,M,u){if(u.kind!==
"code"||!s.above)return 0;const{above:n,below:T}=(0,m.YV)(M,u);return+(n===s.above)+ +(T===s.below)}async function g(s,M,u){if(!s.layout||s.above||s.place.kind==="artifact")return null;const n={...s.place,
path:await i(M,s,u)},T=await(0,y.T7)(M,n,s.layout,u),C=T!=="not-searched"&&T.length===1?T[0]:void 0,j=C&&await(0,$.SL)(M,C);return!C||j?.state!=="found"?null:{tree:M,place:C,drift:{state:"reformatted",
now:C,cited:j.cited}}}}),64252:(function(N,B,e){"use strict";e.d(B,{X:function(){return b}});var w=e(56916),S=e(6303),$=e(48986),P=e(11969),R=e(21476);function I(L,k,H){const{status:X}=L,q=!H&&f(L,k);
if(k===null||y(L,k.citation)&&!O(L,k))return{isIntroduced:!0,doubt:null,isReaffirmed:q};const Q=k.step&&E(k.step,k.status,X);return{isIntroduced:Q!==null&&(0,P.C2)(Q)!=="moved"&&(0,P.iW)(Q)===(0,P.iW)(
X)||(0,P.iW)(X)>(0,P.iW)(k.status),doubt:Q&&(0,P.cd)(Q)?Q:null,isReaffirmed:q}}function E(L,k,H){if((0,P.iW)(L)>(0,P.iW)(H))return null;if(!("causes"in L&&L.causes)||!(0,S.k)(k)||!k.causes||!(0,S.k)(H))
return L;const X=L.causes.filter(({name:q})=>H.causes?.some(Q=>Q.name===q));return X.length>0?{...L,causes:X}:null}function y({citation:L,status:k},H){return L.written===H.written?!1:m(L.target)!==m(H.
target)||k.state==="invalid"&&k.cause==="no-path"}function O({pin:L,source:k},H){return!!L&&!!k&&L.hash===H.pin?.hash&&(0,R.v1)(L.place)===m(k.place)}const m=L=>L.kind==="path"?"":(0,R.v1)(L);function f({
citation:L,status:k,review:H},X){return L.id===null||!(0,P.gH)(k)||H?.value.decision==="resolve"?!1:H?.value.decision==="accept"&&H.value.checksum!==X?.review?.value.checksum||X!==null&&(0,P.cd)(X.atHead)}
var i=e(62634),l=e(83115),r=e(57112);const d=200;function v(L,k){const{citations:H}=k.document,X=(K,z)=>{const{citation:te}=L.entries[z];return te.id===K.id&&te.written===K.written&&te.hash===K.hash&&
h(te,L.records)===h(K,k)};if([L.records,k].every(({governing:K,isLocked:z})=>K.size===0&&!z)&&H===L.records.document.citations||H.length===L.entries.length&&H.every(X))return new Map(H.map((K,z)=>[K,L.
entries[z]]));const oe=(0,r.e)(L.records.document.citations,H),ee=g(L.entries,H),J=K=>k.governing.has(K)||!ee.has(K)&&(k.pins.has(K)||oe(K)),{pairs:Y}=(0,l.s)(L.entries.map(K=>({citation:K.citation,meaning:h(
K.citation,L.records),entry:K})),H.filter(J).map(K=>({citation:K,meaning:h(K,k)})),[{name:"id",key:({citation:K,meaning:z})=>`${K.id}\0${z}`,repeats:!0},{name:"meaning",key:({meaning:K})=>K,repeats:!0}]);
return new Map(Y.map(K=>[K.head.citation,K.base.entry]))}function h(L,{document:k,pins:H,governing:X}){const q=H.get(L),{id:Q,target:oe,written:ee,defines:J}=L,Y=q?`${q.hash} ${(0,R.hD)(q.place)}`:`${Q===
null} ${J}\0${ee}\0${oe.path}`;return`${X.get(L)?.value.checksum??k.revision} ${k.topicOf?.(L)}\0${Y}`}function g(L,k){const H=({hash:ee,target:J})=>ee?.concat(J.path),X=new Set(L.flatMap(({citation:ee,
atHead:J})=>J.state==="holds"?[]:H(ee)??[])),q=ee=>X.has(H(ee)??"")?H(ee):null,Q=(0,i.$z)(L,({citation:ee})=>q(ee)),oe=[...(0,i.$z)(k,q)].flatMap(([ee,J])=>{const Y=Q.get(ee)??[],K=new Set(J.map(({target:ne})=>(0,R.
hD)(ne))),z=Y.flatMap(({atHead:ne})=>(0,S.k)(ne)?(0,R.hD)(ne.now):[]);return!(Y.length===J.length&&Y.every(({citation:ne})=>K.has((0,R.hD)(ne.target))))&&z.length>0&&z.every(ne=>K.has(ne))?J:[]});return new Set(
oe)}function s(L,k){const[H]=k.standings;if(L.entries.length===0||H===void 0)return new Map;const X=se=>"atHead"in se,q=se=>X(se)?L.document:k.document,Q=se=>X(se)?se.atHead:se.status,oe=se=>ue=>{const fe=se(
ue);return fe==null?null:`${ue.citation.id===null} ${q(ue).topicOf?.(ue.citation)}\0${fe}`},ee=se=>({name:"citation",key:oe(se)}),J=se=>{const ue=(0,P.ee)(Q(se));return ue&&(0,R.hD)(ue)},Y=(0,w.HK)(se=>q(
se).keysOf?.(se.citation)??[]),{pairs:K,onlyBase:z,onlyHead:te}=(0,l.s)(L.entries,k.standings,[ee(se=>se.citation.hash&&J(se)?.concat(se.citation.hash)),ee(({citation:se})=>`${se.id}\0${se.written}`),
{...ee(J),repeats:!0},ee(({citation:se})=>se.hash?.concat(se.id??"")),...Y(H).map((se,ue)=>ee(fe=>Y(fe)[ue]))]),ne=new Map(K.map(se=>[se.head,se.base])),le=oe(se=>(0,P.L8)(Q(se))?.path),ae=(0,i.$z)(z,
le);for(const se of te){const[ue,fe]=[(0,P.L8)(se.status),ae.get(le(se)??"")??[]];if(ue===null||fe.length>d)continue;const Ee=fe.findIndex(we=>(0,R.RR)(ue,(0,P.L8)(Q(we))??ue));Ee!==-1&&ne.set(se,fe.splice(
Ee,1)[0])}return ne}const M=(L,k)=>k.hash?.concat(`${L.topicOf?.(k)}\0${(0,R.hD)(k.target)}`),u=(0,w.cv)(L=>(0,i.$z)(L.flatMap(k=>k.citations.map((H,X)=>({document:k,citation:H,index:X}))),({document:k,
citation:H})=>M(k,H)));function n(L,k,H){const X=M(L,k)??"",q=u(H.base).get(X)??[];return(u(H.head).get(X)?.length??1)<=q.length?q[0]:void 0}var T=e(57030),C=e(89893),j=e(45255),t=e(8848),a=e(47692),D=e(
24531);const A=(0,w.cv)(L=>new Map);function b(L,k,H){const X=k.documentOf(L),{side:q,change:Q}=H;return(0,w.kY)(A(X),Q?.before??Q?.base??q,()=>Q?o(X,k,{...H,change:Q}):x(X,q))}async function x(L,k){const H=await(0,j.
M)(L,k),q=(await(0,a.F3)(H,L.citations,{isDeep:()=>!0,base:null})).map(Q=>({...p(Q,null,!1),isReaffirmed:!1}));return{document:L,records:H,entries:q,removed:[]}}async function o(L,k,{side:H,change:{base:X,
before:q},thorough:Q}){const oe={base:X,head:H},ee=q&&k.documentOf(q),[J,Y]=await Promise.all([(0,j.M)(L,H),ee?(0,D.DL)(ee,oe,Q):[]]),K=ee?v({records:await(0,j.M)(ee,X),entries:Y},J):new Map,z=L.citations.
filter(Ae=>!K.has(Ae)),te=Ae=>Q??(0,D.Dn)(oe,Ae),ne=await(0,a.F3)(J,z,{isDeep:te,base:X.tree}),le=new Set(K.values());let ae=Y.filter(Ae=>!le.has(Ae));ee&&!Q&&L.rules.takesLock&&(ae=await(0,D.kr)(ae,ee,
oe));const se=s({document:ee??L,entries:ae},{document:L,standings:ne}),ue=new Set(se.values());async function fe({citation:Ae,status:je}){if(Ae.hash===void 0||je.state==="holds")return null;const[Oe,pe]=await Promise.
all([k.documentsOn(X),k.documentsOn(H)]),Me=n(L,Ae,{base:Oe,head:pe});return(Me&&(await(0,D.DL)(Me.document,oe,Q))[Me.index])??null}const Ee=ne.map(async Ae=>{const je=await c(Ae,se.get(Ae)??await fe(
Ae),oe);return[Ae.citation,je]}),we=new Map(await Promise.all(Ee)),Re=L.citations.map(Ae=>{const je=K.get(Ae);if(!je)return we.get(Ae);const[Oe,pe]=[J.pins.get(Ae)??null,J.governing.get(Ae)??null],{source:Me,
isCutOff:Pe,atHead:Te}=je,xe=(0,$.Ou)((0,t.n6)(L,Ae),Te);return p({citation:Ae,pin:Oe,review:pe,source:Me,status:xe,isCutOff:Pe},je,!0)});return{document:L,records:J,entries:Re,removed:ae.filter(Ae=>!ue.
has(Ae))}}function p(L,k,H){const{citation:X,pin:q,review:Q,source:oe,status:ee,isCutOff:J}=L,{isIntroduced:Y,doubt:K,isReaffirmed:z}=I(L,k,H);return{citation:X,pin:q,review:Q,source:oe,status:ee,isCutOff:J,
before:k,isIntroduced:Y,doubt:K,isReaffirmed:z,isLostBySquash:!1}}async function c(L,k,H){const X=k&&!O(L,k)?k.source:L.source,q=k&&U(k,L)?{...L,source:X,status:k.atHead}:L,Q=p(await W(q,k,H),k,!1);return await _(
Q,H)?{...Q,isIntroduced:!0,isLostBySquash:!0}:Q}function U({citation:L,pin:k,atHead:H},{citation:X,status:q}){if(q.state!=="never-held"||![L.hash,k?.hash].includes(X.hash))return!1;const Q=L.written===
X.written,oe=L.target.path===X.target.path||(0,S.k)(H)&&H.now.path===X.target.path;return Q&&oe||!(0,P.Ed)(H)}async function W(L,k,{head:H}){const{review:X,status:q}=L,Q=k?.step;if(!X||!Q||!(0,S.k)(Q)||
!Q.causes||!(0,S.k)(q)||q.causes)return L;const oe=await Promise.all(Q.causes.map(J=>(0,T.vv)(H.tree,J))),ee=Q.causes.filter((J,Y)=>!X.value.covers?.includes(oe[Y]));return ee.length>0&&q.cited?{...L,
status:{...q,causes:ee}}:L}async function _({pin:L,status:k,before:H},X){if(!L||!(0,S.k)(k)||k.state==="holds"||H?.pin?.hash===L.hash)return!1;const[q,Q]=[L.place.path,k.now.path],oe=q!==Q&&X.head.tree.
kind(q)==="file",ee=[q,Q].every(K=>X.base.tree.kind(K)!=="file"),J=L.by!=="anchor"||!(oe||ee),Y=L.layout&&!L.above&&!k.minorEdits&&!oe;return(k.state==="moved"?J:Y)?!1:!await(0,C.k)(L,X.base)}}),89893:(function(N,B,e){
"use strict";e.d(B,{a:function(){return i},k:function(){return M}});var w=e(92652),S=e(60746),$=e(7757),P=e(22838),R=e(72336),I=e(89066),E=e(82897),y=e(57030);const O=10,[m,f]=[100,50];async function i(a,D){
const{side:A,base:b,revision:x,search:o,following:p}=D,c={tree:A.tree,path:""},U=a.map(H=>({pin:H,found:null,lost:null,held:!1,needsExactText:!1,writer:c,newestWriter:c,isCutOff:!1})),W=(...H)=>U.filter(
({pin:X,held:q})=>!q&&H.includes(X.by));await l(W("lock","review"),async({pin:H})=>!p(H).isDeep&&await C(H,A.tree)?(0,E.OQ)(H,A.tree):null);const _=b?W("lock"):W("lock","anchor"),L=x!==null&&_.length>
0&&await A.history?.commit(x);L&&await l(_,({pin:H})=>(0,E.OQ)(H,L)),await d(W("lock","review","anchor"),A),await l(W("lock","review"),({pin:H,writer:X})=>(0,E.C0)(H,X.tree,p(H))),await r(W("lock","re\
view"),({writer:H})=>H.tree,o),await l(W("lock","review"),({pin:H,writer:X})=>(0,E.dK)(H,X.tree,o)),await v(W("lock","review","anchor"),A),await l(W("anchor"),({pin:H})=>(0,E.OQ)(H,A.tree)),await h(W(
"anchor"),D),await g(W("lock","review","anchor"),D),await u(W("lock","review"),D);const k=W("lock","review","anchor");return await r(k,()=>A.tree,o),await Promise.all(k.map(H=>n(H,D))),U}async function l(a,D){
const A=await Promise.all(a.map(D));for(const[b,x]of a.entries()){const o=A[b];o&&Object.assign(x,{found:o,held:!0,isCutOff:!1})}}async function r(a,D,A){const b=a.filter(({found:o})=>!o),x=await Promise.
all(b.map(o=>(0,E.od)(o.pin,D(o),A)));for(const[o,p]of b.entries()){const c=x[o]?.();c&&"tree"in c?Object.assign(p,{found:c,held:p.pin.by!=="anchor"}):c&&(p.lost=c)}}async function d(a,{history:D,tree:A}){
const b=[...new Set(a.map(({pin:p})=>p.recordedIn))],x=await Promise.all(b.map(async p=>[p,await(0,I.x4)(D,A,p)(0)])),o=new Map(x);for(const p of a)p.newestWriter=o.get(p.pin.recordedIn),p.writer=p.newestWriter}
async function v(a,{history:D,tree:A}){for(let b=1,x=a;x.length>0;b++)await l(x,({pin:o,writer:p})=>(0,E.OQ)(o,p.tree)),x=await t(x.filter(j),async o=>{const p=await(0,I.x4)(D,A,o.pin.recordedIn)(b);p||
(o.isCutOff=D!==null&&await(0,I.aq)(D,o.writer)!==null);const c=p!==null&&(await(0,I.Gl)(p)).has(o.pin.hash);return c&&(o.writer=p),c})}async function h(a,{formerPlace:D,search:A}){const b=a.map(async x=>{
const{pin:o,writer:p}=x,c=p.tree.commit!==null&&await D(o,p);c&&(x.found=await(0,E.OQ)({...o,place:c},p.tree))});await Promise.all(b),await r(a,({writer:x})=>x.tree,A)}async function g(a,{side:D,base:A}){
const{history:b}=D,x=a.filter(({pin:_})=>_.by==="anchor"),o=await t(x,async _=>{_.needsExactText=A!==null;const L=A&&await(0,E.OQ)(_.pin,A);return L&&(_.found=L),L}),p=new Set(o),c=a.filter(_=>!p.has(
_));await s(c,({writer:_})=>_.tree,b);const U=c.filter(({held:_,writer:L,newestWriter:k})=>!_&&L!==k);await s(U,({newestWriter:_})=>_.tree,b);const W=A?[]:x.filter(({found:_,held:L})=>_&&!L);await l(W,
async({pin:_,writer:L,found:k})=>{const{path:H}=_.place,X=L.tree.commit!==null&&await b?.parent(L.tree);return X&&X.kind(H)==="file"&&X.blobId(H)!==L.tree.blobId(H)?k:null})}async function s(a,D,A){for(let b=1,
x=a;x.length>0;b++){const o=p=>(0,I.x4)(A,D(p),p.pin.place.path)(b);x=await t(x,async p=>(b<=O||p.isCutOff)&&o(p)),await l(x,async p=>{const{tree:c,path:U}=await o(p);return(0,E.OQ)({...p.pin,place:{...p.
pin.place,path:U}},c)}),x=x.filter(j)}}async function M(a,{history:D,tree:A}){for(let b=0;b<O;b++){const x=await(0,I.x4)(D,A,a.place.path)(b);if(!x||await(0,E.OQ)(a,x.tree))return x!==null}return!1}async function u(a,{
side:{history:D},search:A}){for(const b of a.slice(0,m)){const{pin:x,newestWriter:o}=b,p=o.tree.commit!==null&&await D?.parent(o.tree),c=p?await(0,S.v)(p,o.tree,(0,w.Ap)(x.place.path)):[];if(!p||c.length>
f)continue;const U=H=>Promise.all(c.map(X=>(0,E.od)({...x,place:{...x.place,path:X}},H,A))),[W,_]=await Promise.all([U(p),U(o.tree)]),[L,k]=_.map(H=>H()).filter((H,X)=>H&&!W[X]?.());L&&!k&&"tree"in L&&
Object.assign(b,{found:L,held:!0,isCutOff:!1})}}async function n(a,{side:D,search:A}){const{pin:b,newestWriter:x}=a;a.held=b.by!=="anchor",a.isCutOff||=(0,I.aV)(D.history,a.writer.tree),!(a.found||a.lost)&&
(b.by==="lock"&&!a.isCutOff&&(await(0,P.SL)(x.tree,b.place)).state==="found"?a.found={tree:x.tree,place:b.place,drift:await T(x.tree,b,A)}:a.lost=await T(D.tree,b,A))}async function T(a,{place:D,hash:A},b){
const x=await(0,P.SL)(a,D);if(x.state==="no-file")return R.tb;if(D.kind==="artifact")return(await Promise.all([e.e(880),e.e(369)]).then(e.bind(e,41093))).staleValue(a,D,A,b);if(x.state==="unreadable")
return{state:"unreadable",path:D.path,unreadable:x.unreadable};const o=x.cited??null;return{state:"stale",loss:{kind:"edited-or-deleted"},cited:o,caveats:[{kind:"in-no-commit"}]}}async function C({blob:a,
file_hash:D,place:A},b){if(!D)return a!=null&&b.blobId(A.path)===a;const x=await(0,$.q)(b,A.path);return"text"in x&&(0,y.u1)(x)===D}const j=({held:a})=>!a;async function t(a,D){const A=await Promise.all(
a.map(D));return a.filter((b,x)=>A[x])}}),57030:(function(N,B,e){"use strict";e.d(B,{VH:function(){return i},YV:function(){return O},pA:function(){return f},t2:function(){return m},u1:function(){return y},
vv:function(){return l}});var w=e(56916),S=e(5247),$=e(34428),P=e(7757),R=e(22838),I=e(49234);const E=3,y=(0,w.cv)(r=>(0,S.sc)(r.text));function O(r,{start_line:d,end_line:v}){const h=(g,s)=>(0,S.sc)(
g<s?r.lines(g,s):"");return{above:h(Math.max(d-1-E,0),d-1),below:h(v,Math.min(v+E,r.lineCount))}}async function m({tree:r,place:d},{root:v,history:h}){const[g,s]=await Promise.all([(0,R.SL)(r,d),(0,P.
q)(r,d.path)]);if(g.state!=="found"||"unreadable"in s)return null;const M=d.kind==="code"&&s.text.indexOf(g.text)!==s.text.lastIndexOf(g.text),[u,n]=await Promise.all([h?.idOf(r,d.path),(0,I.j2)(r,d)]),
T={...M&&O(s,d),blob:u,layout:n},C=Object.entries({...d,path:(0,$.Iw)(v,d.path),hash:g.hash,...T});return Object.fromEntries(C.filter(([,j])=>j!=null))}async function f(r,d,{cites:v,replaces:h}){const[
g,s]=await Promise.all([m(r,d),(0,P.q)(r.tree,r.place.path)]);return g===null||"unreadable"in s?null:{cites:v,...g,...h&&{replaces:h},file_hash:y(s)}}function i(r,d,v){const{cites:h,replaces:g,hash:s,
above:M,below:u,blob:n,layout:T,file_hash:C,...j}=r,t=(0,$.o1)(d,j.path),a={above:M,below:u,blob:n,layout:T,file_hash:C};return t===null?null:{by:"review",recordedIn:v,place:{...j,path:t},hash:s,...a}}
async function l(r,{kind:d,name:v,cited:h}){return(0,S.sc)(`${d} ${v} ${await(0,I.j2)(r,{kind:"code",...h})}`)}}),45255:(function(N,B,e){"use strict";e.d(B,{M:function(){return f},N:function(){return d}});
var w=e(62634),S=e(56916),$=e(34428),P=e(22838),R=e(72336),I=e(60390),E=e(89066),y=e(57030),O=e(57112);const m=new WeakMap;function f(u,n){return(0,S.kY)(m,u,async()=>{const[T,C]=await Promise.all([u.
rules.takesLock?i(u,n):null,d(u.path,n)]),j=T&&"value"in T&&T.value.revision===u.revision?T:null,t=j?h(j,u):v(u),a={document:u,side:n,lock:T,isLocked:!!j,reviews:C,pins:t,ownPins:t},D=await g(a),A=D.length===
0?t:new Map(t);for(const{citation:b,pin:x}of D)A.set(b,x);return{...a,pins:A,governing:new Map(D.map(({citation:b,review:x})=>[b,x]))}})}async function i({path:u,revision:n,citations:T},C){const j=await(0,I.
mF)(C,(0,I.OU)(u));if(j)return j;const t=({value:a})=>{if(a.revision!==n)return!1;const D=new Set(T.map(({written:A})=>A));return a.citations.some(({cites:A})=>D.has(A))};for(const a of(await(0,I.om)(
C)).filter(t))if(await l(C,(0,I.Ak)(a.path),u))return a;return null}async function l({history:u,tree:n},T,C){const j=await(0,E.c6)(u,n,T);return j?.renamedTo!==void 0?j.renamedTo===C:j?.before.kind(C)!==
"file"}const r=(0,S.cv)(async u=>{const n=(0,w.$z)((await(0,I.UM)(u)).reviews,({value:T})=>T.document);return{byDocument:n,gone:[...n.keys()].filter(T=>u.tree.kind(T)!=="file")}});async function d(u,n){
const{byDocument:T,gone:C}=await r(n),j=C.filter(a=>a!==u),t=await Promise.all(j.map(a=>l(n,a,u)));return[u,...j.filter((a,D)=>t[D])].flatMap(a=>T.get(a)??[])}function v({path:u,citations:n}){const T=new Map;
for(const C of n){const{target:j,hash:t}=C;t!==void 0&&j.kind!=="path"&&T.set(C,{by:"anchor",recordedIn:u,place:j,hash:t})}return T}function h(u,{citations:n,root:T}){const C=u.value.citations,j=n.filter(
({id:A})=>A!==null),t=(0,O.e)(C.map(({key:A,cites:b})=>({id:A,written:b})),j),a=(0,w.$z)(C,({cites:A})=>A),D=new Map;for(const A of j.filter(t)){const b=a.get(A.written)??[],x=b.find(({key:X})=>X===A.
id)??b[0],o=x&&(0,$.o1)(T,x.path);if(!x||o==null)continue;const{start_line:p,end_line:c,hash:U,above:W,below:_,blob:L,layout:k}=x,H={kind:"code",path:o,start_line:p,end_line:c};D.set(A,{by:"lock",recordedIn:u.
path,place:H,hash:U,above:W,below:_,blob:L,layout:k})}return D}async function g(u){if(u.reviews.length===0)return[];const n=(0,w.$z)(u.reviews,({value:j})=>j.id),C=u.document.citations.filter(({id:j})=>j!==
null&&n.has(j)).map(async j=>{for(const t of n.get(j.id)??[]){const a=await s(j,t,u),D=a&&(0,y.VH)(a,u.document.root,t.path);if(D)return[{citation:j,review:t,pin:D}]}return[]});return(await Promise.all(
C)).flat()}async function s(u,n,T){const{document:C,ownPins:j,side:t}=T,{written:a,hash:D,target:A}=u,{excerpts:b}=n.value,x=async _=>!!D&&A.kind!=="path"&&await(0,P.Mm)(_,A,D)!==null,o=b.find(({cites:_,
replaces:L})=>_===a&&(!D||L===D));if(o&&(n.value.revision??null)===C.revision)return D!==void 0&&o.hash!==D&&await x(t.tree)&&await M(n,D,T)?void 0:o;const p=j.get(u)?.hash,c=b.find(_=>p&&_.replaces===
p&&_.hash!==p);if(!c||!D)return c;const{tree:U}=await(0,E.x4)(t.history,t.tree,C.path)(0);return await x(U)&&await(0,R.Dl)(U,t.tree,n.path)?void 0:c}async function M(u,n,{side:T,document:C}){const j=(0,E.
x4)(T.history,T.tree,C.path);for(let t=1,a=await j(t);a&&await(0,R.Dl)(a.tree,T.tree,u.path);a=await j(++t))if(!(await(0,E.Gl)(a)).has(n))return!0;return!1}}),57112:(function(N,B,e){"use strict";e.d(B,
{e:function(){return w}});function w(S,$){const P=new Set,R=new Map;for(const{id:m,written:f}of S)P.add(f),m!==null&&R.set(m,f);const I=({id:m,written:f})=>(R.get(m)??f)!==f,E=$.every(m=>!I(m)||P.has(
m.written)),y=new Set($.flatMap(({id:m,written:f})=>R.get(m)===f?f:[])),O=({id:m,written:f})=>m!==null&&!R.has(m)&&y.has(f);return m=>P.has(m.written)&&!O(m)&&(E||!I(m))}}),8848:(function(N,B,e){"use \
strict";e.d(B,{CH:function(){return i},GU:function(){return y},YF:function(){return r},jR:function(){return m},mw:function(){return l},n6:function(){return O},yv:function(){return f}});var w=e(6303),S=e(
22838),$=e(48986),P=e(64851),R=e(21476),I=e(31679),E=e(38010);const y=({side:d})=>new I.v(d.history);function O(d,v){return h=>h.every(({kind:g})=>d.rules.minorEdits.includes(g))&&(0,P.V)(h,d.statementsOn(
v))}function m({document:d},v,h,g){return{citation:v,search:h,isDeep:g,outlives:O(d,v)}}async function f({commit:d,place:v},{tree:h,history:g}){return{tree:d!==null&&d!==h.commit&&await g?.commit(d)||
h,place:v}}async function i(d,{citation:v,pin:h},g){if(!(0,w.k)(d))return d;const{now:s}=d;if(!(d.state!=="reformatted"||h&&s.kind!=="path"&&await(0,S.Mm)(g,s,h.hash)))return d;const u=h?.place??v.target,
T=(u.kind==="path"?u.path===s.path:(0,R.hD)(u)===(0,R.hD)(s))?"holds":"moved";return T===d.state?d:{...d,state:T,minorEdits:void 0}}async function l(d,v,h){const{drift:g}=d.source,s=await i(g?(0,$.HM)(
g,v):v,d,h);return(0,w.k)(s)&&s.besideChange?{...s,besideChange:void 0}:s}async function r({source:d,citation:{symbol:v}},h){if(d===null||d.drift?.state==="stale")return null;const{tree:g,place:s}=await f(
d,h);if(s.kind!=="path")return{tree:g,place:s};if(v===void 0||g.kind(s.path)!=="file")return null;const M=await(0,E.findDefinition)(g,s.path,v);return"kind"in M?{tree:g,place:M}:null}}),47692:(function(N,B,e){
"use strict";e.d(B,{gX:function(){return x},C3:function(){return D},mi:function(){return u},F3:function(){return M}});var w=e(56916),S=e(2612),$=e(6303),P=e(22838),R=e(48986),I=e(11969),E=e(82897),y=e(
89893),O=e(72336),m=e(38010),f=e(89066),i=e(57112);class l{records;scanned=(0,w.Oo)(async()=>{const{document:U,side:W}=this.records;return U.revision!==null&&await W.history?.commit(U.revision)||null});#e=(0,w.
Oo)(()=>this.readVersions());#t=new Map;constructor(U){this.records=U}async originOf(U,W){const{side:_,document:L,lock:k,isLocked:H}=this.records,{id:X,target:q,symbol:Q,defines:oe}=U,ee=Ae=>({origin:{
tree:Ae,place:q},isWriter:!1,isCutOff:!1}),J=q.kind!=="path"||Q!==void 0||oe!==void 0;if(!J&&!await(0,R.vO)(_.tree,U))return ee(_.tree);const Y=await this.scanned();if(Y&&(X===null||!W&&await(0,O.Dl)(
Y,_.tree,q.path))&&!await(0,R.vO)(Y,U))return ee(Y);const z=X===null&&H&&k&&await(0,f.x4)(_.history,_.tree,k.path)(0);if(z&&!await(0,R.vO)(z.tree,U))return ee(z.tree);const{versions:te,isCutOff:ne}=await this.#e(),
le=(0,w.kY)(this.#t,`${U.id}\0${U.written}`,()=>te.filter(Ae=>Ae.has(U))),ae=le[0]===te[0],se=le.find(({tree:Ae})=>Ae.kind(L.root)==="directory")?.tree??_.tree,ue=Y?ae?[Y,se]:[se,Y]:[se],Ee=H&&!Y&&ae&&
se.kind(q.path)==="missing"?await(0,f.c6)(_.history,se,q.path):null,we=await v(Ee?[Ee.before]:ue,U),Re=!("tree"in we&&we.tree===Y);return{origin:we,isWriter:Re,isCutOff:Re&&ne&&ae&&J}}async readVersions(){
const{side:U,document:W}=this.records,{history:_}=U,L=await this.scanned(),k=(0,f.x4)(_,U.tree,W.path),H=[];for(let X=0,q=await k(0);q;q=await k(++X)){const Q=X===0?()=>!0:await this.rowsOf(q);if(Q&&H.
unshift({...q,has:Q}),(0,f.aV)(_,q.tree))return{versions:H,isCutOff:Q!==null};const oe=_&&await(0,f.aq)(_,q),ee=oe?.tree.blobId(oe.path)===L?.blobId(oe?.path??"");if(!oe||ee)return{versions:H,isCutOff:!1};
if(!await k(X+1))return{versions:H,isCutOff:Q!==null}}return{versions:H,isCutOff:!1}}async rowsOf({tree:U,path:W}){const{revision:_,citations:L,citedIn:k}=this.records.document,H=await U.read(W),X="by\
tes"in H&&r(H.bytes,_??"")?k(H.bytes):null;return X?.revision===_?(0,i.e)(X.rows,L):null}}const r=(c,U)=>c.includes(U)||c.includes(U.toUpperCase())||c.includes(0),d={"no-path":0,folder:1,"too-short":2,
unreadable:3,"no-symbol":4,there:5};async function v(c,U){const{target:W,symbol:_}=U;let L;for(const k of c){const H=await(0,R.vO)(k,U),q=!H&&_!==void 0&&!await(0,m.mentionsSymbol)(k,W.path,_)&&k.kind(
W.path)==="file"?"no-symbol":"there",Q=d[H?.state==="invalid"?H.cause:H?.state??q];if((!L||Q>L.closeness)&&(L={closeness:Q,found:H??{tree:k,place:W}}),Q===d.there)break}return L?.found}var h=e(8848),g=e(
60976);const s=50;async function M(c,U,W){const _={...W,records:c,search:(0,h.GU)(c)},L=U.filter(Q=>c.pins.has(Q)),k=(await n(L,_)).values(),H=new l(c),X=U.some(({defines:Q})=>Q)?await H.scanned():null,
q=U.map(Q=>c.pins.has(Q)?C(Q,k.next().value,_):a(Q,X,c.side.tree)??t(Q,H,_));return b(await A(await(0,S.c)(q),_),_)}function u(c,U){const W=new Map(U.map(_=>[_.citation,_]));return U.length===0?c:c.map(
_=>W.get(_.citation)??_)}function n(c,{records:U,search:W,base:_,isDeep:L}){const{side:k,document:H,pins:X}=U,q=new Map(c.map(oe=>[X.get(oe),oe])),Q=(0,w.HK)(async({tree:oe,path:ee})=>{const J=await oe.
read(ee),Y="bytes"in J&&H.citedIn(J.bytes)?.rows||[];return new Map(Y.map(({id:K,hash:z,target:te})=>[`${K} ${z}`,te]))});return(0,y.a)([...q.keys()],{side:k,search:W,base:_,revision:H.revision,following:oe=>(0,h.
jR)(U,q.get(oe),W,L(oe.place.path)),formerPlace:async(oe,ee)=>(await Q(ee)).get(`${q.get(oe)?.id} ${oe.hash}`)})}async function T(c,U,W,_){const{records:L,search:k,base:H}=_,{tree:X}=L.side,q={commit:c.
tree.commit,place:c.place,drift:c.drift},Q=_.isDeep(c.place.path)||H!==null&&c.place.kind==="path",oe=await(0,R.e6)(c,X,(0,h.jR)(L,U,k,Q));return{source:q,status:await(0,h.mw)({citation:U,pin:W,source:q},
oe,X)}}function C(c,U,W){const{pin:_,found:L}=U,{tree:k}=W.records.side;if(!L)return j(c,U,{source:null,status:U.lost},W);const X=L.place===_.place&&!L.drift&&(L.tree===k||!W.isDeep(_.place.path))&&(0,R.
kq)(L,k);return X?j(c,U,{source:{commit:L.tree.commit,place:L.place},status:X},W):T(L,c,_,W).then(q=>j(c,U,q,W))}function j(c,U,W,_){const{pin:L,held:k,needsExactText:H}=U,{source:X,status:q}=W,Q=U.isCutOff&&
(k||_.base===null),oe={citation:c,pin:L,review:_.records.governing.get(c)??null,source:X,status:q,isCutOff:Q};return k&&(!H||["holds","moved","ambiguous"].includes(q.state))||_.isEstablished||Q&&X?oe:
Q?{...oe,status:{state:"not-searched",path:L.place.path,reason:{kind:"history"}}}:{...oe,status:{state:"never-held",...X?.commit&&{followed:q}}}}async function t(c,U,W){const{tree:_}=W.records.side,{origin:L,
isWriter:k,isCutOff:H}=await U.originOf(c,W.isDeep(c.target.path)),X={citation:c,pin:null,review:null,isCutOff:H,source:null},q="tree"in L?await T(L,c,null,W):{status:L};if(W.base===null||!k||(0,$.k)(
q.status))return{...X,...q};const Q=await(0,R.vO)(_,c);return Q?{...X,status:"tree"in L?Q:L}:{...X,...await T({tree:_,place:c.target},c,null,W)}}function a(c,U,W){const _=c.namesNoFile?{state:"never-h\
eld"}:D(c,U,W),L=c.namesNoFile?null:{commit:W.commit,place:c.target};return _&&{citation:c,pin:null,review:null,source:L,status:_,isCutOff:!1}}function D({target:c,symbol:U,defines:W},_,L){if(c.kind!==
"path"||U!==void 0)return null;const k=L.kind(c.path),H=W&&k==="file"?L.blobId(c.path):null,X=!W||H!==null&&H===_?.blobId(c.path);return k==="directory"||k==="file"&&X?{state:"holds",now:c,cited:null}:
null}async function A(c,{records:U,search:W,isDeep:_}){const{side:L}=U,k=c.filter(q=>!!q.source?.commit&&(0,g.J)(q.status)),H=new Set([...new Set(k.map(({source:q})=>q.place.path))].slice(0,s)),X=k.map(
async q=>{const{path:Q}=q.source.place;if(!H.has(Q))return{...q,isCutOff:!0};const oe=(0,h.jR)(U,q.citation,W,_(Q)),ee=await(0,g.u)(await(0,h.yv)(q.source,L),q.status,L.tree,oe);return{...q,status:await(0,h.
mw)(q,ee,L.tree)}});return u(c,await Promise.all(X))}async function b(c,U){const W=c.filter(({review:q,source:Q,status:oe})=>q&&!Q&&oe.state==="stale");if(W.length===0)return c;const{records:_}=U,{tree:L}=_.
side,k=W.map(({citation:q})=>q),H=await M({..._,pins:_.ownPins,governing:new Map},k,U),X=W.map(async(q,Q)=>{const[oe,ee]=[q.pin,H[Q].status],J=(0,I.ee)(ee);if(!J||J.kind==="path")return q;const Y={commit:L.
commit,place:J},K=await(0,P.Mm)(L,J,oe.hash);if(K)return{...q,source:Y,status:{state:"moved",now:J,cited:K.cited}};const z={state:"stale",loss:{kind:"edited"},cited:(0,I.L8)(ee),successor:J};return q.
citation.target.path===oe.place.path||await(0,E.lW)(L,oe,U.search)===J.path?{...q,source:{...Y,drift:z},status:z}:q});return u(c,await Promise.all(X))}async function x(c,{side:U,rules:W}){const _=new Map(
c.map(X=>[{id:null,pointer:"",target:X.place,written:""},X])),L={...o,rules:W,citations:[..._.keys()]},k={...p,document:L,side:U,pins:_,ownPins:_},H=await M(k,L.citations,{isDeep:()=>!0,base:null,isEstablished:!0});
return new Map(H.map(X=>[X.pin,X]))}const o={path:"",root:"",revision:null,statementsOn:()=>[],citedIn:()=>null},p={lock:null,isLocked:!1,reviews:[],governing:new Map}}),24531:(function(N,B,e){"use st\
rict";e.d(B,{DL:function(){return g},Dn:function(){return d},kr:function(){return s}});var w=e(56916),S=e(2612),$=e(6303),P=e(92652),R=e(60746),I=e(22838),E=e(48986),y=e(72336),O=e(64272),m=e(11969),f=e(
45255),i=e(8848),l=e(47692),r=e(60976);const d=({base:j,head:t},a)=>j.tree.blobId(a)!==t.tree.blobId(a)||j.tree.kind(a)!==t.tree.kind(a),v=(0,w.cv)(j=>new Map),h={base:null,isEstablished:!0};function g(j,t,a=!1){
return(0,w.kY)(v(j),t.head,async()=>{const D=await(0,f.M)(j,t.base),A={...h,isDeep:o=>a||d(t,o)},b=await u(await(0,l.F3)(D,j.citations,A),D,t.head),x=a?[]:b.filter(({status:o,atHead:p})=>p!==o);return(0,l.
mi)(b,await s(x,j,t))})}async function s(j,t,a){const D=j.filter(({source:o,status:p})=>o&&(0,$.k)(p)&&!d(a,o.place.path));if(D.length===0)return j;const[A,b]=[await(0,f.M)(t,a.base),D.map(({citation:o})=>o)],
x=await(0,l.F3)(A,b,{...h,isDeep:()=>!0});return(0,l.mi)(j,await u(x,A,a.head))}function M({citation:j,pin:t,review:a,source:D,status:A,isCutOff:b},x,o){return{citation:j,pin:t,review:a,source:D,status:A,
isCutOff:b,step:x,atHead:o}}async function u(j,t,a){const D={base:t.side,head:a},A=(0,i.GU)(t),b=({citation:_,status:L,pin:k})=>!k&&L.state==="holds"&&(0,l.C3)(_,D.base.tree,a.tree)!==null,x=({source:_,
status:L})=>(0,$.k)(L)&&L.now.path===_?.place.path?L.now.path:void 0,o=[...new Set(j.filter(_=>!b(_)).map(x))],p=_=>d(D,_)||(0,O.usesChangedName)(D.base.tree,a.tree,_),c=await Promise.all(o.map(_=>_===
void 0||p(_))),U=new Set(o.filter((_,L)=>c[L])),W=j.map(_=>{const{citation:L,source:k,status:H}=_;if(b(_))return M(_,H,H);if(!U.has(x(_)))return M(_,null,H);const X=(0,i.jR)(t,L,A,!0);return k?n({..._,
source:k},D,X):T(_,D,X)});return C(await(0,S.c)(W),t,a)}async function n(j,t,a){const{citation:D,status:A,source:b}=j,{base:x,head:o}=t,p=(0,E.y)(A,D),c=p?await(0,E.e6)({tree:x.tree,place:p},o.tree,a):
null,U=async()=>(await(0,R.v)(x.tree,o.tree,(0,P.Ap)(b.place.path))).length>0;if((p?(0,m.C2)(c)===null&&!d(t,p.path):!(0,r.J)(A)||!await U())&&!d(t,b.place.path))return M(j,c,A);const _=c?await(0,i.CH)(
(0,E.HM)(A,c),j,o.tree):A,L=await(0,i.yv)(b,x),k=!(0,m.cd)(A)&&await(0,y.Dl)(L.tree,x.tree,b.place.path);if(c&&(k||(0,$.k)(A)&&!(0,$.k)(c)))return M(j,c,_);const H=await(0,i.mw)(j,await(0,E.e6)(L,o.tree,
a),o.tree);if(c&&(0,r.J)(H))return M(j,c,_);const X=c&&(0,$.k)(c)&&c.besideChange&&(0,$.k)(A)&&(0,$.k)(H);return M(j,c,X?{...H,besideChange:!0}:H)}async function T(j,{base:t,head:a},D){const{pin:A,status:b,
isCutOff:x}=j,o=x&&A&&d({base:t,head:a},A.place.path)&&A.place;if(!(o&&(await(0,I.SL)(t.tree,o)).state==="found"&&(0,m.cd)(await(0,E.e6)({tree:t.tree,place:o},a.tree,D))))return M(j,null,b);const U={state:"\
not-searched",path:o.path,reason:{kind:"edit-without-history"}};return M(j,U,U)}async function C(j,t,a){const D=j.filter(({source:p,citation:c})=>p?p.drift?.state==="stale":!c.namesNoFile);if(D.length===
0)return j;const A={...t,side:{tree:a.tree,history:null}},b={...h,isDeep:p=>d({base:t.side,head:a},p)},x=await(0,l.F3)(A,D.map(({citation:p})=>p),b),o=D.flatMap((p,c)=>{const{status:U}=x[c];return(0,$.
k)(U)?{...p,atHead:U}:[]});return(0,l.mi)(j,o)}}),60976:(function(N,B,e){"use strict";e.d(B,{J:function(){return P},u:function(){return R}});var w=e(48986),S=e(11969);const $=12,P=y=>y.state==="ambigu\
ous"||y.state==="stale"&&!y.successor;async function R(y,O,m,f){const{history:i}=f.search,l=m.commit??(await i?.parent(m))?.commit;let[r,d]=[y,O];const v=[];for(;i&&l&&P(d)&&v.length<$;){const h=await E(
r,await I(r,l,i),f),g=h&&(0,w.y)(h.status,f.citation);if(!h||!g){h?.status.state==="stale"&&d.state==="stale"&&(d={...d,isGap:!0});break}v.push(h.status),r={tree:h.tree,place:g},d=await(0,w.e6)(r,m,f)}
return[...v,d].reduce(w.HM)}async function I({tree:y,place:O},m,f){if(y.commit===null||y.commit===m)return[];const[i,l]=await Promise.all([m,y.commit].map(v=>f.changes(O.path,v))),r=new Set(l),d=i?.findIndex(
v=>r.has(v));return i?.slice(0,d===-1?void 0:d).toReversed()??[]}async function E(y,O,m){let f=null;for(let[i,l]=[0,O.length];i<l;){const r=Math.floor((i+l)/2),d=await m.search.history?.commit(O[r]);if(!d)
break;const v=await(0,w.e6)(y,d,m);((0,S.ee)(v)||r===0)&&(f={tree:d,status:v}),(0,S.ee)(v)?i=r+1:l=r}return f}}),21476:(function(N,B,e){"use strict";e.d(B,{BW:function(){return R},RR:function(){return f},
df:function(){return y},ee:function(){return P},hD:function(){return O},jm:function(){return E},v1:function(){return I},wC:function(){return m}});var w=e(34428),S=e(32682),$=e(52345);function P(i){return i.
kind==="code"?{unit:"lines",start:i.start_line,end:i.end_line}:{unit:"characters",start:i.start,end:i.end}}function R(i,{unit:l,start:r,end:d}){return l==="lines"?{kind:"code",path:i,start_line:r,end_line:d}:
{kind:"text",path:i,start:r,end:d}}function I(i){if(i.kind==="artifact")return(0,$.je)(i);const{unit:l,start:r,end:d}=P(i);return`${l} ${r} ${d}`}function E(i,l){if(i.kind==="artifact")return(0,$.r5)(
i,l);const{unit:r,start:d,end:v}=P(i);return r==="lines"&&d===v?`line ${d}`:`${r} ${d}-${v}`}function y(i,l){return`${E(i,l)} of ${(0,S.hD)(i.path)}`}function O(i){return i.kind==="path"?i.path:`${i.path}\
\0${I(i)}`}function m(i){return i.kind==="path"?i.path||".":i.kind==="code"?(0,w.Gy)(i.path,P(i)):y(i)}function f(i,l){return i.start_line<=l.end_line&&l.start_line<=i.end_line}}),69285:(function(N,B,e){
"use strict";e.d(B,{u:function(){return S}});const w=2**21;class S{mask;sizes;first;next;constructor(P,R){const I=Math.min(2**Math.ceil(Math.log2(P+1)),w);this.mask=I-1,this.sizes=new Int32Array(I),this.
first=new Int32Array(I).fill(-1),this.next=new Int32Array(P);for(let E=P-1;E>=0;E--){const y=R(E)&this.mask;this.next[E]=this.first[y]??-1,this.first[y]=E,this.sizes[y]=(this.sizes[y]??0)+1}}count(P){
return this.sizes[P&this.mask]??0}*positions(P){for(let R=this.first[P&this.mask]??-1;R!==-1;R=this.next[R]??-1)yield R}}}),60390:(function(N,B,e){"use strict";e.d(B,{Ak:function(){return P},OU:function(){
return $},UM:function(){return m},mF:function(){return y},om:function(){return O}});var w=e(56916),S=e(987);const $=f=>`${f}.lock`,P=f=>f.slice(0,-5),R=()=>Promise.all([e.e(928),e.e(779)]).then(e.bind(
e,81928));async function I(f,i,l){const[r,d]=await Promise.all([f.tree.read(i),R()]),v=d[l](r);return"problem"in v?{path:i,content:r,...v}:{path:i,bytes:"bytes"in r?r.bytes:Buffer.alloc(0),value:v.value}}
const E=(0,w.cv)(f=>(0,w.HK)(i=>I(f,i,"decodeLock")));async function y(f,i){return f.tree.kind(i)==="missing"?null:E(f)(i)}const O=(0,w.cv)(async f=>{const i=r=>r.endsWith(".json.lock")&&f.tree.kind(P(
r))==="missing",l=f.history===null?[]:(await f.tree.paths()).filter(i);return(await Promise.all(l.map(E(f)))).filter(r=>"value"in r)}),m=(0,w.cv)(async f=>{const i=f.tree.kind(S.HY)==="directory"?await f.
reviewPaths():[],l=await Promise.all(i.map(r=>I(f,r,"decodeReview")));return{reviews:l.filter(r=>"value"in r),broken:l.filter(r=>"problem"in r)}})}),31679:(function(N,B,e){"use strict";e.d(B,{v:function(){
return P}});var w=e(56916),S=e(47446),$=e(28758);class P{history;hashes;budget=new $.o;suggester=new S.Suggester;fates=(0,w.HK)(I=>(0,w.HK)(E=>new Map));constructor(I,E=new Set){this.history=I,this.hashes=
E}}}),11969:(function(N,B,e){"use strict";e.d(B,{C2:function(){return S},Ed:function(){return R},L8:function(){return y},cd:function(){return P},ee:function(){return E},gH:function(){return I},iW:function(){
return $}});var w=e(6303);function S(O){return(0,w.k)(O)?O.causes?"affected":O.besideChange?"context-changed":O.minorEdits?"minor-edit":O.state==="holds"?null:O.state:O.state==="stale"?"stale":O.state===
"ambiguous"?"moved":null}function $(O){const m=O.state==="not-searched"?"stale":S(O);return m?w.Y.indexOf(m)+1:(0,w.k)(O)?0:w.Y.length+1}const P=O=>O.state==="stale"||S(O)==="affected",R=O=>(0,w.k)(O)||
O.state==="ambiguous",I=O=>R(O)&&!P(O);function E(O){return(0,w.k)(O)?O.now:O.state==="stale"?O.successor:void 0}const y=O=>"cited"in O?O.cited:null}),83353:(function(N,B,e){"use strict";e.d(B,{$T:function(){
return E},Y_:function(){return m},aT:function(){return y},yR:function(){return I}});var w=e(56916),S=e(60746),$=e(7757);const P={files:2e3,characters:4e7},R=250;async function I(f,i){const l=f.kind(i)===
"file"?await(0,$.q)(f,i):null;return l&&"text"in l?{path:i,file:l}:null}async function E(f,i,l){const[r,d]=await Promise.all([I(f,l),I(i,l)]);return{path:l,old:r,now:d}}const y=f=>f.reduce((i,{old:l,now:r})=>i+
(l?.file.text.length??0)+(r?.file.text.length??0),0);async function O(f,i,l){const r=await(0,S.v)(f,i,l);if(r.length>P.files)return null;const d=[];for(let v=0;v<r.length;v+=R){const h=r.slice(v,v+R);
if(d.push(...await Promise.all(h.map(g=>E(f,i,g)))),y(d)>P.characters)return null}return d.filter(({old:v,now:h})=>v?.file.text!==h?.file.text)}const m=(0,w.cv)(f=>(0,w.cv)(i=>(0,w.HK)(l=>O(f,i,l))))}),
49234:(function(N,B,e){"use strict";e.d(B,{T7:function(){return R},j2:function(){return P}});var w=e(56916);const S="^sha256:[0-9a-f]{64}:(code|words|lines)(:[0-9]{1,9}){4}$",$=(0,w.Oo)(()=>Promise.all(
[e.e(295),e.e(224),e.e(690)]).then(e.bind(e,18738)));async function P(I,E){return E.kind==="artifact"?null:(await $()).hashAt(I,E)}async function R(I,E,y,{budget:O}){return new RegExp(S).test(y)?(await $()).
placesWith(I,E,y,O):[]}}),87073:(function(N,B,e){"use strict";e.d(B,{B5:function(){return E},T5:function(){return I},VH:function(){return m}});var w=e(56916),S=e(66130);const $=100,P=16,R=(0,w.cv)(f=>({
looks:0,sequence:(0,S.p0)(f.text)}));function*I(f,i){const{text:l}=f,r=R(f);if(++r.looks>$){const d={of:(0,S.p0)(i),start:0,end:i.length},{count:v,starts:h}=(0,S.U$)(r.sequence,d);if(v*P<l.length){for(const g of h)
g>=0&&l.startsWith(i,g)&&(yield g);return}}for(let d=l.indexOf(i);d!==-1;d=l.indexOf(i,d+i.length))yield d}function E(f,i){const[,l]=i===""?[]:I(f,i);return l!==void 0}const y=/[\p{L}\p{M}\p{N}_]/u,O=(0,w.
cv)(f=>new Map);function m(f,i){return(0,w.kY)(O(f),i,()=>{for(const l of I(f,i))if(!y.test(f.text.charAt(l-1)+f.text.charAt(l+i.length)))return!0;return!1})}}),66130:(function(N,B,e){"use strict";e.d(
B,{U$:function(){return v},VZ:function(){return l},n2:function(){return h},p0:function(){return f},sK:function(){return i},uW:function(){return u}});var w=e(56916),S=e(42532),$=e(69285);const P=2**25,
R=[12,4],I=256,E=100,y=1024;function O(n,T){const C=Math.imul(n^T,2654435761);return C^C>>>15}function m(n,T,C){let j=1;for(let t=T;t<C;t++)j=O(j,n.charCodeAt(t));return j}function f(n){return{length:n.
length,neighbours:{reach:200,needed:12},codeAt:T=>n.charCodeAt(T),slice:(T,C)=>n.slice(T,C)}}function i(n){let T;const C=j=>m(n.text,n.offsetOfLine(j),n.offsetOfLine(j+1)-1);return{length:n.lineCount,
neighbours:{reach:10,needed:3},codeAt(j){return T??=new Int32Array(n.lineCount).map((t,a)=>C(a)),T[j]??0},slice:(j,t)=>n.lines(j,t)}}function l(n){const T=(0,w.Oo)(()=>new Int32Array(n.texts.map(C=>m(
C,0,C.length))));return{length:n.length,neighbours:{reach:200,needed:3},codeAt:C=>T()[C]??0,slice:(C,j)=>n.slice(C,j)}}function r(n,T,C){let j=1;for(let t=T;t<T+C;t++)j=O(j,n.codeAt(t));return j}const d=new WeakMap;
function v(n,T,C=h({start:0,end:n.length})){if(C.count<=E){const A=T.of.slice(T.start,T.start+1),b=[...C.starts].filter(x=>x>=0&&x<n.length&&n.slice(x,x+1)===A);return{count:b.length,starts:b}}if(n.length>
P)return C;const j=R.find(A=>A<=(0,S.Y)(T))??1,t=(0,w.kY)((0,w.kY)(d,n,()=>new Map),j,()=>new $.u(Math.max(n.length-j+1,0),A=>r(n,A,j)));let a={lead:0,key:0,count:Number.POSITIVE_INFINITY};const D=(0,S.
Y)(T)-j;for(let A=0;A<=D&&a.count>1;A+=Math.ceil((D+1)/I)){const b=r(T.of,T.start+A,j);t.count(b)<a.count&&(a={lead:A,key:b,count:t.count(b)})}return C.count<a.count?C:{count:a.count,starts:s(t.positions(
a.key),a.lead)}}const h=n=>({count:(0,S.Y)(n),starts:g(n)});function*g({start:n,end:T}){for(let C=n;C<T;C++)yield C}function*s(n,T){for(const C of n)yield C-T}function M(n){return 1+Math.floor(n.length/
y)}function*u(n,T,C,j){const t=C.of.slice(C.start,C.end);for(const a of n.starts){if(!j.take(M(t)))return;const D=a+(0,S.Y)(C);a>=0&&D<=T.length&&T.slice(a,D)===t&&(yield{start:a,end:D})}}}),38010:(function(N,B,e){
"use strict";e.r(B),e.d(B,{findDefinition:function(){return y},followDefinition:function(){return O},lastSegment:function(){return R},mentionsSymbol:function(){return I}});var w=e(56916),S=e(78312),$=e(
7757),P=e(87073);function R(m){return(0,S.OD)(m).at(-1)?.replace(/^~|[?!=]$/g,"")??null}async function I(m,f,i){const[l,r]=[await(0,$.q)(m,f),R(i)];return r===null||"text"in l&&(0,P.VH)(l,r)}const E=(0,w.
Oo)(()=>Promise.all([e.e(295),e.e(224),e.e(690)]).then(e.bind(e,25453))),y=async(...m)=>(await Promise.all([e.e(295),e.e(224),e.e(690)]).then(e.bind(e,3503))).findDefinition(...m),O=async(m,...f)=>await I(
m.from,m.path,m.name)?(await E()).followDefinition(m,...f):{state:"holds"}}),52345:(function(N,B,e){"use strict";e.d(B,{PL:function(){return P},V:function(){return I},je:function(){return R},r5:function(){
return y},th:function(){return $}});var w=e(32682);const S=/^\/cells\/(\d+)\/(source|outputs)(?:\/(\d+)|$)/;function $(O){return O==null||typeof O=="number"?[]:[O].flat()}function P({row:O,column:m}){
return[...m==null?[]:[m],...$(O).map(f=>f.column)]}function R({pointer:O,row:m,column:f,delimiter:i,header_row:l,encoding:r}){const d=m&&typeof m=="object"?$(m).flatMap(v=>[v.column,v.equals]):m;return JSON.
stringify([O,d,f,i,l,...r?[r]:[]])}function I(O,m){return(0,w.KE)(O.map(({column:f,equals:i})=>`${(0,w.hD)(f)} ${m} ${(0,w.hD)(String(i))}`))}function E(O,m){const[,f,i,l]=S.exec(O)??[];if(f===void 0)
return m?(0,w.hD)(O):`the value at ${(0,w.hD)(O)}`;const r=l===void 0?"the code":`line ${Number(l)+1}`;return`${i==="outputs"?"the output":r} of cell ${Number(f)+1} (${(0,w.hD)(O)})`}function y({pointer:O,
row:m,column:f},i){const l=f==null?O&&E(O,i):`column ${(0,w.hD)(f)}`;if(m==null)return l||"the whole";const r=typeof m=="number"?`row ${(0,w.zD)(m)}`:`the row with ${I($(m),"=")}`;return l?`${l} in ${r}`:
r}}),89066:(function(N,B,e){"use strict";e.d(B,{Gl:function(){return m},aV:function(){return i},aq:function(){return I},c6:function(){return f},x4:function(){return O}});var w=e(56916),S=e(16738);const $=4,
P=64*2**20,R=512*2**20;async function I(l,{tree:r,path:d}){const v=await l.parent(r);if(v===null)return null;const h=v.kind(d)==="file"?d:(await l.renames(r,v,[d])).moved.get(d);return h===void 0?null:
{tree:v,path:h}}async function*E(l,r){let d={...r,tree:await l?.lastChange(r.path,r.tree)??r.tree};if(yield d,l===null)return;const v=await d.tree.read(d.path),h="bytes"in v?v.bytes.length+1:R;let g=Math.
min(S.F-1,Math.floor(R/h)),s=1;for(let M=await I(l,d);g>0&&M?.tree.commit;){const{path:u}=M,n=(await l.changes(u,M.tree.commit)).slice(0,g);if(n.length===0)return;for(g-=n.length;n.length>0;){s=Math.min(
s*$,Math.ceil(P/h));const T=await Promise.all(n.splice(0,s).map(C=>l.commit(C)));await Promise.all(T.map(C=>C?.read(u)));for(const C of T){if(C?.kind(u)!=="file")return;d={tree:C,path:u},yield d}}M=await I(
l,d)}}const y=(0,w.cv)(l=>(0,w.HK)(r=>(0,w.HK)(d=>{const v=E(r,{tree:l,path:d}),h=[];return async g=>{for(;h.length<=g;)h.push(v.next().then(s=>s.done?null:s.value));return h[g]??null}})));function O(l,r,d){
return y(r)(l)(d)}const m=(0,w.cv)(async({tree:l,path:r})=>{const d=await l.read(r),v="bytes"in d?d.bytes.toString("latin1").replaceAll("\0",""):"";return new Set(v.match(/sha256:[0-9a-f]{64}/g))});async function f(l,r,d){
if(l===null)return null;let v=r.commit===null?await l.parent(r):r;if(v?.kind(d)==="missing"){const h=await l.lastChange(d,v);v=h&&await l.parent(h)}return v&&{before:v,renamedTo:(await l.renames(v,r,[
d])).moved.get(d)}}function i(l,{commit:r}){return r!==null&&(l?.isShallowEdge(r)??!1)}}),79855:(function(N,B,e){"use strict";e.d(B,{Ef:function(){return m},MA:function(){return d},OL:function(){return h},
Ou:function(){return v},SA:function(){return j},TH:function(){return s},Tx:function(){return r},W3:function(){return T},h:function(){return O},tO:function(){return M}});var w=e(56916),S=e(6303),$=e(32682),
P=e(56604),R=e(48986),I=e(8848),E=e(21476),y=e(11969);const O={changedLines:12,lineLength:200},m={changedLines:1/0,lineLength:2e3},f=12,i=new Set(["nesting","commented-out","in-comment-or-string","unc\
ommented"]),l=new Set(["a","an","the","of","to","is","in","it","as","for","with","from"]),r=(0,w.Oo)(()=>Promise.all([e.e(551),e.e(295),e.e(45),e.e(224),e.e(750)]).then(e.bind(e,74897)));async function d(D,A,b){
if(D.source===null||D.source.drift?.state==="stale")return null;const[{tree:x},o]=await Promise.all([(0,I.yv)(D.source,b),(0,I.YF)(D,b)]);return{tree:x,text:o,status:A}}async function v(D,A,b){const x=(0,R.
y)(D.status,D.citation),o=x?{commit:b.tree.commit,place:x}:null;return{tree:b.tree,text:await(0,I.YF)({...D,source:o},b),status:A}}async function h(D,A,b){const{before:x,doubt:o,status:p}=D,c=b&&x&&o?
await v(x,o,b):null;return c&&(0,S.k)(p)&&!(0,y.cd)(x.status)?c:await d(D,p,A)??c}const g=(D,A)=>({tree:D,place:{kind:"code",...A}});function s(D){const[A,b]=[(0,y.ee)(D),(0,y.L8)(D)];return A&&A.kind!==
"path"?A:b&&!(D.state==="stale"&&D.isGap)?{kind:"code",...b}:null}async function M({tree:D,text:A,status:b},x,o,p){const c=(0,S.k)(b)&&b.causes||[];if(c.length===0&&!A)return null;const{editBetween:U}=await r(),
W=(0,y.L8)(b),_=q=>q===W?.path&&A?A.place.path:q,L=c.map(q=>{const Q=q.before?g(D,q.before):{tree:D,path:_(q.cited.path)},oe=q.change==="removed"?{tree:x,path:q.cited.path}:g(x,q.cited);return U(Q,oe,
"maybe",o)}),k=s(b),H=p??k,X=H!==null&&(k===null||(0,E.hD)(H)!==(0,E.hD)(k));if(A&&(c.length===0||X)){const q=H&&H.kind==="artifact"==(A.place.kind==="artifact"),Q=b.state==="stale"&&!X?b.loss.kind:null,
oe=Q===null?"no":i.has(Q)?"yes":"maybe",ee=q?{tree:x,place:H}:W&&{tree:x,path:W.path};L.push(U(A,ee,oe,o))}return u(await Promise.all(L))}function u(D){const A=[...new Map(D.map(x=>[x.lines.join(`
`),x])).values()],b=x=>A.flatMap(o=>o[x]);return{lines:b("lines"),removed:b("removed"),added:b("added"),isWithheld:D.some(x=>x.isWithheld)}}function n(D){return(D.replace(/\0.*/g,"").replace(/(?<=\d)[_,](?=\d{3})/g,
"").replace(/(?<=\p{Ll})(?=\p{Lu})/gu," ").toLowerCase().match(/\p{L}+|\d+(?:\.\d+)?/gu)??[]).filter(x=>!l.has(x)).map(x=>x.replace(/(?<=...)ies$/,"y").replace(/(?<=...)s$/,""))}function T(D,A,b){if(D.
state==="stale"&&(!s(D)||/deleted|gone/.test(D.loss.kind)))return!0;const x=new Map;for(const o of A?.added.flatMap(n)??[])x.set(o,(x.get(o)??0)+1);for(const o of A?.removed.flatMap(n)??[])x.set(o,(x.
get(o)??0)-1);return b.flatMap(n).some(o=>x.get(o))}const C=D=>D[0]==="-"||D[0]==="+";function j({lines:D},{changedLines:A,lineLength:b}){const x=D.flatMap((W,_)=>C(W)?_:[]),o=new Set(t(x,D,A)),p=o.size===
x.length?D.length:[...o].at(-1)+1,c=D.slice(0,p).filter((W,_)=>!C(W)||o.has(_)),U=x.length-o.size;return[...c.map((W,_)=>(0,P.wh)(a(W,c.slice(Math.max(_-f,0),_+f),b).replaceAll("	","    "))),...U>0?[`\
\u2026 and ${(0,$.hS)(U,"more changed line")}`]:[]]}function t(D,A,b){const x=D[b];if(x===void 0)return D;const o=A.findLastIndex((L,k)=>k<x&&!C(L))+1,p=A.findIndex((L,k)=>k>x&&!C(L)),c=D.filter(L=>L<
o),U=L=>D.filter(k=>k>=o&&(p===-1||k<p)&&A[k]?.[0]===L),W=b-c.length,_=U("-").slice(0,Math.max(Math.ceil(W/2),W-U("+").length));return[...c,..._,...U("+").slice(0,W-_.length)]}function a(D,A,b){if(D.length<=
b)return D;const o=(C(D)?A.filter(c=>C(c)&&c[0]!==D[0]):[]).reduce((c,U)=>{let W=1;for(;W<D.length&&D[W]===U[W];)W++;return Math.max(c,W)},0),p=o<b*.75?1:o-b/2;return(0,P.cz)(`${D[0]}${p>1?"\u2026":""}${D.
slice(p)}`.toWellFormed(),b)}}),11980:(function(N,B,e){"use strict";e.d(B,{v:function(){return I}});var w=e(62634),S=e(56916),$=e(32682);const P=(0,S.cv)(E=>{if(E.length<2)return new Set;const y=E.flatMap(
({citations:O})=>[...new Set(O.flatMap(({id:m})=>m??[]))]);return new Set((0,w.RG)(y,O=>O).map(({key:O})=>O))}),R=(0,S.cv)(async E=>new Set(await E.matchedPaths()));async function I(E,y,O){const[m,f]=await Promise.
all([y.documentsOn(O),R(O)]);return i=>{const l=!f.has(E)||i.startsWith("-")||P(m).has(i);return(0,$.r7)(l?`${E}#${i}`:i)}}}),80076:(function(N,B,e){"use strict";e.d(B,{a8:function(){return v},lb:function(){
return s},uv:function(){return d}});var w=e(62634),S=e(56916),$=e(2612),P=e(6303),R=e(32682),I=e(72336),E=e(11969),y=e(99486),O=e(82071),m=e(6983),f=e(79855),i=e(77523);const l=1e3,r={problems:[],unchecked:[]};
function d({by:M,model:u,note:n,reason:T,until:C}){return Object.fromEntries(Object.entries({by:M,model:u,note:n,reason:T,until:C}).filter(([,j])=>j))}class v{ledger;voice;context;#e={introduced:l,inherited:l};#t=(0,S.
Oo)(()=>(0,w.$z)(this.ledger.entries,({citation:u})=>u.id));constructor(u,n,T){this.ledger=u,this.voice=n,this.context=T}async each(){const u=[];for(const n of this.ledger.entries){const{state:T}=n.status,
C=T==="invalid"||T==="never-held";u.push(C?await this.voice.explain(n,this.#s(n)):this.#i(n))}return(0,$.c)(u)}reaffirmed(){const u=({before:C})=>C!==null&&(0,E.cd)(C.atHead),n=this.ledger.entries.filter(
({isReaffirmed:C})=>C),T=[...(0,w.$z)(n,({citation:C})=>C.id).values()].flatMap(C=>C.some(u)?C.filter(u):C.slice(0,1));return Promise.all(T.map(C=>this.reaffirmation(C,C.before)))}async reaffirmation(u,n){
const{about:T,resting:C}=this.voice.subjectOf(u),{side:j,change:t}=this.context,a=u.review?.value,D=a?.decision==="accept"?d(a):null,A=T.statements?.some(({before:W})=>W!==void 0),b=n&&(0,E.cd)(n.atHead)?
n.atHead:null,x=(0,y.hC)(n&&b&&(0,y.uQ)(n,b),(0,y.n)(u,T.finding?"finding":A?"new words":"same words")),o=(b&&h(b))??(0,E.L8)(u.status),p=o&&t&&!await(0,I.Dl)(t.base.tree,j.tree,o.path),c="Check that \
it is true of that code.",U=async()=>!n||!b||!t?null:(n.step&&(0,E.cd)(n.step)&&!(0,E.cd)(n.status)?null:await(0,f.MA)(n,b,t.base))??(0,f.Ou)(n,n.step??b,t.base);return{...T,...b&&await this.#n(u,b,"i\
ntroduced",U,(0,f.TH)(u.status)),rule:"citation/reaffirmed",message:(0,y.hC)((0,y.SR)(C,n??u),x,D&&(0,y.mF)(D),c),detail:x,cited:p?o:void 0,...D&&{decision:D},inherited:!1}}async#n(u,n,T,C,j){const{side:t,
change:a}=this.context,D=this.#e[T]-- >0&&!this.voice.isSecret?.(u)?await C():null,A=D&&await(0,i.q2)(D,t,a?.base??null,j),b=this.ledger.document.statementsOn(u.citation);return{...A?.lines.length&&t.
settings.show_edits!==!1&&{edit:(0,f.SA)(A,f.h).join(`
`)},...(0,f.W3)(n,b.length>0?A:null,b)&&{suspect:!0}}}#s(u){return{...this.voice.subjectOf(u).about,inherited:!u.isIntroduced}}#i(u){const{status:n}=u;return(0,P.k)(n)&&!n.caveats&&!this.#r(n)?r:this.#l(
u)}async#l(u){const{status:n,doubt:T,isIntroduced:C}=u,{problems:j,unchecked:t}=s(n,()=>this.#s(u)),[a,D]=await Promise.all([T&&this.#o(u,T,!0),(!T||(0,E.iW)(n)>(0,E.iW)(T))&&this.#o(u,n,C)]);return{problems:[
a||[],D||[],j].flat(),unchecked:t}}#r(u){const n=(0,E.C2)(u);return n?this.ledger.document.rules.changes[n]:void 0}async#o(u,n,T){const C=this.#r(n);if(!C)return null;const{about:j,resting:t}=this.voice.
subjectOf(u),{isLostBySquash:a}=u,D=(0,y.hC)((0,y.uQ)(u,n),a&&y.Vl),{advice:A,isInDetail:b,...x}=(0,E.cd)(n)?await this.#d(u,n,j,T):this.#u(u,n),o=h(n)??(0,E.L8)(n),p=this.context.side.settings.rules?.[C.
rule]!==void 0,c=a?"warning":!p&&C.level;return{...j,...x,...(0,P.k)(n)&&n.causes&&{causes:g(n.causes)},...o&&{cited:o},rule:C.rule,...c&&{level:c},message:(0,y.hC)((0,y.SR)(t,u),D,A),detail:(0,y.hC)(
D,b&&A),inherited:!T}}async#d(u,n,T,C){const{side:j,change:t}=this.context,a=this.#c(u,T),D=()=>n===u.doubt&&u.before&&t?(0,f.Ou)(u.before,n,t.base):(0,f.MA)(u,n,j),A=await this.#n(u,n,C?"introduced":
"inherited",D);return{...a,...A,advice:(0,y.YG)(a),isInDetail:!a.accept&&!a.drop}}#u(u,n){const T=this.#a(u.citation.id??"");return{advice:(0,y.qe)(u,n,T,(0,R.r7)(this.ledger.document.path)),isInDetail:n.
state==="ambiguous"||u.isLostBySquash}}#c(u,{finding:n}){const{id:T}=u.citation,C=(0,E.ee)(u.status)?void 0:this.voice.dropArgument?.(u);return T===null?C?{drop:C}:{}:{accept:this.#a(T),...C&&{drop:C},
...n&&{resolve:this.voice.argument(T)}}}#a(u){const n=(this.#t().get(u)??[]).filter(({status:T})=>T.state!=="never-held"&&!(0,E.ee)(T));return this.voice.argument(u)+y.AT.repeat(n.length)}}const h=M=>(0,P.
k)(M)?M.causes?.[0]?.cited:void 0,g=M=>[...new Map(M.map(({cited:u})=>[JSON.stringify(u),u])).values()];function s(M,u){if(M.state==="stale"||(0,P.k)(M)&&!M.caveats)return r;const n=u(),T=C=>({problems:[],
unchecked:[{pointer:n.pointer,reason:C}]});if(M.state==="unreadable"){const C=(0,m.D)(M.path,M.unreadable,"cited file");return{...T(C),problems:[{...n,rule:"citation/unreadable",message:C}]}}if(M.state===
"not-searched"){const C=(0,O.UH)(M),j=`${C} ${(0,O.C6)(M)}`;return{...T(C),problems:[{...n,rule:"citation/unverifiable",message:j}]}}return M.state==="ambiguous"?T((0,y._k)(M)):(0,P.k)(M)&&M.caveats?T(
M.caveats.map(O.op).join(" ")):r}}),77523:(function(N,B,e){"use strict";e.d(B,{F9:function(){return m},q2:function(){return i},u2:function(){return O}});var w=e(56916),S=e(7757),$=e(22838),P=e(45255),
R=e(8848),I=e(47692),E=e(79855);async function y({tree:l,place:r}){const[d,v]=await Promise.all([(0,$.SL)(l,r),(0,S.q)(l,r.path)]);return d.state!=="found"||"unreadable"in v?[]:v.lines(d.cited.start_line-
1,d.cited.end_line).split(`
`).map(g=>g.trim()).filter(g=>/[^\s[\]{}(),;]/.test(g))}async function O(l,r,d){const h=(await(0,I.F3)(await(0,P.M)(r,d),l,{isDeep:()=>!0,base:null})).map(async g=>{const{citation:s,status:M}=g,u=M.state===
"never-held"?s.target:(0,E.TH)(M),n=[await(0,R.YF)(g,d),u&&u.kind!=="path"&&{tree:d.tree,place:u}];return Promise.all(n.map(T=>T?y(T):[]))});return(await Promise.all(h)).flat(2)}async function m(l,r){
const d=await Promise.all([l.secretLines(),r?.secretLines()]);return v=>d.some(h=>h?.has(v.trim()))}const f=(0,w.cv)(l=>new Map);function i(l,r,d,v){const h=JSON.stringify([l.tree.commit,l.text?.place,
l.status,v]);return(0,w.kY)(f(r),h,async()=>(0,E.tO)(l,r.tree,await m(r,d),v))}}),99486:(function(N,B,e){"use strict";e.d(B,{AT:function(){return T},Vl:function(){return D},Lr:function(){return f},YG:function(){
return M},qe:function(){return u},bz:function(){return i},_k:function(){return a},uQ:function(){return r},n:function(){return C},SR:function(){return l},hC:function(){return t},mF:function(){return j}});
var w=e(32682),S=e(21476),$=e(11969),P=e(82071);const R=60,I=4;function E({kind:A,change:b,name:x}){const o=(0,w.hD)(x,R),p={added:"is new",removed:"is gone",changed:"changed"}[b];switch(A){case"condi\
tion":return`The ${o} around the cited code ${p}.`;case"decorator":return`The decorator or attribute ${o} ${p}.`;case"base":return`The class of the cited code lost its base ${o}.`;case"call":return`Th\
e call of ${o} that the cited code is part of ${p}.`;case"owner":return`The cited code is ${b==="added"?"now":"no longer"} under ${o}.`;case"file-line":return`The file's ${o} line ${p}.`;case"exit":return`\
A ${o} above the cited code ${p}.`;case"order":return`The cited code changed order with ${o}.`;case"value":return b==="changed"?`${o} changed.`:`A value that ${o} is set to ${p}.`;case"import":return b===
"changed"?`${o} now comes from elsewhere.`:`The source of ${o} ${p}.`;case"override":return`A later definition of ${o} now overrides the cited one.`;case"guard":return`${o}, which the cited code calls\
 in a condition, ${{added:"is defined again",removed:"is gone",changed:"was edited"}[b]}.`}}function y(A){const b=A.map(({kind:x,names:o})=>{if(x!=="rename")return x;const p=o.map(c=>(0,w.hD)(c,R));return`\
the ${o.length===1?"name":"names"} ${(0,w.KE)(p,"and",I)}`});return`Layout aside, only ${(0,w.KE)(b)} changed.`}const O=3,m={code:"code",path:"code",text:"text",artifact:"value"},f={pointer:"",reason:"\
Some citations may be older than the history that was read, so earlier edits to their text were not seen. In a shallow clone, run `git fetch --unshallow`."};function i({citation:{target:A,symbol:b},pin:x,
review:o}){if(A.kind==="path"&&b!==void 0&&!o)return(0,w.hD)(`${A.path}#${b}`,200);const p=x?.place??A;return p.kind==="code"||p.kind==="path"?(0,w.hD)((0,S.wC)(p),200):(0,S.wC)(p)}function l({name:A,
count:b},x,o="present"){return`${A} ${o==="past"?"rested":b===1?"rests":"rest"} on ${i(x)}.`}function r(A,b){const x=`The cited ${m[A.citation.target.kind]}`;if(b.state==="stale"){const{loss:o,caveats:p=[]}=b;
return t((0,P.$4)(g(A,b)??x,o),...p.map(P.op))}if(b.state==="ambiguous")return`${x} has moved, and several copies remain (${(0,w.zD)(b.copies)} in ${(0,w.hD)(b.path)}).`;if(!("now"in b))return"";if(b.
causes){const o=b.causes.length-O,p=o>0?[`So did ${(0,w.hS)(o,"more thing")} that it rests on.`]:[];return[...b.causes.slice(0,O).map(c=>E({...c,name:d(c)})),...p].join(" ")}return b.besideChange?`${x}\
 is unchanged, but this change edits other code of the function around it. Check that the new code does not bypass it.`:b.minorEdits?y(b.minorEdits):b.state==="reformatted"?`${x} differs only in spaci\
ng, comments, quotes or optional punctuation.`:`${x} is now at ${b.cited?s(A,b):(0,w.hD)(b.now.path)}.`}function d({kind:A,name:b}){if(A==="owner")return b.replace(h,"$1\u2026");const x=A==="order"?v.
exec(b)?.[0]??"":b;return/^[\s():;{]*$/.test(b.slice(x.length))?b:`${x}\u2026`}const v=/^(?:- (?:name|uses): |(?:if|not|for|while|with|return|await|const|let|var|export) )*\$?[\w.]*/,h=/((?:pass|pwd|secret|token|key|credential)\w*)[\s"':=,>\]].*\w.*/is;
function g(A,{cited:b}){const{id:x,defines:o,target:p}=A.citation;if(o&&b)return`The definition ${(0,w.hD)(o)} in ${i(A)}`;if(x===null)return`The path ${i(A)}`;if(b)return;const c=A.pin?.place??p;return`\
The cited ${m[p.kind]} at ${c.kind==="artifact"?(0,S.df)(c,"bare"):i(A)}`}function s({citation:A,pin:b},{now:x,cited:o}){const p=b?.place??A.target,c=_=>(0,S.jm)(_).replace(/\d[\d,]*/g,""),W=x.kind===
"artifact"&&c(x)!==c(p)?`line ${o.start_line}, under another name`:(0,S.jm)(x,"bare");return x.path===p.path?W:`${W} of ${(0,w.hD)(x.path)}`}function M({accept:A,resolve:b,drop:x}){const o=x&&`If it n\
o longer exists, run \`evidence-check drop ${x}\`.`;if(A===void 0)return t(n,o);const[p,c]=[`\`evidence-check accept ${A}\``,A.endsWith(T)];return b!==void 0?`If the finding is fixed, run \`evidence-ch\
eck resolve ${b}\`. If it still applies, ${c?"say where:":"run"} ${p}.`:c?o?`If its evidence is elsewhere, say where: ${p}. ${o}`:`Remove what is no longer true, or say where its evidence is now: ${p}\
.`:`Correct what is no longer true, then run ${p}.`}function u({review:A,isLostBySquash:b},x,o,p){const[c,U]=[`\`evidence-check accept ${o}\``,`\`evidence-check refresh ${p}\``];return x.state==="ambi\
guous"?`Say which is meant: ${c}.`:b?`Run ${A?`${c} again`:U}.`:(0,$.C2)(x)==="context-changed"?"":`Nothing needs doing; ${U} writes the new place.`}const n="If it is elsewhere, correct its repository\
_path or fully_qualified_name.",T=" --at PATH:START-END";function C(A,b){return b==="finding"?`This change says that the finding still applies, at ${i(A)}.`:`This change reaffirms the statement in ${b===
"new words"?b:`the ${b}`}, for the code at ${i(A)}.`}function j({by:A,model:b,note:x}){return b?`The model ${(0,w.hD)(A??"")} decided that${x?`: ${(0,w.hD)(x,2e3)}`:"."}`:t(A&&`The review names ${(0,w.
hD)(A)} (not verified).`,x&&`The note says: ${(0,w.hD)(x,2e3)}`)}const t=(...A)=>A.filter(Boolean).join(" ");function a({path:A,copies:b}){return`The cited text moved, and ${(0,w.hD)(A)} now has ${(0,w.
zD)(b)} copies of it; which is meant is not known.`}const D="That was after this change recorded it, so a squash would leave it stale."}),82071:(function(N,B,e){"use strict";e.d(B,{$4:function(){return P},
C6:function(){return f},Rf:function(){return y},UH:function(){return m},op:function(){return E}});var w=e(32682),S=e(6983);const $={edited:"was edited",deleted:"was deleted","edited-or-deleted":"was e\
dited or deleted",changed:"changed",replaced:"was deleted or replaced",gone:"is gone","file-gone":"is gone with its file, and git shows no rename","commented-out":"is now inside a comment","in-comment\
-or-string":"is now inside a comment or a string",uncommented:"is no longer inside a comment",extended:"is now part of a longer statement",grown:"is now part of a longer word or number"};function P(i,l){
if(l.kind==="renamed")return`${i} was ${l.isEdited?"edited and":"only"} renamed to ${(0,w.hD)(l.to)}.`;if(l.kind!=="nesting")return`${i} ${$[l.kind]}.`;const{entered:r,left:d}=l;return r?`${i} is now \
inside ${R(r)}${d?` instead of ${R(d)}`:""}.`:`${i} is no longer inside ${d==="function"?"its function":R(d??"block")}.`}const R=i=>i==="function"||i==="block"?`another ${i}`:`a block (${i})`;function I(i){
return"limit"in i?i.kind==="depth"?`is nested more than ${i.limit} levels deep`:`is over the parser's limit of ${(0,w.hS)(i.limit,i.kind)}`:i.kind==="steps"?"takes too many steps to parse":"does not p\
arse"}function E(i){switch(i.kind){case"unparsed":return`The file ${(0,w.hD)(i.path)} ${i.fault?I(i.fault):"does not parse there"}, so it was compared by lines alone.`;case"newly-broken":return`The fi\
le ${(0,w.hD)(i.path)} no longer parses, so a new block around the cited lines may not be seen.`;case"other-files-not-searched":return"Other files were not searched, since too much code of its languag\
e changed.";case"definitions-not-compared":return"Its constants and guards in other files were not all compared: too much code changed, or a file does not parse.";case"in-several-files":return`Several\
 files newly have it: ${(0,w.KE)(i.paths.map(l=>(0,w.hD)(l)))}.`;case"in-no-commit":return"No commit that was searched has the text as it was cited.";case"another-row":return"What stands there now bel\
ongs to another row, element or notebook cell.";case"miss":return(0,S.g)(i.path,i.miss,i.suggestion);case"unresolved":return`${y(i.path,i.symbol,i.why)} So edits to its code are not seen. Cite its lin\
es.`;case"no-encoding":return'The file is UTF-8: without "encoding" the anchor would hold.';case"table-layout":{const l=Object.entries(i.members).map(([r,d])=>`"${r}": ${JSON.stringify(d)}`);return`Wi\
th ${(0,w.KE)(l)} the anchor would ${i.wouldHold?"hold":"select a value"}.`}}}function y(i,l,r){const[d,v]=[`The symbol ${(0,w.hD)(l)}`,(0,w.hD)(i)];switch(r.kind){case"folder":return`${d} was not loo\
ked for, since ${v} is a folder.`;case"not-text":return`${d} is in ${v}, which cannot be read as text.`;case"unparsed":return`${d} is in ${v}, which ${I(r.fault)}.`;case"undefined":return`${d} names n\
o definition in ${v}${r.hasErrors?", part of which does not parse":""}.`;case"several":{const h=r.namesakes.map(({name:s,line:M})=>`${(0,w.hD)(s)} at line ${M}`),g=r.count>h.length?", \u2026":"";return`${d}\
 names ${r.count} definitions in ${v} (${h.join(", ")}${g}).`}}}const O={renames:"it is gone, and too many files were added to look for a rename among them",repeats:"it changed, and repeats the cited \
text too often to search within the work budget",hash:"a search of it for the cited text, by hash alone, is over the work budget",values:"a search of its values, by hash alone, is over the work budget",
"other-sources":"a search of the other sources is over the work budget",history:"its text is older than the history that was read","edit-without-history":"this change edits the place that it names, an\
d its text is older than the history that was read","no-origin":"the cited place is not in its earlier version",unparsed:"it does not parse"};function m({path:i,reason:l},r=`The citation of ${(0,w.hD)(
i)}`){const d=l.kind==="unparsed"&&l.fault?`it ${I(l.fault)}`:O[l.kind];return`${r} was not checked: ${d}.`}function f({reason:{kind:i}}){const l="cite the path and place where the text is now";return i===
"history"||i==="edit-without-history"?`In a shallow clone, run \`git fetch --unshallow\`. Otherwise ${l}.`:`Look at the file yourself, and ${l}.`}}),6983:(function(N,B,e){"use strict";e.d(B,{D:function(){
return f},g:function(){return i}});var w=e(87967),S=e(54876),$=e(16738),P=e(32682),R=e(21476),I=e(52345);const E=300,y='Name its "encoding" in the anchor, as in `anchor --encoding windows-1252`, or sa\
ve it as UTF-8.',O='so that row is not an object and the anchor needs a "column".',m={"never-closed":"a quote that is never closed","text-after":"text after a closing quote","space-before":"a space be\
fore an opening quote","inside-cell":"a quote inside a cell that is not quoted"};function f(r,d,v="file"){const h=`The ${v} ${(0,P.hD)(r,E)}`;switch(d.kind){case"missing":return`${h} does not exist. C\
orrect the path, or commit the file.`;case"directory":return`${h} is a folder. Cite a file inside it.`;case"symlink":return`${h} is a symlink or lies below one, and links are never followed. Cite the \
file that it points to.`;case"submodule":return`${h} is a submodule or lies in one, which this repository does not hold. Cite it from its own repository.`;case"too-large":return`${h} is over the limit\
 of ${$.g/1048576} MiB. Cite a smaller file.`;case"lfs":return`${h} is a Git LFS pointer, and its content is not in git. Commit it outside Git LFS, or cite another file.`;case"nul":return`${h} is not \
text: it has NUL bytes, as binary files and UTF-32 do, and UTF-16 with no byte order mark. Save it as UTF-8, or cite another file.`;case"unsteady":return`${h} changed as it was read. Run again.`;case"\
undecodable":{const g=d.isNamed?'Correct "encoding".':"Save it as UTF-8.";return(0,w.WG)(d.encoding)?`${h} is not ${d.encoding.toUpperCase()} text. ${g}`:`${h} cannot be read as ${(0,P.hD)(d.encoding)}\
, which is no known encoding. ${g}`}case"inexact-number":return`${h} has a number in the selected value that a double cannot hold, so the value has no RFC 8785 text. Write the number as a string, or c\
ite its line with a code anchor.`;case"raw-column-names":return`${h} has column names that are not UTF-8. ${y}`;case"raw-value":return`${h} is not UTF-8 at ${(0,R.jm)(d.place)}. ${y}`;case"raw-match":
return`${h} is not UTF-8, so the row where ${(0,I.V)(d.matches,"is")} cannot be picked. ${y}`;case"too-many-layouts":return`${h} is cited with over ${d.limit} delimiters and header rows. Split it, one\
 table a file.`;case"not-json":return`${h} is not strict JSON at line ${d.line}, column ${d.column}. ${d.detail} Or cite its lines with a code anchor.`;case"not-json-lines":return`${h} is not JSON Lin\
es: line ${d.line} is not one JSON value (column ${d.column}). ${d.detail} Or cite its lines with a code anchor.`;case"bad-row":return`${h} is not an RFC 4180 table: the row at line ${d.line} has ${m[d.
quote]}. Quote the cell and double the quotes in it, or cite its lines with a code anchor.`}}function i(r,d,v=null){const h=l(`The file ${(0,P.hD)(r,E)}`,d);return v===null?h:`${h} Did you mean ${(0,P.
hD)(v)}?`}function l(r,d){switch(d.kind){case"missing":return`${r} does not exist.`;case"directory":return`${r} is a folder.`;case"too-short":{const v=(0,P.hS)(d.size,d.place.kind==="code"?"line":"cha\
racter"),h=d.hasLoneCr?" (git does not count a lone CR as a line end: convert them to LF)":"";return`${r} has ${v}${h}, so it has no ${(0,R.jm)(d.place)}.`}case"backwards":return`${r} has no ${(0,R.jm)(
d.place)}: the range ends before it starts.`;case"blank":{const v=d.place.kind==="artifact"?": cite the row or object that holds it":"";return`${r} is empty or only white space at ${(0,R.jm)(d.place)}\
, which is no evidence${v}.`}case"needs-row":return`${r} is read by rows, and the anchor has no "row".`;case"needs-pointer":return`${r} is JSON, which takes a "pointer" and no "row" or "column".`;case"\
needs-column":return`${r} is a table, which takes a "column" and no "pointer".`;case"column-in-json-lines":return`${r} is JSON Lines, which takes no "column": write "pointer": ${(0,P.hD)((0,S.xH)("",d.
column))}.`;case"bad-pointer":return`${r} has nothing at ${(0,P.hD)(d.pointer)}, which is not an RFC 6901 pointer.`;case"no-value":{const v=d.listLength===void 0?"":`: the list has ${(0,P.hS)(d.listLength,
"item")}`;return`${r} has nothing at ${(0,P.hD)(d.pointer)}${v}${d.row?` (row ${(0,P.zD)(d.row)})`:""}.`}case"no-header":return`${r} has no header at or after line ${(0,P.zD)(d.line)}.`;case"no-row":return`${r}\
 has ${(0,P.hS)(d.rows,"data row")}, so it has no row ${(0,P.zD)(d.row)}.`;case"no-match":return`${r} has no row where ${(0,I.V)(d.matches,"is")}.`;case"several-matches":return`${r} has several rows w\
here ${(0,I.V)(d.matches,"is")}, and "row" must select exactly one.`;case"no-column":return`${r} has no column ${(0,P.hD)(d.column)}.`;case"no-member":return`${r} has no line with the member ${(0,P.hD)(
d.column)}.`;case"several-columns":return`${r} has several columns named ${(0,P.hD)(d.column)}.`;case"repeated-columns":return`${r} has several columns of one name, ${O}`;case"ragged":{const v=d.column===
void 0?O:`and none under ${(0,P.hD)(d.column)}.`;return`${r} has ${(0,P.hS)(d.cells,"cell")} in row ${(0,P.zD)(d.row)} for ${(0,P.hS)(d.columns,"column")}, ${v}`}}}}),25626:(function(N,B,e){"use stric\
t";e.r(B),e.d(B,{run:function(){return r}});var w=e(73024),S=e.n(w),$=e(76760),P=e.n($),R=e(25767),I=e(20689),E=e(48039),y=e(93957),O=e(44707),m=e(32682),f=e(67772),i=e(26192);const l="No default bran\
ch was found (origin/HEAD, main or master), so this is an audit. Give --base to compare with a branch.",r=async(v,h)=>{const g=(0,$.resolve)(h.cwd,v.value("repo")??".");if(!(0,w.existsSync)(g))throw new y.
z(`There is no folder ${(0,m.hD)(g)}. Give --repo the path of a repository.`);const s={base:v.value("base"),head:v.value("head")},M=await(0,E.h)(g);if(!M&&(s.base??s.head)!==void 0)throw new y.z(`${(0,m.
hD)(g)} is not in a git repository, so it has no revisions. Give --repo the path of one.`);try{const u=M?await M.revisions(s):{head:(0,I.D)(g),base:null,target:null,history:null},n={scan:await d(v.values(
"scan"),u,{repository:M,dir:g},h.cwd)},T={files:v.values("files"),failOn:(0,i.t)(v),now:h.now,proposal:n},C=(0,O.Dm)(u),j=await(0,R.T)(C,T);return u.lacksDefaultBranch&&j.notes.push(l),await(0,i.Z)(j,
{root:M?.root??g,revisions:C},v,h)}finally{await M?.close()}};async function d(v,{head:h,target:g},{repository:s,dir:M},u){const[n]=v;if(n===void 0)return;const T=s?.root??M,C=(0,$.relative)(T,(0,w.realpathSync)(
M)).replaceAll($.sep,"/");return{name:(0,$.basename)(n),logs:v.map(j=>()=>(0,f.V)(j,u)),checkout:{root:T,folder:s?C:""},commit:(await s?.headCommit())?.commit??null,code:s?.workTree??h,target:g}}}),61920:(function(N,B,e){
"use strict";e.d(B,{R5:function(){return l},VT:function(){return d},hB:function(){return i},uE:function(){return r},zh:function(){return s}});var w=e(73024),S=e.n(w),$=e(51455),P=e.n($),R=e(76760),I=e.
n(R),E=e(93957),y=e(16738),O=e(32682),m=e(47446);const f=1e3;function i(M,u){return(0,R.join)((0,R.dirname)(u.launcher),M)}function l(M,u){const n=(0,R.resolve)(u,M);try{return(0,w.statSync)(n).size>y.
g?{unreadable:"too-large"}:{bytes:(0,w.readFileSync)(n)}}catch(T){const{code:C}=T;throw C==="ENOENT"||C==="ENOTDIR"?d(M,u):C==="EISDIR"?r(M):new E.z(`Cannot read ${(0,O.hD)(M)}: ${(0,E.b)(T)}`)}}function r(M){
return new E.z(`${(0,O.hD)(M)} is a folder; expected a file. Name the files in it.`)}function d(M,u){const n=(v(M,u)??h((0,R.basename)(M),u))?.replaceAll(R.sep,"/");return new E.z(`There is no file ${(0,O.
hD)(M)}.${n&&n!==M?` Did you mean ${(0,O.hD)(n)}?`:""}`)}function v(M,u){const n=(0,R.dirname)(M);if(n===M)return M;const T=v(n,u),C=(0,R.basename)(M);if(T===null)return null;const j=[".","..",...g((0,R.
resolve)(u,T)).map(D=>D.name)],a=(j.includes(C)?C:new m.Suggester().nearest(C,j))??j.find(D=>D.startsWith(`${C}.`));return a===void 0?null:(0,R.join)(T,a)}function h(M,u){const n=["."];for(const T of n)
for(const C of g((0,R.resolve)(u,T))){if(C.isFile()&&C.name===M)return(0,R.join)(T,M);C.isDirectory()&&C.name!==".git"&&C.name!=="node_modules"&&n.length<f&&n.push((0,R.join)(T,C.name))}return null}function g(M){
try{return(0,w.readdirSync)(M,{withFileTypes:!0})}catch{return[]}}async function s(M,u,n){const T=(0,R.resolve)(n,M);try{(0,w.mkdirSync)((0,R.dirname)(T),{recursive:!0}),await(0,$.writeFile)(T,u)}catch(C){
const j=C.code==="EISDIR";throw new E.z(`Cannot write ${(0,O.hD)(M)}: ${j?"it is a folder. Name a file.":(0,E.b)(C)}`)}}}),67772:(function(N,B,e){"use strict";e.d(B,{V:function(){return O}});var w=e(73024),
S=e.n(w),$=e(76760),P=e.n($),R=e(98803),I=e(93957),E=e(32682),y=e(61920);function O(m,f){if(/^(?:-$|\s*\{)/.test(m)&&!(0,w.existsSync)((0,$.resolve)(f,m)))throw new I.z(`There is no file ${(0,E.hD)(m)}\
. Put the JSON in a file, or pipe it in and name /dev/stdin.`);const i=(0,y.R5)(m,f);return{path:m,..."bytes"in i?(0,R.qF)(i.bytes):{problems:[R.PH]}}}}),19966:(function(N,B,e){"use strict";e.r(B),e.d(
B,{main:function(){return t}});var w=e(73024),S=e(96098),$=e(93957),P=e(32682),R=e(56604),I=e(51030);const E={format:{value:"FORMAT",choices:["text","json"],help:"How to write the result. Default: tex\
t."}},y=a=>({...I.Y[a],load:async()=>({run:(await Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,35199))).decisionCommand(
a)})}),O={accept:{...y("accept"),options:{statement:{value:"TEXT",verbatim:!0,help:"New words for the one claim that rests on the ID."},verdicts:{value:"FILE",help:"Record a model's answer to `prompt \
review`. `-` reads standard input."},...I.Y.accept.options}},drop:{operands:"KEY\u2026",takes:[1,1/0],summary:"Take an evidence row or an entity out of its package, with the rows that cannot stand wit\
hout it.",options:{"dry-run":I.y},load:()=>Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,71111))},dismiss:y("di\
smiss"),resolve:y("resolve"),prompt:{operands:"package|update|findings|review [FILE]",takes:[1,2],summary:"Print the instruction for a coding agent to write or update a package or to write findings, o\
r for a model to judge the statements in doubt.",options:{format:{...E.format,help:"For `review`: how to write it. Default: text."}},load:()=>Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),
e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,13766))},refresh:{operands:"FILE\u2026",takes:[1,1/0],summary:"Bring a document up to date: hashes, ids, lines, its lock an\
d its reviews. Exit 1 while anything is stale or affected.",options:{"dry-run":I.y},load:()=>Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),
e.e(217)]).then(e.bind(e,9083))},show:{operands:"FILE [ID]",takes:[1,2],summary:"Print each finding or claim with the text that it cites. Long excerpts are cut, unless an ID is given.",options:{format:{
value:"FORMAT",choices:["text","json","markdown"],help:"How to write the result. Markdown is a page for people, with diagrams and no code. Default: text."},"link-base":{value:"PREFIX",help:"Put before\
 each link of the page, which starts at the repository's root: `../` for a page in docs/."},"as-written":{help:"Leave out of the page what changes with the code: line numbers, doubts and the age of th\
e scan."}},load:()=>Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,12956))},impact:{operands:"[PATH[:LINE|#SYMBO\
L]\u2026]",takes:[0,1/0],summary:"List the entities, claims and findings that rest on lines, symbols, files or folders. Default: the files that this change touches.",options:E,load:()=>Promise.all([e.
e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,90792))},history:{operands:"FILE IDENTITY|KEY",takes:[2,2],summary:"Follow one i\
tem, or the claim that rests on an evidence key, through the commits that changed its document.",options:E,load:()=>Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(254),e.e(880),e.e(713),
e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,67349))},score:{operands:"KEY CANDIDATE",takes:[2,2],summary:"Print the precision and recall of findings against an answer key.",options:E,load:()=>Promise.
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
e(664).then(e.bind(e,27469))}},i=()=>Promise.all([e.e(220),e.e(782),e.e(987),e.e(928),e.e(254),e.e(941),e.e(872),e.e(146)]).then(e.bind(e,47405)),r={...f,...O,...{init:{operands:"",takes:[0,0],summary:"\
Write the workflow file, and say what to do next. Overwrites nothing.",options:{action:{value:"OWNER/REPO@REF",help:"The workflow's `uses:`. Default: OWNER/evidence-check@v2."},agents:{help:"Also add \
a short section to AGENTS.md, on keeping the statements true."},commands:{help:"Also write the workflow that carries out `/evidence` comments."}},load:()=>Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),
e.e(928),e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,87189))},register:{operands:"",takes:[0,0],summary:"Create the GitHub App through a browser, and save its secrets \
for `serve`.",options:{url:{value:"WEBHOOK_URL",required:!0,help:"Where GitHub can reach the bot, such as https://bot.example.com."},org:{value:"NAME",help:"The organization that owns the App. Default\
: your own account."},output:{value:"FILE",help:"A new file for the secrets. Default: evidence-check.env."}},load:async()=>({run:(await i()).register})},serve:{operands:"",takes:[0,0],summary:"Run the\
 GitHub App. Needs APP_ID, PRIVATE_KEY or PRIVATE_KEY_PATH, and WEBHOOK_SECRET.",options:{"catch-up":{help:"At start, check the open pull requests that were missed. Without REDIS_URL it always does."}},
load:async()=>({run:(await i()).serve})}}};function d(a){const D=Object.hasOwn(r,a)?r[a]:void 0;if(D)return D;const A=(0,S.N)(a,[...Object.keys(r),"help","--help","--version"]);if(!A&&a.startsWith("-"))
throw new $.z(`The command comes before ${(0,P.hD)(a)}: evidence-check COMMAND [flags].`);const b=A?`Did you mean "${A}"?`:`The commands are ${(0,P.KE)(Object.keys(r),"and",30)}.`;throw new $.z(`There\
 is no command ${(0,P.hD)(a)}. ${b}`)}var v=e(61920),h=e(75866),g=e(62275);const s="Exit 0: passed. 1: failed. 2: could not run, with one line on stderr.";function M(){const a=Object.entries(r).map(([
D,{summary:A}])=>[D,A]);return`Warns when a change may have made a written statement about the code false. Start with \`evidence-check check\`.

Usage: evidence-check COMMAND [flags]

${(0,g.gu)((0,g.b6)(a)).join(`
`)}

\`evidence-check COMMAND --help\` describes one command; \`--version\` prints the version.
${s}
`}function u(a,D){const A=Object.entries(D.options).map(([x,o])=>`  ${(0,h.i)(x,o)}
      ${o.help}
`);return[`${D.summary}
`,`Usage: ${(0,h.F)(a,D)}
`,A.join(""),`${s}
`].filter(Boolean).join(`
`)}const n=["--help","-h"];async function T(a,D){try{return await C(a,D)}catch(A){const b=A instanceof $.z?A.message:`An unexpected error stopped the run: ${(0,$.b)(A)}`;return D.progress(""),D.warn(`\
evidence-check: ${(0,R.wh)((0,P.Hk)(b,2e3))}
`),2}}async function C([a,...D],A){if(a===void 0)throw new $.z("Name a command, such as `check`. `evidence-check --help` lists them.");if(a==="--version"||a==="-v")return A.print(`${JSON.parse((0,w.readFileSync)(
(0,v.hB)("package.json",A),"utf8")).version}
`),0;if(a==="help"||n.includes(a))return A.print(D[0]===void 0?M():u(D[0],d(D[0]))),0;const b=d(a);if((D.includes("--")?D.slice(0,D.indexOf("--")):D).some(p=>n.includes(p)))return A.print(u(a,b)),0;const o=(0,S.
W)(a,b,D);return(await b.load()).run(o,A)}const j="\r\x1B[K";async function t(a){const{stdout:D,env:A}=process;D.on("error",x=>{x.code!=="EPIPE"&&(process.stderr.write(`evidence-check: cannot write th\
e result: ${x.message}
`),process.exit(2))});const b={get cwd(){return process.cwd()},env:A,launcher:a,now:new Date,colour:D.isTTY===!0&&!A.NO_COLOR&&A.TERM!=="dumb",columns:D.isTTY?D.columns||80:null,input:async()=>Buffer.
concat(await process.stdin.toArray()),print:x=>D.write(x),warn:x=>process.stderr.write(x),progress(x){const{stderr:o}=process;o.isTTY&&o.write(j+x.slice(0,(o.columns||80)-1))}};process.exitCode=await T(
process.argv.slice(2),b)}}),26192:(function(N,B,e){"use strict";e.d(B,{Z:function(){return E},t:function(){return I}});var w=e(76760),S=e.n(w),$=e(44707),P=e(96599),R=e(61920);function I(m){return m.value(
"fail-on")}async function E(m,f,i,l){const r=i.value("output")==="-"?void 0:i.value("output");if(r){const v=[...i.operands,...i.values("scan")].map(g=>(0,w.resolve)(l.cwd,g)),h={option:"--output",path:r,
file:(0,w.resolve)(l.cwd,r)};await(0,$.Zl)(h,{...f,named:v,documents:m.documents})}const d=await y(m,i.value("format"),r?{colour:!1,columns:null}:l);if(r)await(0,R.zh)(r,d,l.cwd);else for(const v of d)
l.print(v),await new Promise(h=>process.nextTick(h));return m.conclusion==="success"?0:1}async function y(m,f="text",i){if(f==="json")return(0,P.l)(m);const l=await O(m,f,i);return[l.endsWith(`
`)?l:`${l}
`]}async function O(m,f,i){if(f==="sarif")return(await Promise.all([e.e(941),e.e(375)]).then(e.bind(e,62534))).renderSarif(m);if(f==="markdown")return(await Promise.all([e.e(941),e.e(375)]).then(e.bind(
e,43941))).renderMarkdown(m,{graph:!0});const{renderText:l}=await Promise.resolve().then(e.bind(e,37865)),{colour:r,columns:d}=i;if(d===null)return l(m,{colour:r});const{wrap:v}=await Promise.all([e.e(
941),e.e(375)]).then(e.bind(e,72934));return l(m,{colour:r,wrap:(h,g)=>v(h,d-g)})}}),62634:(function(N,B,e){"use strict";e.d(B,{$z:function(){return $},RG:function(){return P},a0:function(){return S}});
const w=16383;function S(R){return typeof R!="string"||R.length<=w?R:BigInt(`0x${process.getBuiltinModule("node:crypto").hash("sha256",Buffer.from(R,"utf16le"))}`)}function $(R,I){const E=new Map;for(const y of R){
const O=I(y);if(O==null)continue;const m=E.get(O);m?m.push(y):E.set(O,[y])}return E}function P(R,I){const E=new Map,y=[];return R.forEach((O,m)=>{const f=I(O);if(f===void 0)return;const i=E.get(S(f));
i===void 0?E.set(S(f),m):y.push({item:O,key:f,index:m,first:i})}),y}}),56916:(function(N,B,e){"use strict";e.d(B,{HK:function(){return S},Oo:function(){return P},cv:function(){return $},kY:function(){
return w}});function w(R,I,E){const y=R.get(I);if(y!==void 0||R.has(I))return y;const O=E(I);return R.set(I,O),O}function S(R){const I=new Map;return E=>w(I,E,R)}function $(R){const I=new WeakMap;return E=>w(
I,E,R)}function P(R){let I;return()=>(I??={value:R()},I.value)}}),2612:(function(N,B,e){"use strict";e.d(B,{c:function(){return w}});async function w(S){const $=await Promise.all(S.filter(R=>R instanceof
Promise));let P=0;return S.map(R=>R instanceof Promise?$[P++]:R)}}),42532:(function(N,B,e){"use strict";e.d(B,{Y:function(){return w},g:function(){return S}});const w=$=>$.end-$.start,S=($,P)=>$.start<=
P.start&&P.end<=$.end}),81651:(function(N,B,e){"use strict";e.d(B,{B:function(){return S},v:function(){return w}});function w($,P){let R=0,I=$;for(;R<I;){const E=R+I>>>1;P(E)?I=E:R=E+1}return R}function S($,P){
return w($.length,R=>($[R]??P)>=P)}}),61286:(function(N,B,e){"use strict";e.d(B,{c:function(){return E},d:function(){return P}});var w=e(95781),S=e(54876),$=e(31980);function*P(y,O=()=>!0,m=0){const f=O(
y,m)?R(y):null;if(f)for(const i of f)yield*P(i,O,m+1);else(0,w.V)(y.before,y.after)||(yield y)}function R({field:y,before:O,after:m}){if((0,$.Gv)(O)&&(0,$.Gv)(m))return[...new Set([...Object.keys(O),...Object.
keys(m)])].sort().map(r=>({field:`${y}.${r}`,before:(0,S.fK)(O,[r])??null,after:(0,S.fK)(m,[r])??null}));if(!Array.isArray(O)||!Array.isArray(m))return null;const f=O.length===m.length?0:I(O,m),[i,l]=[
O.slice(0,O.length-f),m.slice(0,m.length-f)];return Array.from({length:Math.max(i.length,l.length)},(r,d)=>({field:`${y}[${d}]`,before:i[d]??null,after:l[d]??null}))}function I(y,O){let m=0;for(;m<Math.
min(y.length,O.length)&&(0,w.V)(y.at(-1-m),O.at(-1-m));)m++;return m}function E(y,O,m,f){let i=0;for(;i<y.length&&y[i]===O[i];)i++;if(i<=m)return[y,O];const l=y.indexOf(" ",i-f),r=l!==-1&&l<i?l+1:i-f,
d=v=>`\u2026${v.slice(r).replace(/^[\udc00-\udfff]/,"")}`;return[d(y),d(O)]}}),15141:(function(N,B,e){"use strict";e.d(B,{p:function(){return S}});var w=e(95781);function S($,P){const R=(I,E)=>Object.
hasOwn(I,E)?I[E]??null:null;return[...new Set([...Object.keys($),...Object.keys(P)])].filter(I=>!(0,w.V)(R($,I),R(P,I))).sort().map(I=>({field:I,before:R($,I),after:R(P,I)}))}}),83115:(function(N,B,e){
"use strict";e.d(B,{s:function(){return S}});var w=e(62634);function S(R,I,E){const y={pairs:[],onlyBase:[...R],onlyHead:[...I]};for(const O of E){if(y.onlyBase.length===0||y.onlyHead.length===0)break;
P(y,O)}return y}const $=-1;function P(R,I){const{onlyBase:E,onlyHead:y}=R,O=new Map,m=new Int32Array(E.length);for(let r=E.length-1;r>=0;r--){const d=(0,w.a0)(I.key(E[r]));d!=null&&(m[r]=O.get(d)??$,O.
set(d,r))}if(O.size===0)return;const f=new Uint32Array(E.length),i=y.map(r=>{const d=(0,w.a0)(I.key(r)),v=O.get(d)??$;return v===$||m[v]!==$&&!I.repeats?$:(I.repeats&&O.set(d,m[v]??$),f[v]=(f[v]??0)+1,
v)}),l=new Uint8Array(E.length);R.onlyHead=y.filter((r,d)=>{const v=i[d]??$;return v===$||f[v]!==1||I.allows?.(E[v],r)===!1?!0:(R.pairs.push({base:E[v],head:r,by:I.name}),l[v]=1,!1)}),R.onlyBase=E.filter(
(r,d)=>l[d]===0)}}),21845:(function(N,B,e){"use strict";e.d(B,{AM:function(){return O},Kt:function(){return E},hy:function(){return m}});var w=e(45255),S=e(89066),$=e(98803),P=e(31980),R=e(32682),I=e(
40952);async function E(f,i){const{lock:l}=await(0,w.M)(I.F6.documentOf(f),i);if(!l)return(0,I.DT)(f);const r="value"in l?l.value.scanned:null;return r?.scan_job_id===f.data.document.scan_job_id?r.revision:
(await y(f,i))?.revision??(0,I.DT)(f)}async function y(f,{history:i,tree:l}){const r=(0,S.x4)(i,l,f.path);let d=null;for(let v=0,h=await r(0);h;h=await r(++v)){const g=await h.tree.read(h.path),s="byt\
es"in g&&(0,$.qF)(g.bytes),{scan_job_id:M,source:u}=s&&"json"in s&&(0,P.Gv)(s.json.value)?s.json.value:{},n=(0,P.Gv)(u)&&String(u.revision).toLowerCase();if(M!==f.data.document.scan_job_id||!n||!/^[\da-f]{7,64}$/.
test(n))break;d={...h,revision:n}}return d}async function O(f,i){const l=await E(f,i);return{revision:l,tree:await i.history?.commit(l)??(await y(f,i))?.tree??null}}async function m(f,i){const{history:l}=i,
r=l&&(i.tree.commit??(await l.parent(i.tree))?.commit);if(!r)return null;const{revision:d,tree:v}=await O(f,i),h=v?.commit,g=h&&!(l.isShallowEdge(h)&&!h.startsWith(d))?await l.countCommits(h,r):null,s=d.
slice(0,12),M=g===null?`The scan is of commit ${s}. How long ago that was is not known, since some history is missing here.`:h?.startsWith(d)?`The code was scanned ${(0,R.hS)(g,"commit")} ago, at ${s}\
.`:`The scan was committed ${(0,R.hS)(g,"commit")} ago. It is of commit ${s}, which is not in this repository.`;return{revision:d,commits_ago:g,sentence:M}}}),81633:(function(N,B,e){"use strict";e.d(B,
{i:function(){return j},v:function(){return t}});var w=e(11969),S=e(31980),$=e(34428),P=e(32682),R=e(40952),I=e(8758),E=e(21400),y=e(54318),O=e(21845),m=e(7757);const f=/\.(?:py|[cm]?[jt]sx?|vue|svelte|astro|go|rs|java|kts?|scala|groovy|clj[cs]?|cs|fs|vb|[ch](?:c|h|pp|xx)?|cu|mm?|swift|dart|rb|php|p[lm]|lua|r|jl|exs?|erl|hs|ml|elm|zig|nim|sol|sh|bash|ps1|sql|tf)$/i,
i=/(?:^|\/)(?:(?:[\w.]+[._-])?tests?|__tests__|__mocks__|specs?|e2e|cypress|testdata|fixtures|testing)\//i,l=/(?:^|\/)(?:test[_-][^/]*|tests?\.\w+|conftest\.py)$|[._-](?:tests?|spec|cy)\.\w+$|[a-z\d](?:Tests?|IT)\.\w+$/,
r=/(?:^|\/)(?:_*generated_*|gen|dist|vendor|third_party|node_modules)\/|^(?:build|out|target)\//i,d=/[._](?:min|bundle|pb|pb2(?:_grpc)?|pb\.gw|g|gen|generated|[Dd]esigner|freezed)\.\w+$|(?:^|\/)zz_generated/,
v=/@generated\b|\bauto-?generated\b|\bdo not edit\b|^\W*(?:code |this file (?:is|was) )?(?:automatically )?generated (?:by|from|with)\b/im,h=10,g=1e3,s=D=>f.test(D)&&![i,l,r,d].some(A=>A.test(D));async function M(D,A){
if(D.length===0)return[];const b=await u(A),x=D.filter(p=>!b(p)),o=await Promise.all(x.slice(0,g).map(p=>(0,m.q)(A,p)));return x.filter((p,c)=>{const U=o[c];return!U||"text"in U&&/\S/.test(U.text)&&!v.
test(U.lines(0,h).slice(0,2e3))})}async function u(D){const A=await(0,m.q)(D,".gitattributes"),b="text"in A?[...A.text.matchAll(/^([^\s#]\S*)\s(?:.*\s)?([-!]?)linguist-(?:generated|vendored)(=false)?/gm)]:
[];if(b.length===0)return()=>!1;const{default:x}=await e.e(865).then(e.t.bind(e,70298,23)),o=x({ignorecase:!1,allowRelativePaths:!0}).add(b.map(([,p,c,U])=>`${c||U?"!":""}${p}`));return p=>o.ignores(p)}
const n=10,T={message:6e3,note:1800};function C(D){const{scope:A,status:b,excluded:x=null}=(0,S.Gv)(D)?D:{};return[A,b].every(E.l)&&(x===null||Array.isArray(x)&&x.every(E.l))}async function j(D,{entries:A},b,x){
const{tree:o,history:p}=b,c=D.data.document.coverage;if(!Array.isArray(c)||!c.every(C))return[];if(!c.some(({status:q})=>(0,y.c5)(q)==="COMPLETE"))return[];const U=x??(await(0,O.AM)(D,b)).tree;if(!U)return[];
const W=(await o.paths()).filter(q=>s(q)&&U.kind(q)==="missing");if(W.length===0)return[];const _=await I.x.of(c),L=new Set(A.flatMap(({citation:q,status:Q})=>[q.target.path,(0,w.ee)(Q)?.path])),k=W.filter(
q=>{const Q=(0,R.C0)(D,q);return Q!==null&&_.isComplete(Q)&&!L.has(q)&&!L.has((0,$.yS)(q))});if(k.length===0)return[];const H=(await U.paths()).filter(q=>o.kind(q)==="missing"),X=new Set((await p?.renames(
U,o,H))?.moved.values());return M(k.filter(q=>!X.has(q)),o)}async function t(D,A,b,x){const o=(await j(D,A,b,x)).map(k=>(0,P.hD)(k,500));if(o.length===0)return{problems:[],notes:[]};const p=(0,P.hS)(o.
length,"source file"),c=x?`This change adds ${p}`:`Since the scan, the repository has gained ${p}`,[U=[],...W]=x?[o.slice(0,n)]:a(o),_=`${(0,P.KE)(o,"and",U.length)}${W.length>0?" in the notes":""}`;return{
problems:[{rule:"package/undescribed",message:`${c} that the package does not describe, in a scope that it calls COMPLETE: ${_}. Give \`evidence-check prompt update ${(0,P.r7)(D.path)}\` to a coding ag\
ent, or lower the scope's status.`,pointer:"/coverage",inherited:!1}],notes:W.map(k=>`Not described either: ${k.join(", ")}.`)}}function a(D){const A=[[]];let b=T.message;for(const x of D)x.length>b&&
(A.push([]),b=T.note),A.at(-1)?.push(x),b-=`${x}, `.length;return A}}),40952:(function(N,B,e){"use strict";e.d(B,{C0:function(){return h},DT:function(){return j},F6:function(){return t},LO:function(){
return O},SH:function(){return v},Yr:function(){return i},dW:function(){return M},t5:function(){return d},yk:function(){return s}});var w=e(56916),S=e(98803),$=e(31980),P=e(34428),R=e(65558),I=e(5494),
E=e(54318),y=e(2342);const O=a=>a.row,m=(0,w.cv)(a=>{const D=(0,I.RO)(a.data,"evidence").flatMap(A=>l(a,A)??[]);for(const A of a.data.keyed){const b=v(a,(0,E.Eb)(A.value.repository_path));b!==null&&D.
push({row:A,id:null,pointer:`${(0,I.rq)(A)}/repository_path`,target:{kind:"path",path:b},written:A.path??"",defines:A.collection==="entities"&&A.qualifiedName||void 0})}return D});function f({start_line:a,
end_line:D}){const A=a??D;return A==null?null:{start:A,end:D??A}}function i(a){const[D,A,b]=[(0,E.tp)(a.path),f(a),(0,E.Eb)(a.symbol)];return A===null&&b!==null?`${D}#${b}`:(0,P.Gy)(D,A)}function l(a,D){
const[A,b]=[v(a,D.value.path),f(D.value)];return A===null||b!==null&&b.end<b.start?null:{row:D,id:D.value.key,pointer:(0,I.rq)(D),target:b?{kind:"code",path:A,start_line:b.start,end_line:b.end}:{kind:"\
path",path:A},written:i(D.value),symbol:(0,E.Eb)(D.value.symbol)??void 0}}const r=(0,w.cv)(a=>new Map(m(a).flatMap(D=>D.id===null?[]:[[D.id,D]])));function d(a,D){return D.flatMap(A=>r(a).get(A)??[])}
function v({root:a},D){return D===null||(0,P.TE)(D)!==null?null:(0,P.o1)(a,D)}function h({root:a},D){return D===a?".":a===""?D:D.startsWith(`${a}/`)?D.slice(a.length+1):null}const g=(0,w.cv)(a=>{const A=[
"claims",...I._x.filter(x=>x!=="claims")].flatMap(x=>(0,I.RO)(a,x)),b=new Map;for(const x of A.concat(a.keyed.flatMap(I.CF)))for(const o of(0,I.vD)(x)){const p=(0,w.kY)(b,o,()=>[]);p.at(-1)!==x&&p.push(
x)}return b});function s({data:a},D){return D.id===null?[O(D)]:g(a).get(D.id)??[]}function M(a,D){const A=s(a,D);return A.length>0?A:[O(D)]}function u(a){const D=(0,S.qF)(a),A="json"in D?D.json.value:
null;if(!(0,$.Gv)(A))return null;const b=c=>[A[c]??[]].flat().filter($.Gv),x=b("evidence").flatMap(c=>typeof c.path=="string"&&typeof(c.symbol??"")=="string"?[{id:String(c.key),written:i(c)}]:[]),o=I.
eb.flatMap(b).flatMap(({repository_path:c})=>typeof c=="string"?[{id:null,written:(0,E.tp)(c)}]:[]),p=(0,$.Gv)(A.source)?A.source.revision:null;return{revision:typeof p=="string"?p.toLowerCase():null,
rows:x.concat(o)}}function n(a,D){const A=O(D);if(A.collection!=="evidence")return[A.externalId,A.qualifiedName,`${A.collection}\0${A.value.name}`];const b=s(a,D).map(x=>(0,R.Vb)(a.data,x));return[D.symbol===
void 0?null:`${D.target.path}\0${D.symbol}`,b.join("\0")||null,`${D.id}\0${A.value.summary}`]}const T={changes:{reformatted:{rule:"citation/reformatted"},"minor-edit":{rule:"citation/minor-edit"},"con\
text-changed":{rule:"citation/context-changed"},affected:{rule:"citation/affected"},stale:{rule:"citation/stale"}},minorEdits:["types","rename","logging","versions"],takesLock:!0},C=(0,w.cv)(a=>({path:a.
path,root:a.root,revision:j(a),rules:T,citations:m(a),statementsOn:D=>M(a,D).flatMap(A=>(0,y.G)(a.data,A).map(({text:b})=>b)),keysOf:D=>n(a,D),citedIn:u})),j=({data:a})=>a.document.source.revision.toLowerCase(),
t={documentOf:C,documentsOn:(0,w.cv)(async a=>(await a.documents(I.Hy)).map(C))}}),8758:(function(N,B,e){"use strict";e.d(B,{x:function(){return O}});var w=e(56916),S=e(34428),$=e(54318);const P=/[*?[{]/,
R=4096,I=1e3,E=2e7,y="";class O{#e=new Map;#t=new Set;#n=new Map;#s=0;#i=new Map;isTotal=!0;static async of(i){const l=new O;for(const{scope:r,status:d,excluded:v}of i){const h=(0,S._L)(r),g=(0,$.c5)(
d)==="COMPLETE";l.isTotal&&=g,l.#e.set(h,g&&l.#e.get(h)!==!1);for(const s of v??[])await l.exclude((0,S._L)(s),h)}return l}isComplete(i){return(0,w.kY)(this.#i,i,()=>this.examine((0,S._L)(i)))}async exclude(i,l){
const d=((0,S.UO)(i,l)?i:(0,S._L)(`${l}/${i}`)).replace(/(?:^|\/)\*\*$/,"");this.#t.add(d);const v=l===""?d:d.slice(l.length+1);if(!P.test(v))return;const h=(0,S.yS)(d.slice(0,d.length-v.length+v.search(
P))),g=await m(v,!i.includes("/"));if(g===null){this.#t.add(h);return}const s=n=>n.length>l.length&&g.match(`${l===""?n:n.slice(l.length+1)}/`),M=(0,w.kY)(this.#n,h,()=>new Map),u=g.set.map(n=>n.findLast(
T=>typeof T=="string")??y);for(const n of new Set(u))(0,w.kY)(M,n,()=>[]).push(s)}examine(i){const l=[i];for(let h=i;h!=="";l.push(h))h=(0,S.yS)(h);const r=l.find(h=>this.#e.has(h));if(r===void 0||!this.#e.
get(r))return!1;const d=l.flatMap(h=>this.#n.get(h)??[]);if(d.length>0&&(i.length>R||this.#s>E))return!1;const v=d.flatMap(h=>[y,...i.split("/")].flatMap(g=>h.get(g)??[]));return this.#s+=v.length*l.length,
!l.some(h=>this.#t.has(h)||v.some(g=>g(h)))}}async function m(f,i){if(f.length>R)return null;const{Minimatch:l}=await e.e(248).then(e.bind(e,90100));try{const r={dot:!0,nonegate:!0,nocomment:!0,platform:"\
linux"};return new l(f,{...r,matchBase:i,braceExpandMax:I})}catch{return null}}}),44981:(function(N,B,e){"use strict";e.d(B,{E0:function(){return d},Pf:function(){return y},SH:function(){return h},nI:function(){
return v},tM:function(){return g},x0:function(){return I}});var w=e(15141),S=e(5247),$=e(95781),P=e(31980),R=e(54318);const I=["authentication","authorization","timeout","retry","idempotency"],E=new Set(
["description","purpose","note","why_it_matters"]);function y(M,u){const n=T=>T==null?null:u(T);switch(M.collection){case"entities":return{...O(M),type:(0,R.c5)(M.value.type),description:M.value.description};case"\
interfaces":{const{purpose:T,provider:C,consumers:j,protocol:t}=M.value,a=r([...new Set(j)].map(u));return{...O(M),purpose:T,provider:n(C),consumers:a,protocol:l(t)}}case"operations":return m(M.value);case"\
data_objects":return{...O(M),description:M.value.description};case"representations":{const{data_object:T,holder:C,format:j,fields:t}=M.value,a={data_object:n(T),holder:n(C)},D=t?.map(({name:A,type:b,description:x})=>i(
{name:A,type:b,description:x}));return{...O(M),...a,format:l(j),fields:r(D)}}case"structure":return{parent:n(M.value.parent)};case"relations":return{description:(0,R.Eb)(M.value.description)};case"dat\
a_flows":return{interface:n(M.value.interface),description:(0,R.Eb)(M.value.description)};case"mappings":{const T=M.value.fields?.map(({from:C,to:j,description:t})=>i({from:C,to:j,description:t}));return{
description:M.value.description,fields:r(T)}}case"claims":return{statement:M.value.statement,perspective:(0,R.c5)(M.value.perspective)};case"unknowns":{const{question:T,why_it_matters:C,priority:j}=M.
value;return{question:T,why_it_matters:C,priority:(0,R.c5)(j)}}case"coverage":{const T=r([...new Set(M.value.excluded?.map(R.tp))]);return{status:(0,R.c5)(M.value.status),excluded:T,note:(0,R.Eb)(M.value.
note)}}default:return{}}}function O({value:M}){const u=(0,R.Eb)(M.repository_path);return{name:M.name,repository_path:u&&(0,R.tp)(u),fully_qualified_name:(0,R.Eb)(M.fully_qualified_name),external_id:(0,R.
Eb)(M.external_id)}}function m({description:M,behaviour:u,algorithm:n}){return{description:(0,R.Eb)(M),algorithm:n?{name:n.name,steps:n.steps.map(f)}:null,...Object.fromEntries(I.map(T=>[`behaviour.${T}`,
(0,R.Eb)(u?.[T])]))}}function f({type:M,description:u,condition:n,children:T}){const C=T?.length?{children:T.map(f)}:null;return{type:(0,R.c5)(M),...i({condition:n,description:u}),...C}}function i(M){
return Object.fromEntries(Object.entries(M).flatMap(([u,n])=>n?[[u,n]]:[]))}function l(M){return M?(0,R.c5)(M):null}function r(M=[]){return M.length===0?null:(0,S.uI)(M)}function d(M,u){const[n,T]=[y(
M.row,M.id),y(u.row,u.id)];if((0,$.V)(n,T))return[];const[C,j]=[y(M.row,M.name),y(u.row,u.name)];return(0,w.p)(n,T).map(({field:t})=>({field:t,before:C[t]??null,after:j[t]??null}))}function v({field:M,
before:u,after:n}){return E.has(M)||M==="fields"&&(0,$.V)(s(u),s(n))}function h({field:M}){return M==="statement"||M==="algorithm"||M.startsWith("behaviour.")}function g(M){return h(M)&&M.before!==null&&
M.after!==null}function s(M){return r(Array.isArray(M)?M.filter(P.Gv).map(u=>({...u,description:null})):[])}}),94392:(function(N,B,e){"use strict";e.d(B,{Co:function(){return m},GE:function(){return E},
ZG:function(){return i},c1:function(){return y},rx:function(){return f}});var w=e(38010),S=e(83115),$=e(65558);const P=(l,r)=>l.externalId===null||r.externalId===null||l.externalId===r.externalId,R=(l,r)=>l===
null||r===null?null:`${l}\0${r}`,I=[{name:"external_id",key:l=>l.externalId},{name:"fully_qualified_name",key:l=>l.qualifiedName,allows:(l,r)=>l.path===r.path&&P(l,r)},{name:"fully_qualified_name",key:l=>R(
l.qualifiedName,l.path),allows:P},{name:"fully_qualified_name",key:l=>l.qualifiedName,allows:P},{name:"repository_path",key:l=>R(l.path,l.type),allows:P},{name:"repository_path",key:l=>l.qualifiedName===
null?l.path:null,allows:P},{name:"fully_qualified_name",key:l=>l.qualifiedName===null?null:(0,$.tI)(l)}];function E({base:l,head:r,by:d}){return d==="repository_path"&&l.value.name!==r.value.name&&l.qualifiedName!==
r.qualifiedName}async function y(l,r,d){const v=(0,S.s)(l,r,I);if(d===null)return v;const h=v.pairs.filter(E),g=await Promise.all(h.map(M=>O(M,d))),s=new Set(h.filter((M,u)=>g[u]));return{pairs:s.size===
0?v.pairs:v.pairs.filter(M=>!s.has(M)),onlyBase:v.onlyBase.concat([...s].map(M=>M.base)),onlyHead:v.onlyHead.concat([...s].map(M=>M.head))}}async function O({base:l,head:r},d){const v=(0,w.lastSegment)(
l.qualifiedName??"");return v===null||r.path===null||v===(0,w.lastSegment)(r.qualifiedName??"")?!1:d.hasWord(r.path,v)}function m(l,r){const d=(0,S.s)(l.onlyBase,l.onlyHead,r);return{...d,pairs:l.pairs.
concat(d.pairs)}}async function f(l,r,d){const v=M=>!M.untracked,h=await y(l.filter(v),r.filter(v),d),g={pairs:h.pairs,onlyBase:h.onlyBase.concat(l.filter(M=>M.untracked)),onlyHead:h.onlyHead.concat(r.
filter(M=>M.untracked))};return m(g,[{name:"equal row",key:M=>JSON.stringify([(0,$.tI)(M),M.value.name,M.collection==="entities"&&M.value.description]),repeats:!0}])}function i(l,r){const d=h=>(0,$.tI)(
h)==="",v=h=>`${l(h)}\0${(0,$.tI)(h)}`;return[{name:"name",key:h=>`${v(h)}\0${h.value.name}`},{name:"name",key:h=>`${v(h)}\0${h.value.name}\0${r(h)}`,repeats:!0},{name:"name",key:h=>`${v(h)}\0${h.value.
name}`,repeats:!0},{name:"name",key:h=>`${l(h)}\0${h.value.name}`,allows:(h,g)=>d(h)||d(g)},{name:"name",key:h=>d(h)?null:`${(0,$.tI)(h)}\0${h.value.name}`},{name:"owner",key:h=>l(h)===null?null:v(h)},
{name:"description",key:h=>h.collection==="data_objects"?`${(0,$.tI)(h)}\0${h.value.description}`:null}]}}),73765:(function(N,B,e){"use strict";e.d(B,{F:function(){return q}});var w=e(7757),S=e(48986),
$=e(72336),P=e(64252),R=e(24531),I=e(31679),E=e(87073),y=e(56916),O=e(6303),m=e(40952),f=e(79361),i=e(54318);class l{before;after;forward=new Map;backward=new Map;notSearched=0;#e;#t=(0,y.Oo)(async()=>{
const{before:J,after:Y}=this,K={base:J.side,before:J.doc},[z,{entries:te}]=await Promise.all([(0,R.DL)(m.F6.documentOf(J.doc),{base:J.side,head:Y.side}),(0,P.X)(Y.doc,m.F6,{side:Y.side,change:K})]),ne=new Map(
z.map(({citation:le,atHead:ae})=>[le,ae]));for(const{citation:le,status:ae}of te)ne.set(le,ae);return ne});static async between(J,Y,K){const[z,te]=await Promise.all([(0,f.r)(J,K.base),(0,f.r)(Y,K.head,
K.head.tree)]),ne=new l(z,te),[le,ae]=[r(J.data),r(Y.data)];return await Promise.all([Promise.all(d(le,ae).map(({path:se,others:ue})=>ne.traceForward(se,ue))),Promise.all(d(ae,le).map(({path:se})=>ne.
traceBackward(se)))]),ne}constructor(J,Y){this.before=J,this.after=Y,this.#e=new I.v(Y.side.history)}carried(J){const Y=this.forward.get(J);return Y!=="absent"&&Y?.path||J}async hasWord(J,Y){const K=(0,m.
SH)(this.after.doc,J);if(K===null)return!1;const z=await(0,w.q)(await(0,f.b)(this.after,K),K);return"text"in z&&h(z,Y)}async linesAtHead(J){const Y=(0,m.t5)(this.before.doc,J).filter(({target:z})=>z.kind===
"code"),K=Y.length>0?await this.#t():null;return Y.flatMap(z=>K?.get(z)??[])}async placeAtHead(J){const Y=J.target.kind==="code"?(await this.#t()).get(J):void 0,K=Y&&"cited"in Y?Y.cited:null;return K?
{...J,target:{kind:"code",...K}}:J}async isUnchanged(J,Y){const[K,z]=[(0,m.t5)(this.before.doc,J),(0,m.t5)(this.after.doc,Y)];if(K.length===0||z.length===0)return!1;const te=await this.#t();return(await Promise.
all([...K,...z].map(le=>this.isAsScanned(le,te.get(le))))).every(Boolean)}get headTree(){return this.after.side.tree}async isAsScanned(J,Y){if(!Y||!(0,O.k)(Y)||Y.causes)return!1;const{now:K}=Y,z=await(0,f.
b)(this.before,J.target.path);if(K.kind==="path"){const te=z.kind(K.path)==="missing"?J.target.path:K.path;return this.headTree.kind(K.path)==="file"&&(0,$.Dl)(z,this.headTree,te,K.path)}return(0,O.k)(
await(0,S.e6)({tree:this.headTree,place:K},z,{search:this.#e,isDeep:!1}))}async traceForward(J,Y){const{before:K,after:z,headTree:te}=this,ne=await this.trace(J,K,z,z.snapshot),le=fe=>fe!=="absent"&&Y.
has(fe?.path??""),se=ne==="absent"||le(ne)||z.snapshot===te?null:await this.trace(J,K,z,te),ue=se==="absent"||le(se)?se:ne;ue!==null&&this.forward.set(J,ue)}async traceBackward(J){const Y=await this.trace(
J,this.after,this.before,this.before.snapshot);Y!==null&&this.backward.set(J,Y)}async trace(J,Y,K,z){const te=(0,m.SH)(Y.doc,J);if(te===null)return null;const ne=await(0,f.b)(Y,te);if(ne.kind(te)==="m\
issing")return null;const le=await(0,$.Zl)(te,ne,z,Y.side.history);return le.state==="gone"?"absent":(le.state==="not-searched"&&this.notSearched++,{path:(0,m.C0)(K.doc,le.state==="moved"?le.path:te)})}}
function r({keyed:ee,document:J}){const Y=new Set;for(const{path:z}of ee)z!==null&&Y.add(z);const K=new Set(Y);for(const{path:z}of J.evidence??[])K.add((0,i.tp)(z));return{homes:Y,all:K}}function d(ee,J){
return[...ee.all].filter(K=>!(ee.homes.has(K)?J.homes:J.all).has(K)).map(K=>({path:K,others:J.all.has(K)?J.homes:J.all}))}const v=/[\p{L}\p{N}_$]/u;function h(ee,J){for(const Y of(0,E.T5)(ee,J))if(!v.
test(ee.text.charAt(Y-1)+ee.text.charAt(Y+J.length)))return!0;return!1}var g=e(94392),s=e(83115),M=e(5247),u=e(5494),n=e(44981);function T(ee,J,Y){const{collection:K,index:z,value:te,parent:ne}=ee;return{
collection:K,index:z,value:te,parent:ne,key:Y,side:J}}function C(ee,J){return(0,M.$N)((0,n.Pf)(ee,J.id))}function j(ee,J,Y){const K=le=>`${le.key}\0${C(le,le.side)}`,z=(0,s.s)(ee,J,[{name:Y,key:le=>le.
key}]),te=le=>[...new Map(le.map(ae=>[K(ae),ae])).values()],ne=(0,s.s)(te(z.onlyBase),te(z.onlyHead),[{name:Y,key:K},{name:Y,key:le=>le.key,repeats:!0}]);return{...ne,pairs:z.pairs.concat(ne.pairs)}}function t(ee,J,Y){
const K=ee.sharedIds.length+J.sharedIds.length,z=new Map,te=ae=>(0,y.kY)(z,(0,i.c5)(ae),()=>z.size);function ne(ae){const[se,ue]=(Y==="structure"?["child","child"]:["from","to"]).map(fe=>ae.column(`${Y}\
.${fe}`));return(ae.data.document[Y]??[]).map((fe,Ee)=>{const we={collection:Y,index:Ee,value:fe,key:0,side:ae},Re=(se?.[Ee]??0)*K+(ue?.[Ee]??0),Ae=le(we,ae),je=Ae*K*K+Re;return we.key=Number.isSafeInteger(
je)?je:`${Ae} ${Re}`,we})}function le(ae,se){return ae.collection==="relations"?te(ae.value.type):ae.collection==="structure"?te(ae.value.view):ae.collection==="data_flows"?se.id(ae.value.data_object):
0}return j(ne(ee),ne(J),Y==="structure"?"child":"ends")}function a(ee,J){function Y(K,z){const te=le=>le.data.keyed.filter(ae=>ae.collection==="interfaces"),ne=new Set(te(z).map(le=>z.sharedIdOf(le)));
return te(K).filter(le=>ne.has(K.sharedIdOf(le))).flatMap(u.CF).map(le=>T(le,K,`${K.sharedIdOf(le.parent)}\0${le.value.name}`))}return j(Y(ee,J),Y(J,ee),"name")}function D(ee,J){const Y=K=>(0,u.RO)(K.
data,"coverage").map(z=>T(z,K,(0,i.tp)(z.value.scope)));return j(Y(ee),Y(J),"scope")}function A(ee,J){const Y=K=>(0,u.RO)(K.data,"limitations").map(z=>T(z,K,z.value));return j(Y(ee),Y(J),"wording")}var b=e(
21476),x=e(62634),o=e(65558);const p=200;async function c(ee,J,Y,K){const z=({value:se},ue)=>se.subject==null?u.Rk:ue.id(se.subject),te=se=>z(se,se.side),ne=se=>(0,u.RO)(se.data,Y).map(ue=>T(ue,se,`${z(
ue,se)}\0${(0,o.Vb)(se.data,ue)}`));function le(se){return(0,m.t5)(se.side.doc,(0,u.vD)(se)).map(ue=>{const fe=(0,m.C0)(se.side.doc,ue.target.path)??ue.target.path;return{row:se,citation:ue,file:`${te(
se)}\0${K?.carried(fe)??fe}`}})}let ae=j(ne(ee),ne(J),"wording");return K&&(ae=_(ae,await W(ae,le,K))),ae=_(ae,le),Y==="claims"&&(ae=U(ae,te)),(0,g.Co)(ae,[{name:"subject",key:te}])}function U(ee,J){const Y="\
evidence key",K=ue=>(0,u.vD)(ue).map(fe=>`${J(ue)}\0${fe}`),z=ue=>K(ue).sort().join("\0")||null,te=ue=>z(ue)?.concat((0,o.Vb)(ue.side.data,ue).replace(/\d+/g,"")),ne=(0,g.Co)(ee,[{name:Y,key:te},{name:Y,
key:z}]),[le,ae]=[ne.onlyBase,ne.onlyHead].map(ue=>new Set(ue.flatMap(K))),se=ue=>K(ue).sort().find(fe=>le?.has(fe)&&ae?.has(fe));return(0,g.Co)(ne,[{name:Y,key:se}])}async function W({onlyBase:ee,onlyHead:J},Y,K){
const[z,te]=[ee.flatMap(Y),J.flatMap(Y)],[ne,le]=[z,te].map(fe=>new Set(fe.map(({file:Ee})=>Ee))),ae=z.concat(te).filter(({file:fe})=>ne?.has(fe)&&le?.has(fe)),se=await Promise.all(ae.map(async fe=>({
...fe,citation:await K.placeAtHead(fe.citation)}))),ue=(0,x.$z)(se,({row:fe})=>fe);return fe=>ue.get(fe)??[]}function _(ee,J){function Y(z){const te=J(z).map(({file:ne,citation:le})=>`${ne}\0${le.symbol??
(le.target.kind==="code"?(0,b.v1)(le.target):"")}`);return[...new Set(te)].sort().join("\0")||null}let K=(0,g.Co)(ee,[{name:"evidence",key:Y}]);for(const z of[k,H]){const te=L(K,J,z),ne=new Set(te.values()),
le=ae=>(ne.has(ae)?ae:te.get(ae))?.index;K=(0,g.Co)(K,[{name:"evidence",key:le}])}return K}function L({onlyBase:ee,onlyHead:J},Y,K){const z=new Map;if(ee.length===0)return z;const te=(0,x.$z)(ee.flatMap(
Y),({file:ne})=>ne);for(const ne of J){const le=Y(ne).flatMap(({citation:se,file:ue})=>{const fe=te.get(ue)??[];return fe.length>p?[]:fe.filter(Ee=>K(se,Ee.citation))}),[ae]=le;ae&&le.every(se=>se.row===
ae.row)&&z.set(ne,ae.row)}return z}function k({target:ee},{target:J}){return ee.kind==="code"&&J.kind==="code"&&(0,b.RR)(ee,J)}function H(ee,J){const Y=({target:K,symbol:z})=>K.kind==="path"&&z===void 0;
return k(ee,J)||ee.symbol!==void 0&&ee.symbol===J.symbol||Y(ee)||Y(J)}class X{doc;data;sharedIds;constructor(J,Y){this.doc=J,this.data=J.data,this.sharedIds=new Int32Array(J.data.keyed.length).map((K,z)=>Y+
z)}sharedIdOf(J){return this.sharedIds[J?.id??u.Rk]??u.Rk}id=J=>this.sharedIdOf(this.data.rowWithKey(J));name=J=>this.data.rowWithKey(J)?.value.name??J;column(J){return this.data.columns.get(J)?.map(Y=>this.
sharedIds[Y]??u.Rk)??new Int32Array}}async function q(ee,J,Y){const K=Y&&await l.between(ee,J,Y),z=new X(ee,0),te=new X(J,ee.data.keyed.length),ne={entities:await Q("entities",z,te,K),data_objects:await Q(
"data_objects",z,te,K),interfaces:await Q("interfaces",z,te,K),representations:await Q("representations",z,te,K)},le={operations:a(z,te),structure:t(z,te,"structure"),relations:t(z,te,"relations"),data_flows:t(
z,te,"data_flows"),mappings:t(z,te,"mappings"),claims:await c(z,te,"claims",K),unknowns:await c(z,te,"unknowns",K),coverage:D(z,te),limitations:A(z,te)};return{base:z,head:te,drift:K,keyed:ne,others:le}}
async function Q(ee,J,Y,K){const z=({data:se})=>se.keyed.filter(ue=>ue.collection===ee),te=K===null?z(J):z(J).map(se=>oe(se,K)),ne=se=>Y.data.keyed[se.id]===se?Y:J;function le(se){return se.collection===
"interfaces"?ne(se).id(se.value.provider):se.collection==="representations"?ne(se).id(se.value.data_object):null}const ae=ee==="entities"?await(0,g.rx)(te,z(Y),K):(0,g.Co)(await(0,g.c1)(te,z(Y),K),(0,g.
ZG)(le,se=>C(se,ne(se))));for(const se of ae.pairs)Y.sharedIds[se.head.id]=se.base.id;return ae}function oe(ee,J){const Y=ee.path&&J.carried(ee.path);return Y===ee.path?ee:{...ee,path:Y}}}),65558:(function(N,B,e){
"use strict";e.d(B,{B:function(){return y},M_:function(){return P},UI:function(){return I},Vb:function(){return l},mP:function(){return i},tI:function(){return E},xG:function(){return R}});var w=e(56916),
S=e(32682),$=e(54318);const P={entities:"entity",interfaces:"interface",data_objects:"data object",representations:"representation"},R={...P,claims:"claim",unknowns:"unknown",operations:"operation",relations:"\
relation",data_flows:"data flow",mappings:"mapping"};function I({externalId:r,qualifiedName:d,path:v}){const h=[];return r!==null&&h.push(`external_id:${r}`),d!==null&&h.push(`fully_qualified_name:${d}`),
v!==null&&h.push(`repository_path:${v}`),h}function E(r){return[r.type,...I(r)].join("\0")}function y(r){return`${r.collection}\0${r.type}\0${I(r)[0]??r.value.name}`}const O=2100;function m(r){const d=(0,w.
cv)(v=>(0,S.Hk)(r(v),O));return v=>{const h=r(v);return h.length>O?d(v):h}}const f=m(r=>r.value.name),i=m(r=>I(r)[0]??`name:${r.value.name}`);function l(r,d){const v=h=>{const g=r.rowWithKey(h);return g?
f(g):h};switch(d.collection){case"coverage":return(0,$.tp)(d.value.scope);case"limitations":return d.value;case"structure":return`${v(d.value.child)} in ${v(d.value.parent)}`;case"relations":return`${v(
d.value.from)} ${(0,$.c5)(d.value.type)} ${v(d.value.to)}`;case"data_flows":return`${v(d.value.from)} ${v(d.value.data_object)} ${v(d.value.to)}`;case"mappings":return`${v(d.value.from)} MAPS_TO ${v(d.
value.to)}`;case"evidence":return d.value.key;case"claims":return d.value.statement;case"unknowns":return d.value.question;default:return d.value.name}}}),5494:(function(N,B,e){"use strict";e.d(B,{CF:function(){
return O},Hy:function(){return w},RO:function(){return y},Rk:function(){return P},_x:function(){return E},eb:function(){return S},hT:function(){return $},j7:function(){return f},rq:function(){return m},
tf:function(){return I},vD:function(){return i}});const w={name:"evidence-package"},S=["entities","interfaces","data_objects","representations"],$=["repository_path","fully_qualified_name","external_i\
d"],P=-1,R=r=>({member:r,to:"entities"}),I={structure:[R("parent"),R("child")],relations:[R("from"),R("to")],interfaces:[R("provider"),{...R("consumers"),isList:!0}],representations:[{member:"data_obj\
ect",to:"data_objects"},R("holder")],data_flows:[{member:"data_object",to:"data_objects"},R("from"),R("to"),{member:"interface",to:"interfaces"}],mappings:[{member:"from",to:"representations"},{member:"\
to",to:"representations"}],claims:[{member:"subject",to:null}],unknowns:[{member:"subject",to:null}]},E=[...S,"structure","relations","data_flows","mappings","claims","unknowns"];function y(r,d){return(r.
document[d]??[]).map((h,g)=>({collection:d,index:g,value:h}))}function O(r){return r.collection!=="interfaces"?[]:r.value.operations.map((d,v)=>({collection:"operations",index:v,value:d,parent:r}))}function m(r){
return`${r.parent?m(r.parent):""}/${r.collection}/${r.index}`}function f(r,d){if(d.parent)return[d.parent];const v=d.value;return(I[d.collection]??[]).flatMap(({member:g})=>v[g]??[]).flatMap(g=>r.rowWithKey(
g)??[])}function i(r){if(r.collection==="coverage"||r.collection==="limitations"||r.collection==="evidence")return[];const d=r.value.evidence??[];return r.collection==="operations"?d.concat(l(r.value.
algorithm?.steps)):d}function l(r){return(r??[]).flatMap(d=>(d.evidence??[]).concat(l(d.children)))}}),21400:(function(N,B,e){"use strict";e.d(B,{l:function(){return $},r:function(){return S}});var w=e(
31980);function S(P,R){const I=(0,w.S3)(P);for(let E=0;E<I.length;E++){const y=I[E];(0,w.Gv)(y)&&R(y,E)}}function $(P){return typeof P=="string"&&(P.charCodeAt(0)>32||P.trim()!=="")}}),11010:(function(N,B,e){
"use strict";e.r(B),e.d(B,{reader:function(){return on}});var w=e(40952),S=e(32682),$=e(65558),P=e(5494),R=e(62634),I=e(31980),E=e(54318),y=e(21400);function O(F){const G=[],Z=new Map,V=ge=>Z.get((0,R.
a0)(ge)),ie=new Map,re=new Set,de=[];for(const ge of P.eb)(0,y.r)(F[ge],(Ie,_e)=>{const Ke=m(ge,_e,Ie,G.length);if(G.push(Ke),!(0,y.l)(Ie.key))return;const Fe=V(Ie.key);if(Fe===void 0){Z.set((0,R.a0)(
Ie.key),Ke);return}re.add(Ie.key),de.push(i(Ie.key,(0,P.rq)(Ke),`${Fe.collection}[${Fe.index}]`))});(0,y.r)(F.evidence,({key:ge},Ie)=>{if(!(0,y.l)(ge))return;const _e=ie.get(ge);_e===void 0?ie.set(ge,
Ie):de.push(i(ge,`/evidence/${Ie}`,`evidence[${_e}]`))});const ce=[...P.eb,"evidence"],me=new Map(ce.map(ge=>[ge,f(F,ge)]));return{keys:{keyed:G,rowWithKey:V,evidenceByKey:ie},mistakes:{repeated:re,keyless:me},
problems:de}}function m(F,G,Z,V){const ie=(0,E.Eb)(Z.repository_path);return{collection:F,index:G,value:Z,id:V,type:F==="entities"&&typeof Z.type=="string"?(0,E.c5)(Z.type):"",externalId:(0,E.Eb)(Z.external_id),
qualifiedName:(0,E.Eb)(Z.fully_qualified_name),path:ie===null?null:(0,E.tp)(ie),untracked:!1}}function f(F,G){const Z=F[G];if(!Array.isArray(Z)&&(Z!=null||G==="entities"))return Number.POSITIVE_INFINITY;
let V=0;for(const ie of(0,I.S3)(Z))(!(0,I.Gv)(ie)||!(0,y.l)(ie.key))&&V++;return V}function i(F,G,Z){return{rule:"reference/duplicate",message:`The key ${(0,S.hD)(F)} is already declared by ${Z}; a ke\
y names one row. Give this row another key, or remove it.`,pointer:`${G}/key`}}var l=e(83115),r=e(44981),d=e(53231);const v=`allow permit accept admit approve grant authorize authorise / refuse reject\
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
up / down`,h=/^(?:un|in|im|il|ir|dis|de|non)(?=.{3})/,g=F=>F.replace(/(?<=..)i(?:es|ed)$/,"y").replace(/(?<=..[^s])s$/,"").replace(/(?<=...)(?:ly|ing|(?<!e)ed|e)$/,"").replace(/(?<=..)(.)\1$/,"$1"),s=F=>(F.
toLowerCase().match(/\p{L}+/gu)??[]).map(g),M=v.split(`
`).map(F=>F.split("/").map(s));function u(F,G){return M.some(([V,ie])=>V?.some(re=>F.has(re))&&ie?.some(re=>G.has(re)))||[...G].some(V=>h.test(V)&&F.has(V.replace(h,"")))}function n(F,G){if(F===G)return!1;
const[Z,V]=[new Set(s(F)),new Set(s(G))];return u(Z,V)||u(V,Z)}const T=new Map([..."zero one two three four five six seven eight nine ten eleven twelve".split(" ").map((F,G)=>[F,`${G}`]),..."once twic\
e half double dozen fifteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion".split(" ").map(F=>[F,F])]),C=/^(?:no|not|non|never|none|nobody|nothing|nowhere|neither|nor|cannot|without|\p{L}+n['\u2019]t)$/u,
j=/^(?:only|solely|unless|except)$/,t=String.raw`"[^"]{0,200}"|\x60[^\x60]{0,200}\x60|\u201c[^\u201d]{0,200}\u201d|(?<![\p{L}\p{N}])['\u2018][^'\u2019]{0,200}['\u2019](?![\p{L}\p{N}])`,a=String.raw`(?:(?<![\p{L}\p{N}])-)?\p{N}+(?:[.,]\p{N}+)*`,
D=String.raw`(?:--|[/$@])?[\p{L}_][\p{L}\p{N}_]*(?:(?:['\u2019./]|::)[\p{L}\p{N}_]+)*(?:\(\))?`,A=(0,d.x)(String.raw`(${t})|(${a})|(${D})|[<>=!]=|[<>\u2264\u2265\u2260%\p{Sc}]`,"gu"),b=(0,d.x)(String.raw`[_./:($@\p{N}]|^--|.\p{Lu}`,
"u");function x(F){const G=F.toLowerCase();return C.test(G)?"not":j.test(G)?"only":T.get(G)??(b().test(F)?F:void 0)}function o(F){const G=Array.from(F.matchAll(A()),([Z,V,ie,re])=>V!==void 0?V.slice(1,
-1):ie!==void 0?ie.replace(/,(?=\d{3}(?!\d))/g,""):re===void 0?Z:x(re));return JSON.stringify(G.filter(Z=>Z!==void 0).sort())}function p(F,G){return typeof F=="string"&&typeof G=="string"?o(F)===o(G)&&
!n(F,G):Array.isArray(F)&&Array.isArray(G)?F.length===G.length&&F.every((Z,V)=>p(Z,G[V])):!(0,I.Gv)(F)||!(0,I.Gv)(G)?F===G:Object.keys({...F,...G}).every(Z=>p(F[Z],G[Z]))}const c=10;function U({document:F}){
const Z=(F.interfaces??[]).flatMap(V=>V.operations??[]).flatMap(({algorithm:V,behaviour:ie})=>[V,...r.x0.map(re=>ie?.[re])]);return(F.claims?.length??0)+Z.filter(Boolean).length}async function W(F,{base:G,
drift:Z}){const V=F.flatMap(({fields:re})=>re.filter(r.tM)).length;if(Z===null||V<c||V*2<=U(G.data))return;const ie=F.map(async re=>{const{base:de,head:ce,fields:me,wordingOnly:ge}=re;de===null||ce===
null||ge||me.every(Ie=>(0,r.nI)(Ie)||(0,r.tM)(Ie)&&p(Ie.before,Ie.after))&&(re.wordingOnly=await Z.isUnchanged((0,P.vD)(de),(0,P.vD)(ce)))});await Promise.all(ie)}function _(F){return new Set([...F.filter(
L),...k(F)])}function L({kind:F,base:G,head:Z,fields:V,wordingOnly:ie}){if(ie)return!1;const re=Z===null;if(re&&G?.collection==="operations")return!!(G.value.behaviour??G.value.algorithm);switch((Z??G)?.
collection){case"coverage":return!0;case"claims":return re||F==="changed";case"unknowns":return re||V.some(({field:de})=>de==="priority");default:return V.some(r.SH)}}function k(F){const G=de=>F.flatMap(
ce=>{const me=ce[de];return me?.collection==="limitations"?{difference:ce,text:me.value}:[]}),Z=({text:de})=>de.toLowerCase().match(/\p{L}{4,}/gu)??[],V=G("head"),ie=new Set(V.flatMap(Z)),{onlyBase:re}=(0,l.
s)(G("base"),V,[{name:"facts",key:({text:de})=>o(de),allows:(de,{text:ce})=>Z(de).some(me=>ie.has(me))&&p(de.text,ce),repeats:!0}]);return re.map(({difference:de})=>de)}function H(F,G){return G?"the p\
ackage no longer has it in these words":F.collection==="coverage"?`status ${(0,E.c5)(F.value.status)}`:F.collection==="unknowns"?`priority ${(0,E.c5)(F.value.priority)}`:void 0}var X=e(8758),q=e(56916);
class Q{absence;#e=new Map;#t=new Map;constructor(G){this.absence=G}markUntracked(G){this.#e.set(G.id,"untracked")}of(G){return"id"in G?(0,q.kY)(this.#e,G.id,()=>this.decide(this.absence.data.keyed[G.
id]??G)):this.decide(G)}decide(G){const{data:Z,coverage:V,certain:ie,uncertain:re}=this.absence;if(G.collection==="coverage"||G.collection==="limitations")return ie;const de=(0,P.j7)(Z,G),ce=({collection:me,
id:ge})=>me==="entities"&&this.#e.get(ge)===re;return de.some(ce)?re:de.some(({id:me})=>this.#e.get(me)==="untracked")?"untracked":V===null||(this.isSeen(G)??V.isTotal)?ie:re}isSeen(G){const{data:Z}=this.
absence;if("id"in G&&G.path!==null)return this.isPathSeen(G.path);const V=(0,P.vD)(G).flatMap(re=>Z.document.evidence?.[Z.evidenceByKey.get(re)??-1]??[]);if(V.length>0)return V.every(({path:re})=>this.
isPathSeen((0,E.tp)(re)));const ie=(0,P.j7)(Z,G).map(re=>(0,q.kY)(this.#t,re.id,()=>this.isSeen(re)));return ie.includes(!1)?!1:ie.includes(!0)||null}isPathSeen(G){const Z=this.absence.tracedPaths?.get(
G)??{path:G};return Z==="absent"||Z.path!==null&&this.absence.coverage?.isComplete(Z.path)===!0}}async function oe(F,G){const{base:Z,head:V,drift:ie,keyed:re,others:de}=F,ce=new Q({data:Z.data,coverage:await X.
x.of(V.data.document.coverage),tracedPaths:ie?.forward,certain:"removed",uncertain:"not_examined"}),me=new Q({data:V.data,coverage:G?null:await X.x.of(Z.data.document.coverage),tracedPaths:ie?.backward,
certain:"added",uncertain:"newly_examined"});ee(ce,Z.data.keyed,re.entities.onlyBase,V.data.keyed),ee(me,V.data.keyed,re.entities.onlyHead,Z.data.keyed);function ge({pairs:Ke,onlyBase:Fe,onlyHead:rt}){
const ve=Ke.filter(K).flatMap(Se=>{const We=(0,r.E0)({row:Se.base,id:Z.id,name:Z.name},{row:Se.head,id:V.id,name:V.name});return We.length===0?[]:[{kind:"changed",...Se,fields:We,wordingOnly:We.every(
r.nI)}]}).concat(rt.map(Se=>({...J(Se,me),head:Se}))),ke=Fe.map(Se=>({...J(Se,ce),base:Se})),He=new Set(ve.flatMap(Se=>Se.kind==="untracked"&&Se.head?(0,$.Vb)(V.data,Se.head):[])),an=({kind:Se,base:We})=>Se!==
"untracked"||We!==null&&We.collection!=="entities"&&!He.has((0,$.Vb)(Z.data,We));return ve.sort((Se,We)=>Y(Se.head,We.head)).concat(ke.filter(an).sort((Se,We)=>Y(Se.base,We.base)))}const Ie=ge(re.entities),
_e=[re.data_objects,re.interfaces,re.representations,...Object.values(de)];return{entities:Ie,others:_e.flatMap(Ke=>ge(Ke))}}function ee(F,G,Z,V){const ie=new Set(V.filter(re=>re.untracked).map($.tI));
for(const re of G)re.untracked&&F.markUntracked(re);for(const re of Z)ie.has((0,$.tI)(re))&&F.markUntracked(re)}function J(F,G){return{kind:G.of(F),base:null,head:null,by:null,fields:[],wordingOnly:F.
collection==="limitations"}}function Y(F,G){return(F?.parent?.index??0)-(G?.parent?.index??0)||(F?.index??0)-(G?.index??0)}function K({base:F,head:G}){if(F.collection==="relations"&&G.collection==="re\
lations")return F.value.description!==G.value.description;if(F.collection!=="entities"||G.collection!=="entities")return!0;const[Z,V]=[F.value,G.value];return Z.name!==V.name||Z.type!==V.type||Z.description!==
V.description||Z.repository_path!==V.repository_path||Z.fully_qualified_name!==V.fully_qualified_name||Z.external_id!==V.external_id}var z=e(40852);const te=3*z.I$;function ne({base:F,head:G},{entities:Z,
others:V}){const ie=({kind:ve,wordingOnly:ke})=>!ke&&ve!=="untracked",re=new Map;for(const ve of Z.filter(ie))re.set(ve.head?G.sharedIdOf(ve.head):F.sharedIdOf(ve.base??void 0),ve.kind);const de=V.filter(
ve=>(ve.head??ve.base)?.collection==="relations"&&ie(ve)),ce=de.flatMap(ve=>ve.head?le(ve.head,G,ve.kind):le(ve.base,F,ve.kind));if(re.size===0&&ce.length===0)return;const me=new Map;function ge(...ve){
const ke=[...new Set(ve)].filter(He=>!me.has(He));if(me.size+ke.length<=z.I$)for(const He of ke)me.set(He,me.size)}for(const ve of[...re.keys()].slice(0,z.I$))ge(ve);for(const{from:ve,to:ke}of ce)ge(ve,
ke);const Ie=new Set(de.map(ve=>ve.head?.index)),_e=ae(G,ve=>re.has(ve)&&me.has(ve),Ie);for(const{from:ve,to:ke}of _e)ge(ve,ke);const Fe=ce.concat(_e).flatMap(ve=>{const[ke,He]=[me.get(ve.from),me.get(
ve.to)];return ke===void 0||He===void 0?[]:[{...ve,from:ke,to:He}]}).slice(0,te),rt=Math.min(re.size,z.I$)+Fe.filter(ve=>ve.kind!==null).length,wt=ve=>(G.data.keyed[G.sharedIds.indexOf(ve)]??F.data.keyed[ve])?.
value.name??"";return{nodes:[...me.keys()].map(ve=>({name:wt(ve),kind:re.get(ve)??null})),edges:Fe,omitted:re.size+ce.length-rt}}function le(F,G,Z){return F?.collection!=="relations"?[]:[{from:G.id(F.
value.from),to:G.id(F.value.to),label:(0,E.c5)(F.value.type),kind:Z}]}function ae(F,G,Z){const[V,ie]=[F.column("relations.from"),F.column("relations.to")],re=[];return F.data.document.relations?.forEach(
({type:de},ce)=>{const me=V[ce]??P.Rk,ge=ie[ce]??P.Rk;(G(me)||G(ge))&&!Z.has(ce)&&re.push({from:me,to:ge,label:(0,E.c5)(de),kind:null})}),re}var se=e(73765),ue=e(94392),fe=e(6303);async function Ee(F,G){
const Z=ce=>`${ce.type}\0${ce.value.name}`,V=F.flatMap(({kind:ce,base:me})=>ce==="removed"&&me?me:[]),ie=F.flatMap(({kind:ce,head:me})=>ce==="added"&&me?me:[]),re=(0,R.$z)(ie.toReversed(),Z),de=V.map(
ce=>{const me=re.get(Z(ce))?.pop();return me?we(ce,me):G&&Re(ce,G)});return(await Promise.all(de)).filter(ce=>ce!==null)}function we(F,G){const Z=(V,ie)=>{const re=(0,$.UI)(V).filter(de=>!(0,$.UI)(ie).
includes(de));return(0,S.KE)((re.length>0?re:(0,$.UI)(V)).map(de=>(0,S.hD)(de,200)))};return{rule:"package/identity-drift",message:`The entity ${(0,S.hD)(G.value.name)} is new as ${Z(G,F)}, and one of\
 the same type and name was removed. If they are one thing, restore ${Z(F,G)}, so that its history goes on.`,pointer:(0,P.rq)(G),identity:(0,$.UI)(G)[0],fault:{item:(0,$.B)(G),part:"drift"}}}async function Re(F,G){
const Z=await G.linesAtHead((0,P.vD)(F)),V=Z.every(fe.k)&&Z[0]?.cited;return V?{rule:"package/dropped",message:`The entity ${(0,S.hD)(F.value.name)} was removed from the package, but the lines that it\
 cited in ${(0,S.hD)(V.path)} still hold. Put it back, or say in "coverage" that this place was not completely examined.`,pointer:"/entities",identity:(0,$.UI)(F)[0],cited:V,fault:{item:(0,$.B)(F),part:"\
dropped"}}:null}async function Ae(F,G,Z){const V=await(0,se.F)(F??je(G),G,F&&Z),ie=await oe(V,F===null),{entities:re,others:de}=ie;await W(de,V);const ce=_(F===null?[]:de);return{changes:[...re,...de].
flatMap(me=>pe(me,ce.has(me),V)),problems:await Ee(re,V.drift),unchecked:Te(V.drift?.notSearched??0),formerItems:Pe(V,[...re,...de]),graph:ne(V,ie)}}function je(F){const{schema:G,protocol_version:Z,scan_job_id:V,
generated_by:ie,source:re}=F.data.document,de={schema:G,protocol_version:Z,scan_job_id:V,generated_by:ie,source:re,coverage:[],entities:[]};return{...F,data:{...O(de).keys,document:de,columns:new Map}}}
const Oe=F=>F!==null&&"id"in F;function pe({kind:F,base:G,head:Z,by:V,fields:ie,wordingOnly:re},de,ce){const me=Z??G;if(me===null)return[];const{data:ge}=Z?ce.head:ce.base,Ie=Oe(G)&&Oe(Z)&&V!==null&&(0,ue.
GE)({base:G,head:Z,by:V});return[{kind:F,collection:me.collection,name:(0,$.Vb)(ge,me),identity:Me(ge,Oe(me)?ge.keyed[me.id]??me:me,V),matchedBy:V,pointer:Z?(0,P.rq)(Z):void 0,basePointer:G?(0,P.rq)(G):
void 0,wordingOnly:re,leads:de,restated:ie.some(r.tM),note:Ie?"possibly renamed":F==="changed"?void 0:H(me,F==="untracked"&&de),fields:ie}]}function Me(F,G,Z){if(Oe(G)){const de=(0,$.UI)(G);return de.
find(ce=>ce.startsWith(`${Z}:`))??de[0]??null}const[V,ie,re]=(0,P.j7)(F,G).map($.mP);switch(G.collection){case"coverage":return`scope:${(0,$.Vb)(F,G)}`;case"operations":return`${V} ${G.value.name}`;case"\
structure":return`${(0,E.c5)(G.value.view)} ${ie}`;case"relations":return`${V} ${(0,E.c5)(G.value.type)} ${ie}`;case"data_flows":return`${ie} ${V} ${re}`;case"mappings":return`${V} MAPS_TO ${ie}`;default:
return null}}function Pe({base:F,drift:G},Z){const V=new Map;if(G===null)return V;for(const ie of Z)!Oe(ie.base)||!Oe(ie.head)||V.set((0,$.B)(ie.head),(0,$.B)(F.data.keyed[ie.base.id]??ie.base));return V}
function Te(F){const G=`Too many files changed between the two scans to look for renames of ${(0,S.hS)(F,"path")}, so a moved item may be listed as two.`;return F===0?[]:[{pointer:"/entities",reason:G}]}
var xe=e(14362);function Ye(F){const G=Ze(F),Z=F.filter(V=>V.collection==="entities");for(const V of Z){if(at(V)!==null)continue;V.untracked=!0,P.hT.some(de=>typeof(V.value[de]??"")!="string")||G.push(
lt(V,"has no identity","Give it a repository_path, a fully_qualified_name or an external_id."))}for(const V of At(Z))for(const ie of V){if(ie.untracked=!0,ie.externalId!==null)continue;const re=Ue(V[ie===
V[0]?1:0]??ie);G.push(lt(ie,`has the same type and identity as ${re}`,"Give each its own fully_qualified_name or external_id."))}return G}function Ze(F){const G=[],Z=new Map;for(const V of F){if(V.externalId===
null)continue;const ie=Z.get(V.externalId);ie?.collection!==V.collection?Z.set(V.externalId,V):G.push({rule:"package/identity-collision",message:`${Ue(V)} and ${Ue(ie)} share the external_id ${(0,S.hD)(
V.externalId)}, which must name one thing. Give each its own, or merge the rows.`,pointer:`${(0,P.rq)(V)}/external_id`,identity:(0,$.UI)(V)[0],fault:{item:`${V.collection}\0${V.externalId}`,part:"coll\
ision"}})}return G}function Ue({collection:F,index:G,value:Z}){return typeof Z.name=="string"?(0,xe.bp)(Z.name):`${F}[${G}]`}function at(F){return F.externalId??F.qualifiedName??F.path}function At(F){
const G=(0,R.RG)(F,V=>at(V)??void 0),Z=new Set(G.flatMap(({item:V,first:ie})=>[F[ie]??V,V]));return[...(0,R.$z)(Z,$.tI).values()].filter(V=>V.length>1)}function lt(F,G,Z){return{rule:"package/no-ident\
ity",message:`The entity ${Ue(F)} ${G}, so it cannot be followed from one scan to the next. ${Z}`,pointer:(0,P.rq)(F),identity:(0,$.UI)(F)[0],fault:{item:(0,$.B)(F),part:"identity"}}}const Mt=6;function Dt(F,G,Z){
const[V,ie]=[Z.get("structure.parent"),Z.get("structure.child")],re=[];return(0,y.r)(F.structure,({view:de},ce)=>{const me=G[V?.[ce]??P.Rk],ge=G[ie?.[ce]??P.Rk];typeof de=="string"&&me&&ge&&re.push({index:ce,
view:(0,E.c5)(de),parent:me,child:ge})}),[...(0,R.$z)(re,de=>de.view).values()].flatMap($t)}function $t(F){const G=[],Z=new Map;for(const ie of F){const re=Z.get(ie.child);ie.parent===ie.child?G.push(
dt([ie],ie)):re===void 0?Z.set(ie.child,ie):re.parent!==ie.parent&&G.push(It(re,ie))}const V=new Map;for(const ie of Z.values()){const re=[];let de=ie;for(;de!==void 0&&!V.has(de);de=Z.get(de.parent))
V.set(de,ie),re.push(de);if(de===void 0||V.get(de)!==ie)continue;const ce=re.slice(re.indexOf(de));G.push(dt(ce,ce.reduce((me,ge)=>ge.index>me.index?ge:me)))}return G}function It(F,G){const Z=`${Ue(G.
child)} has two parents, ${Ue(F.parent)} and ${Ue(G.parent)}; expected one`;return ut(G,Z,(0,$.B)(G.child),"parents")}function dt(F,G){const Z=F.slice(0,Mt).map(de=>Ue(de.child)),V=F.length>Z.length?[
(0,S.hS)(F.length-Z.length,"other")]:[],ie=`containment forms a cycle: ${[...Z,...V,Z[0]].join(" in ")}; expected a tree`,[re=""]=F.map(de=>(0,$.B)(de.child)).sort();return ut(G,ie,re,"cycle")}function ut({
view:F,index:G},Z,V,ie){return{rule:"package/containment",message:`In the ${(0,S.Hk)(F,40)} view, ${Z}. Remove a structure row, or state it as a relation.`,pointer:`/structure/${G}`,fault:{item:V,part:`${ie}\
\0${F}`}}}var Pt=e(11739),Tt=e(38242),ct=e(54876);const Rt=["external_id","fully_qualified_name","repository_path","path","scope","name","statement"];function ft(F,G,Z){const V=(0,ct.B_)(G)??[],ie=(0,ct.
fK)(F,V.slice(0,2)),re=(0,I.Gv)(ie)?Rt.map(ce=>ie[ce]).find(ce=>typeof ce=="string"):"",de=V.filter(ce=>!/^\d+$/.test(ce));return{item:`${V[0]}\0${re??""}`,part:`${Z}\0${de.join("/")}`}}const ye=(F,...G)=>new RegExp(
G.join(""),F),{raw:he}=String,De=he`[A-Za-z_$][\w$]{0,80}`,Le=he`[A-Za-z_$][\w$]{0,80}(?:(?:\.|::|->)[\w$]{1,80}){0,8}`,ze=he`\([^\n]{0,200}?\)`,Ce=he`^[ \t]{0,40}`,Be=he`[ \t]{0,8}\r?$`,ht=he` ?\{(?![\w.-]{1,60}\})`,
xt=he`${De}(?:[([]|\.[A-Za-z_])`,mt=he` (?:async )?for \(?${De}(?:, ?${De}){0,4}\)? in `,Qe=he`[^()[\]{}\n]`,pt=F=>he`[([{](?:${F}){0,80}[)\]}]`,yt=`(?:${Qe}|${pt(`${Qe}|${pt(Qe)}`)}){1,120}?${mt}`,gt=he`(?: ?; ?|[ \t]{0,8}\r?\n\s{0,40})`,
Ve=he`[a-z_][\w.-]{0,60}:[ \t]{0,8}\r?\n(?: {0,48}#[^\n]{0,200}\n){0,5}`,Ge=he`[a-z_][\w.-]{0,60}: (?:\S{0,200}[^\s.,;]|["'[{][^\n]{1,200}["'\]}])${Be}`,Ne=he`[\w."\x60[\]]{1,120}`,qe=he`(?:\w{1,30}\([^()]{0,80}\)|[\w."\x60*]{1,120})(?: [-+*/] [\w.]{1,120})?(?: [Aa][Ss] \w{1,60})?`,
et=he`${qe}(?:,\s{0,20}${qe}){0,60}`,$e=he`\s{1,40}`,tt=he`\(?[\w."]{1,120}\s{0,4}(?:[=<>]|!=|(?:in \(|like '|is (?:not )?null))`,St=(0,q.Oo)(()=>[{name:"a fenced code block",patterns:[/```[\w+#-]{0,20}\r?\n[^`]{1,4000}```/]},
{name:"a function definition",patterns:[ye("",he`\b(?:function\*?|func|fn|fun|sub)(?: \([^()\n]{1,80}\))? ?(?:${De})?(?:<[^\n]{1,80}>)? ?${ze}`,he`(?:(?::| ->)? [\w<>[\]()*&|:, ]{1,60})?`,he`\s?\{(?![\w.-]{1,60}\})`),
ye("m",he`\bdef (?:self\.)?${De}[?!]?(?:${ze}(?: ?-> ?[^\n:]{1,80})?(?::|${Be})|\r?\n)`),ye("",he`\b(?:public|private|protected|static|void|int|bool) (?:[\w<>[\],?*]{1,60} ){0,4}\*?${Le} ?${ze}(?: throws [\w, ]{1,80})?\s{0,8}\{`),
ye("",he`\) ?=> ?(?:\{(?![\w.-]{1,60}\})|${Le}(?:\(| [-+*/<>=]{1,3} ))`),ye("",he`\.${De}\(${De} [-=]> ${Le}`),ye("",he`[=(,] ?lambda ${De}(?:, ?${De}){0,4}: \S|\b${De} <- function ?\(`),ye("m",he`${Ce}${De}\(\) ?\{\s`)]},
{name:"a comprehension",patterns:[ye("",he`[[{(](?=${yt})(?:${De}[(:] ?|\d{1,9} ?[-+*/] ?|f["'][^\n{]{0,80}\{(?=\w)){0,3}\(?(${De})(?:[.[(),:}][^\n]{0,120}?| (?:[-+*/%]{1,2}|if) [^\n]{1,120}?)?`,he` (?:async )?for \(?(?:${De}, ?){0,4}\1(?:, ?${De}){0,4}\)? in ${De}(?:[\]})([.]| (?:if|for) [^\n]{1,200}[\]})])`),
ye("",he`(?:[[{]|\w\()(?!\s)${yt}${xt}[^\n]{0,200}[\]})]`),ye("",he`[[{(]\r?\n[^\n]{1,160}\n? {0,40}${mt}\S{1,120}(?:\s{1,40}if [^\n]{1,200})?\r?\n {0,40}[\]})]`)]},{name:"a block or closure",patterns:[
ye("",he`(?:\.${De}[?!]?(?:\([^()\n]{0,120}\))? ?(?:\{|do|\()|[\w)] do) ?\|\(?${De}(?:\)?, ?\(?${De}){0,4}\)?\|`),ye("m",he` do\r?\n(?:[ \t][^\n]{0,200}\n){1,40}end${Be}`),ye("",he`\.${De} ?\{ (?:it\.\w|${De} -> |\$0)`)]},
{name:"a type definition",patterns:[ye("",he`\b(?:class|interface|struct|enum|trait|impl|message) ${De}(?:<[^\n]{1,80}>)?(?: (?:extends|implements|for|:) [\w.<>, ]{1,120})?\s?\{(?![\w.-]{1,60}\})`),ye(
"m",he`${Ce}class [A-Z]\w{0,80}(?:\([\w., =]{0,120}\):|:\r?\n[ \t]| < [A-Z][\w:]{0,80}\r?\n)`),ye("",he`\btype [A-Z]\w{0,80} (?:struct|interface|=)${ht}`)]},{name:"an import statement",patterns:[/\bimport (?:type )?(?:\{[^{}]{1,400}\}|\* as \w{1,80}|\w{1,80}) from ['"][^'"\s]{1,200}['"](?:;|\r?\n|$)/,
ye("m",he`${Ce}from [\w.]{1,200} import (?:\*|\w{1,80}(?:, ?\w{1,80}){0,20})${Be}`),ye("m",he`${Ce}(?:import|using|use|package) (?:static )?\w{1,80}(?:(?:\.|::|\\)[\w*]{1,80}){1,12};`),ye("m",he`${Ce}import [\w.]{1,200}(?: as \w{1,80})?\r?\n\s{0,40}(?:import|from) [\w.]`),
/#include ?[<"][\w./-]{1,120}[>"]/]},{name:"a variable declaration",patterns:[ye("",he`\b(?:const|var|val|let mut) (?:${De}|[{[][\w, ]{1,120}[}\]])(?:: [\w<>[\]]{1,60})? = \S`),ye("m",he`${Ce}let ${De}(?:: [\w<>[\]]{1,60})? = \S`),
ye("m",he`${Ce}${De}(?:, ${De})? := \S`)]},{name:"a control statement",patterns:[ye("",he`\b(?:if|for|foreach|while|switch|catch) ?${ze}(?:${ht}|\s{1,40}(?:return|throw)\b[^\n;]{0,120};)`),ye("m",he`\bif [\w.]{1,80} [!=<>]=? [\w."']{1,80} \{`,
he`|\btry ?\{\s|\} ?else ?\{`),ye("m",he`${Ce}(?:if|elif|for|while|with|try|except)\b[^\n]{0,200}:\r?\n[ \t]{1,40}(?:(?:(?:return|raise)(?: [\w.]{1,80})?|pass|continue|break)(?:[([]| [-+*/] |${Be})|${Le}(?:\(| [-+*]?= ))`),
ye("m",he`${Ce}if [^\n:]{1,120}: (?:raise [A-Z]\w{0,80}|return ${Le})\(`),ye("m",he`\bfor (?:${De}, )?${De} (?:in|:= range) [\w.&()]{1,120} \{\s`),ye("m",he`${Ce}for ${De}(?:, ?${De}){0,4} in [^\s:]{1,120}: ${Le}(?:\(| [-+*]?= )`),
ye("m",he`${Ce}(?:if|unless|while|for) [^\n]{1,200}\n(?:[ \t][^\n]{0,200}\n){1,40}end${Be}`)]},{name:"a shell script",patterns:[ye("",he`\bif \[\[? [^\n]{1,200} \]\]?${gt}then\b`),ye("",he`\b(?:for \w{1,80} in|for \(\(|while|until) ?[^\n;]{1,200}(?:;[^\n;]{1,80};[^\n;]{1,80}\)\))?${gt}do\s[^]{1,600}?[;\n]\s{0,40}done(?:$|[;)\x60\r\n]| [<>|&])`),
ye("",he`; ?do [^\n;]{0,200}\$[A-Za-z_{(][^\n]{0,200}; ?done\b`),ye("",he`(?:;|\n)\s{0,40}(?:fi|esac)(?:$|[;\r\n])`),ye("",he`\S \| (?:grep|sed|awk|xargs|sort|uniq|cut|tr|wc|head|tail|jq|tee) (?:-{1,2}\w|['"])`)]},
{name:"a block of YAML",patterns:[ye("m",he`^([ ]{0,40})(?:- )?${Ve}(?:\1 [^\n]{1,200}\n){0,20}?\1 {1,8}(?:- )?${Ve} {1,48}(?:- )?[a-z_][\w.-]{0,60}:\s`),ye("m",he`${Ce}(?:- )?${Ve}(?: {1,48}(?:- )?| {0,48}- )${Ge}\n {0,48}(?:- )?(?:${Ge}|${Ve})`),
ye("m",he`${Ce}(?:${Ge}|- \S{1,80}\r?)\n {0,48}${Ve} {1,48}(?:- )?${Ge}`),ye("m",he`^(?:${Ge}\r?\n){3}${Ge}|^ {1,40}Type: \w{1,40}::\w`),ye("m",he`${Ce}(?:- )?(?:run: [|>]-?${Be}|uses: [\w./-]{1,120}@\w|apiVersion: \S{1,80}\r?\nkind: )|^ {0,40}steps:\r?\n {0,48}- (?:run|name): `)]},
{name:"program statements",patterns:[ye("m",he`${Ce}(?:(?:return|await|throw|new) ){0,2}${Le}${ze};(?:${Be}| ?\}| ${Le}(?:\(| = ))`),ye("m",he`${Ce}(?:[\w<>[\]]{1,60} )?${Le} [-+*]?= [^\n;]{1,200};(?:${Be}| (?:return\b|${Le}\())`),
ye("m",he`${Ce}${Le} = (?:await |new )?${Le}${ze}${Be}`),ye("m",he`${Ce}return ${Le} (?:[-+*/%<>]|[!=<>]==?|&&|\|\|) ${Le}[^\n;]{0,120};${Be}`),ye("m",he`\) ?\{\r?\n|; ?\r?\n[ \t]{0,40}\}`)]},{name:"a\
n SQL statement",patterns:[ye("",he`\bSELECT${$e}(?:DISTINCT |TOP \d{1,9} )?${et}${$e}FROM${$e}[\w"\x60[(]`),ye("",he`^select ${qe}, ?${et} from \w{1,120}$`),ye("i",he`\bselect${$e}(?:\*|count\([\w*.]{1,60}\))${$e}from${$e}\w`),
ye("i",he`\bselect${$e}(?:distinct )?${et}${$e}from${$e}${Ne}(?:;$|(?: \w{1,3})?${$e}(?:where${$e}${tt}|(?:left |inner )?join ${Ne}(?: \w{1,20})? on ${tt}|(?:order|group) by \w))`),ye("i",he`\binsert${$e}into${$e}${Ne}\s{0,40}(?:\([^()]{1,600}\)\s{0,40}(?:values|select)\b|values\s{0,4}\()`),
ye("i",he`\bupdate${$e}${Ne}${$e}set${$e}[\w."]{1,120} ?=`),ye("i",he`\bdelete${$e}from${$e}${Ne}(?:;$|${$e}where${$e}${tt})`),ye("i",he`\bcreate${$e}table${$e}(?:if not exists )?${Ne} ?\(\s{0,40}[\w"\x60]{1,80} {1,40}(?:\w{0,5}int|\w{0,3}serial|\w{0,4}char|text|uuid|numeric|decimal|bool|date|time)`),
ye("",he`\b(?:ALTER TABLE ${Ne} (?:ADD|DROP|ALTER|RENAME) |(?:DELETE FROM|(?:DROP|TRUNCATE) TABLE(?: IF EXISTS)?) ${Ne}(?:;|(?<!\.)$)|CREATE (?:UNIQUE )?INDEX ${Ne} ON )`)]},{name:"a script or markup",
patterns:[/^#!\/(?:usr|bin)\/|<\?php\s/,/<[a-z]\w{0,20}(?: [^<>]{1,200})?>\r?\n[ \t]{1,40}<[a-z]/]}]),Ct=/[({[=;\n<|#]/,jt=/(?:import|[Ss]elect|SELECT|[Dd]elete|DELETE|TABLE|INDEX|uses:)\s/;function Lt(F){
return!Ct.test(F)&&!jt.test(F)?null:St().find(({patterns:G})=>G.some(Z=>Z.test(F)))?.name??null}const kt=8,Bt=new Set("name title description purpose note summary statement question why_it_matters con\
dition authentication authorization timeout retry idempotency protocol format".split(" ")),_t=/^\/limitations\/\d+$/;function Wt(F,G){const Z=new Set(G.filter(V=>V.onName).map(V=>V.pointer));return(0,Pt.
d)(F,Nt).flatMap(({pointer:V,onName:ie,found:re})=>{if("credential"in re)return[{rule:"package/credential",message:`This text has the shape of ${re.credential}, and a package may hold no credential. R\
evoke it if it is real, then name the setting and leave its value out.`,pointer:V,onName:ie}];const de=typeof re.step=="string"?re.step:_t.test(V)&&"limitation";return!de||Ut(Z,V)?[]:[{rule:"package/s\
ource-text",message:`This ${de} reads like ${re.source}; expected plain sentences. Say what the code does, and cite its lines in an evidence row.`,pointer:V,fault:ft(F,V,"source")}]})}function Nt(F,G){
if(F.length<kt)return null;const Z=(0,Tt.L4)(F);if(Z!==null)return{credential:Z};const V=typeof G=="number"||Bt.has(G)?Lt(F):null;return V===null?null:{source:V,step:G}}function Ut(F,G){for(let Z=G.length;Z>
0;Z=G.lastIndexOf("/",Z-1))if(F.has(G.slice(0,Z)))return!0;return!1}var Kt=e(34428);function Ft(F){const G=[];function Z(V,ie,re,de){if(typeof V!="string")return;const ce=(0,Kt.TE)(V);ce!==null&&G.push(
{rule:"package/unsafe-path",message:`The path ${(0,S.hD)(V)} ${ce}; expected one that stays within the repository. Write it from the root, such as "src/app.ts", or "." for the root itself.`,pointer:`/${ie}\
/${re}/${de}`})}(0,y.r)(F.coverage,({scope:V,excluded:ie},re)=>{Z(V,"coverage",re,"scope");for(const[de,ce]of(0,I.S3)(ie).entries())Z(ce,"coverage",re,`excluded/${de}`)});for(const V of P.eb)(0,y.r)(F[V],
(ie,re)=>Z(ie.repository_path,V,re,"repository_path"));return(0,y.r)(F.evidence,(V,ie)=>Z(V.path,"evidence",ie,"path")),G}var vt=e(47446);function Ht(F,G,Z){const V=new Map,ie=[];for(const re of P._x){
for(const de of P.tf[re]??[])de.isList?Gt(F,re,de,G,ie):V.set(`${re}.${de.member}`,zt(F,re,de,G,ie));st(F[re],`/${re}`,G,ie)}return(0,y.r)(F.interfaces,({operations:re},de)=>{const ce=`/interfaces/${de}\
/operations`;st(re,ce,G,ie),(0,y.r)(re,({algorithm:me},ge)=>{(0,I.Gv)(me)&&Et(me.steps,`${ce}/${ge}/algorithm/steps`,G,ie)})}),{columns:V,problems:Vt(Yt(ie,G,Z),G)}}function nt(F,G,Z){const V=Z.rowWithKey(
F);return V!==void 0&&(G===null||V.collection===G)?V.id:P.Rk}function zt(F,G,{member:Z,to:V},ie,re){const de=new Int32Array((0,I.S3)(F[G]).length).fill(P.Rk);return(0,y.r)(F[G],(ce,me)=>{const ge=ce[Z];
(0,y.l)(ge)&&(de[me]=nt(ge,V,ie),de[me]===P.Rk&&re.push({key:ge,to:V,pointer:`/${G}/${me}/${Z}`}))}),de}function Gt(F,G,{member:Z,to:V},ie,re){(0,y.r)(F[G],(de,ce)=>{for(const[me,ge]of(0,I.S3)(de[Z]).
entries())!(0,y.l)(ge)||nt(ge,V,ie)!==P.Rk||re.push({key:ge,to:V,pointer:`/${G}/${ce}/${Z}/${me}`})})}function st(F,G,Z,V){(0,y.r)(F,({evidence:ie},re)=>{if(Array.isArray(ie))for(const[de,ce]of ie.entries())
!(0,y.l)(ce)||Z.evidenceByKey.has(ce)||V.push({key:ce,to:"evidence",pointer:`${G}/${re}/evidence/${de}`})})}function Et(F,G,Z,V){st(F,G,Z,V),(0,y.r)(F,({children:ie},re)=>{ie!=null&&Et(ie,`${G}/${re}/\
children`,Z,V)})}function Yt(F,G,{repeated:Z,keyless:V}){const ie=({key:ce,to:me})=>me!=="evidence"&&G.rowWithKey(ce)!==void 0,re=new Map;for(const ce of F)ie(ce)||re.set(ce.to,(re.get(ce.to)??new Set).
add(ce.key));const de=ce=>(ce===null?P.eb:[ce]).reduce((me,ge)=>me+(V.get(ge)??0),0);return F.filter(ce=>ie(ce)?!Z.has(ce.key):(re.get(ce.to)?.size??0)>de(ce.to))}function Vt(F,G){const Z=new vt.Suggester,
V=new Map,ie=new Map;function re({key:de,to:ce}){const me=Jt(ce),ge=G.rowWithKey(de)?.collection??(G.evidenceByKey.has(de)?"evidence":void 0);if(ge!==void 0)return`The key ${(0,S.hD)(de)} is declared \
in "${ge}"; expected the key of ${/^[ei]/.test(me)?"an":"a"} ${me}. Correct the reference.`;const Ie=(0,q.kY)(V,ce,()=>Xt(ce,G)),_e=Z.didYouMean(de,Ie);return`No ${me} has the key ${(0,S.hD)(de)}.${_e||
" Declare it, or correct the reference."}`}return F.map(de=>({rule:"reference/undeclared",message:(0,q.kY)(ie,`${de.to}\0${de.key}`,()=>re(de)),pointer:de.pointer}))}function Jt(F){return F===null?"en\
tity, interface, data object or representation":F==="evidence"?"evidence row":$.M_[F]}function Xt(F,G){if(F==="evidence")return[...G.evidenceByKey.keys()];const Z=V=>(0,y.l)(V.value.key)&&nt(V.value.key,
F,G)===V.id;return G.keyed.filter(Z).map(V=>V.value.key)}var it=e(12160),Zt=e(32584);const bt="Write the package in that version, or upgrade Evidence Check.",Qt=[["source/revision","scan_job_id","clai\
ms/statement","unknowns/question","entities/type","relations/type"],["key","path","symbol","start_line","end_line"].map(F=>`evidence/${F}`),["name","evidence","algorithm"].map(F=>`interfaces/operation\
s/${F}`),P.eb.flatMap(F=>["key","name",...P.hT].map(G=>`${F}/${G}`)),P._x.map(F=>`${F}/evidence`),Object.entries(P.tf).flatMap(([F,G])=>G.map(({member:Z})=>`${F}/${Z}`))].flat();function qt(F){const G=(0,it.
Zt)(F,"1adk.evidence-package/1",bt);if(G)return G;const Z=F.protocol_version;return(typeof Z=="string"||typeof Z=="number")&&String(Z)!=="1"?(0,it.s7)("/protocol_version",`${(0,xe.bp)(Z)} of the proto\
col`,'"1"',bt):null}function en(F){const G=new vt.Suggester,{problems:Z,usable:V,isSound:ie}=(0,it.eA)(Zt.$,F,{unknownMemberRule:"package/unknown-member",explain:ce=>tn(ce,G)??nn(ce)}),re=(0,I.Gv)(F)?
sn(F):[];return{problems:Z.map(ce=>ce.onName?{...ce,fault:ft(F,ce.pointer,"unknown")}:ce).concat(re),isVerifiable:V||ie(Qt)}}function tn(F,G){const Z=F.parentSchema?.examples;if(Z===void 0)return;const V=typeof F.
data=="string"?G.didYouMean(F.data,Z):"";return`${(0,xe.fW)(F)} is ${(0,xe.bp)(F.data)}; expected ${(0,S.KE)(Z,"or")}.${V||" Use one of those."}`}function nn(F){const G=F.keyword==="required"?`${F.instancePath}\
/${F.params.missingProperty}`:F.instancePath,Z=F.keyword==="type"&&F.data!==null;return!/^\/claims\/\d+\/evidence$/.test(G)||Z?void 0:`${(0,xe.fW)(F).replace(/\.evidence$/,"")} cites no evidence; an O\
BSERVED or DECLARED claim needs at least one evidence key. Add one, or make the perspective INFERRED.`}function sn(F){const G=[];return(0,y.r)(F.evidence,({start_line:Z,end_line:V},ie)=>{typeof Z!="nu\
mber"||typeof V!="number"||V>=Z||V<1||G.push({rule:"schema/invalid",message:`evidence[${ie}].end_line is ${V}; expected at least its start_line, ${Z}. Correct the range.`,pointer:`/evidence/${ie}/end_\
line`})}),G}function rn({value:F}){const G=(0,I.Gv)(F)?F:{},Z=qt(G);if(Z)return{problems:[Z]};const V=en(F),{keys:ie,...re}=O(G),{columns:de,...ce}=Ht(G,ie,re.mistakes),me=[V.problems,Wt(G,V.problems),
Ft(G),re.problems,ce.problems,Ye(ie.keyed),Dt(G,ie.keyed,de)].flat();return V.isVerifiable?{data:{...ie,columns:de,document:G},problems:me}:{problems:me}}var Ot=e(78492);const on={parse:rn,verify:Ot.MX,
verifyAlone:Ot.X0,compare:Ae,citing:w.F6,tools:async()=>(await Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.e(928),e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,80264))).
tools}}),79361:(function(N,B,e){"use strict";e.d(B,{b:function(){return R},r:function(){return P}});var w=e(89066),S=e(56916),$=e(40952);async function P(I,E,y){const{history:O,tree:m}=E,f=(0,S.Oo)(async()=>{
if(y)return y;const l=(0,w.x4)(O,m,I.path);let r=await l(0);for(let d=1,v=await l(d);r&&v&&!(!(v.tree.blobId(v.path)===r.tree.blobId(r.path))||v.tree.kind(I.root)!=="directory");v=await l(++d))r=v;return r?.
tree??m}),i=await O?.commit((0,$.DT)(I));return{doc:I,side:E,snapshot:i??await f(),fallback:f}}async function R({snapshot:I,fallback:E},y){return I.kind(y)==="missing"?E():I}}),54318:(function(N,B,e){
"use strict";e.d(B,{Eb:function(){return I},c5:function(){return P},tp:function(){return R}});var w=e(34428);const S=1e3,$=new Map;function P(E){let y=$.get(E);return y===void 0&&(y=E.trim().toUpperCase().
replace(/[\s_-]+/g,"_"),$.size===S&&$.clear(),$.set(E,y)),y}function R(E){return(0,w._L)(E)||"."}function I(E){return typeof E=="string"&&E!==""?E:null}}),2342:(function(N,B,e){"use strict";e.d(B,{G:function(){
return I},i:function(){return R}});var w=e(31980),S=e(32682),$=e(65558),P=e(21400);function R(E,y){if(y.collection==="evidence"){const{key:O,summary:m}=y.value;return(0,P.l)(m)?{kind:"evidence summary",
text:m}:{kind:"evidence",text:O}}return{kind:y.collection==="structure"?"placing of":$.xG[y.collection]??"",text:(0,$.Vb)(E,y)}}function I(E,y){if(y.collection!=="operations")return[R(E,y)];const{name:O,
behaviour:m,algorithm:f}=y.value,i=Object.entries({...(0,w.Gv)(m)&&m,algorithm:f?.name}).flatMap(([l,r])=>typeof r=="string"&&r!==""?{kind:`${l} of ${(0,S.hD)(O)}`,text:r}:[]);return i.length>0?i:[R(E,
y)]}}),30935:(function(N,B,e){"use strict";e.d(B,{B:function(){return P}});var w=e(34428),S=e(32682);const $='merge an entry for it in "scan_jobs" in the settings first';function P(E,{side:y,change:O,
now:m}){const f=y.settings.scan_jobs;if(f==null||!O||!O.edited&&O.before?.path===E.path)return[];const i=E.data.document.scan_job_id,l=f.filter(v=>(0,w._L)(v.path)===E.path),r=l.filter(v=>v.id===i).map(
v=>I(v,E,m));return(r.find(v=>v.length===0)??r[0]??[R(i,l)]).map(v=>({rule:"package/scan-job",message:v,pointer:"/scan_job_id",refuses:!0,inherited:!1}))}function R(E,y){const O=`The scan job ${(0,S.hD)(
E)} was not issued for this path`;if(y.length===0)return`${O}, and no other was. To add or edit this package, ${$}.`;const m=y.map(f=>(0,S.hD)(f.id));return`${O}; expected ${(0,S.KE)(m,"or",5)}. Scan \
under that job, or ${$}.`}function I({id:E,expires_at:y,max_bytes:O},{json:m},f){const i=[];return y!=null&&!(f.getTime()<Date.parse(y))&&i.push(`The scan job ${(0,S.hD)(E)} expired at ${(0,S.hD)(y)}.\
 Scan under a new job: ${$}.`),O!=null&&m.byteLength>O&&i.push(`The package has ${(0,S.hS)(m.byteLength,"byte")}, and the scan job ${(0,S.hD)(E)} allows ${(0,S.hS)(O,"byte")}. Shorten it, or first mer\
ge a higher "max_bytes" in the settings.`),i}}),78492:(function(N,B,e){"use strict";e.d(B,{Gy:function(){return H},MX:function(){return k},X0:function(){return X}});var w=e(64252),S=e(80076),$=e(99486),
P=e(32682),R=e(21845),I=e(81633),E=e(40952),y=e(5494),O=e(8848),m=e(11969),f=e(38010),i=e(11980),l=e(6983),r=e(62634),d=e(6303),v=e(47446),h=e(65558),g=e(2342),s=e(56916),M=e(34428);const u=Q=>(0,M.yS)(
Q).toLowerCase(),n=Q=>(0,M.bV)(Q).toLowerCase(),T=(0,s.cv)(async Q=>{const oe=await Q.paths(),[ee,J]=[(0,r.$z)(oe,u),(0,r.$z)(oe,n)];return function*(Y){yield*ee.get(u(Y))??[],yield*J.get(n(Y))??[]}}),
C=5;function j(Q,oe){const ee=(0,E.dW)(Q,oe),J=[...(0,r.$z)(ee,({collection:Y})=>Y).values()].flatMap(Y=>Y.slice(0,C));return{resting:t(J.map(Y=>(0,g.i)(Q.data,Y)),ee.length),statements:J.flatMap(Y=>(0,g.
G)(Q.data,Y))}}function t(Q,oe){const ee=Q.map(({kind:J,text:Y},K)=>`${K===0?"The":"the"} ${J} ${(0,P.hD)(Y,200)}`);return oe>ee.length&&ee.push((0,P.hS)(oe-ee.length,"more row")),{name:(0,P.KE)(ee,"a\
nd",ee.length),count:oe}}function a(Q,oe){const ee=(Y,K)=>Y.some(({kind:z,text:te})=>z===K.kind&&te===K.text),J=(0,r.$z)(oe.filter(Y=>!ee(Q,Y)),({kind:Y})=>Y);return Q.map(Y=>{const K=ee(oe,Y)?void 0:
J.get(Y.kind)?.shift()?.text;return K===void 0?Y:{...Y,before:K}})}async function D(Q,{side:oe,change:ee}){const J=new v.Suggester,Y=await(0,i.v)(Q.path,E.F6,oe);return{argument:Y,dropArgument:({citation:K})=>Y(
(0,E.LO)(K).value.key),subjectOf({citation:K,before:z,isReaffirmed:te}){const{statements:ne,resting:le}=j(Q,K),ae=te&&z&&ee?.before?j(ee.before,z.citation).statements:[];return{resting:le,about:{...A(
K),statements:a(ne,ae)}}},async explain(K,{statements:z,...te}){const ne=await b(K,Q,oe,J);return{problems:[{...te,rule:"citation/invalid",message:ne}],unchecked:[]}}}}function A(Q){const{pointer:oe,target:ee,
symbol:J}=Q,Y=(0,E.LO)(Q);if(Y.collection!=="evidence")return{pointer:oe,identity:(0,h.UI)(Y)[0],fault:{item:(0,h.B)(Y),part:`place\0${Y.path}`}};const K=ee.kind==="code"?`${ee.start_line}-${ee.end_line}`:
"";return{pointer:oe,fault:{item:`${ee.path}\0${J===void 0?K:`#${J}`}`,part:"place"}}}async function b(Q,oe,ee,J){const{path:Y}=Q.citation.target,{cause:K,miss:z}=Q.status;if(K==="folder")return`The p\
ath ${(0,P.hD)(Y)} is a folder, which has no lines. Cite a file inside it, or leave the lines out.`;if(K==="too-short")return`The citation ${(0,$.bz)(Q)} does not exist. ${(0,l.g)(Y,z)} Correct start_\
line and end_line.`;const te=ee.history&&J.nearest(Y,(await T(ee.tree))(Y)),ne=te&&(0,E.C0)(oe,te),le=ne?` Did you mean ${(0,P.hD)(ne)}?`:"",ae=oe.root===""?"the repository's root":(0,P.hD)(oe.root);return`\
The path ${(0,P.hD)(Y)} does not exist in the code that was scanned.${le} Correct it (paths start from ${ae}, and letter case counts), or remove the row.`}async function x(Q,{side:oe,change:ee}){const{
citation:J,before:Y}=Q,{symbol:K=""}=J,z=await o(Q,oe);if(z===null)return null;const te=ee&&Y?.citation.symbol===K&&await o(Y,ee.base);return{rule:"citation/symbol-absent",message:`The symbol ${(0,P.hD)(
K)} is not named anywhere in ${(0,P.hD)(z)}. Correct the symbol or the path.`,pointer:`${J.pointer}/symbol`,fault:{item:A(J).fault?.item??"",part:"symbol"},inherited:!!te}}async function o({citation:Q,
source:oe,status:ee},J){const Y=async(z,te)=>z.kind(te)==="file"&&!await(0,f.mentionsSymbol)(z,te,Q.symbol??"");if(oe&&await Y((await(0,O.yv)(oe,J)).tree,oe.place.path))return oe.place.path;const K=(0,d.
k)(ee)&&ee.now.kind==="path"?ee.now.path:null;return K!==null&&await Y(J.tree,K)?K:null}function p(Q,oe,{entries:ee,removed:J}){const Y=ee.filter(({status:ne})=>(0,m.cd)(ne)),K=[...J,...Y.flatMap(ne=>ne.
before??[])].filter(({citation:ne,atHead:le})=>ne.id!==null&&(0,m.cd)(le));if(K.length===0)return[];const z=(0,r.$z)((0,y.RO)(Q.data,"claims"),({value:ne})=>ne.statement),te=new Set([...ee.filter(ne=>ne.
isReaffirmed),...Y].map(({citation:ne})=>ne.id));return K.flatMap(ne=>(0,E.yk)(oe,ne.citation).flatMap(le=>{const ae=le.collection==="claims"?z.get(le.value.statement)?.pop():void 0;if(!ae||ae.value.evidence?.
some(Ee=>te.has(Ee)))return[];const[se,ue]=[[(0,g.i)(Q.data,ae)],(0,m.L8)(ne.atHead)],fe=`${(0,$.uQ)(ne,ne.atHead)} This change keeps the claim and removes that citation.`;return[{rule:"citation/reaff\
irmed",message:`${(0,$.SR)(t(se,1),ne,"past")} ${fe} Check that the claim is still true.`,detail:fe,pointer:(0,y.rq)(ae),statements:se,inherited:!1,...ue&&{cited:ue},fault:{item:ae.value.statement,part:"\
reaffirmed"}}]}))}var c=e(45255);async function U({records:Q,entries:oe},{change:ee}){const{path:J,revision:Y}=Q.document,{history:K}=Q.side;if(K===null||Y===null)return[];const z=`\`evidence-check ref\
resh ${(0,P.r7)(J)}\``,te=(fe,Ee,we,Re)=>({rule:fe,message:Ee,pointer:"/source/revision",fault:{item:"source",part:we},inherited:Re});if(Q.isLocked){const fe=ee&&oe.find(W);if(!fe)return[];const Ee=`T\
his change cites ${(0,$.bz)(fe)}, and the lock does not say what that means. Once the code has moved, a squash or a rebase would lose it. Run ${z}, and commit the lock.`;return[te("package/unpinned",Ee,
"lock",!1)]}const[ne,le]=await Promise.all([K.commit(Y),ee?.before&&(0,c.M)(E.F6.documentOf(ee.before),ee.base)]),ae=le?.document.revision===Y&&!le.isLocked,se=[];if(ne===null){const fe=`The repositor\
y has no commit ${(0,P.hD)(Y)}, as after a squash or a rebase, so each citation is read in the commit that wrote its row. Run ${z} to record a commit that exists, and a lock.`;se.push(te("package/revi\
sion-unknown",fe,Y,ae))}const ue=oe.length>0&&ee?.base.tree.commit;if(ue&&!ae&&!(ne?.commit&&await K.isAncestor(ne.commit,ue))){const fe=`The package has no current lock, and the commit that it descri\
bes, ${(0,P.hD)(Y.slice(0,12))}, is not on the target branch. A squash or a rebase would lose what its paths and lines mean. Run ${z}, and commit the lock.`;se.push(te("package/unpinned",fe,Y,!1))}return se}
const W=({citation:Q,pin:oe,before:ee,status:J})=>oe===null&&(Q.target.kind==="code"||J.state==="moved")&&ee?.citation.written!==Q.written;var _=e(30935);const L={pointer:"/source/revision",reason:"Ou\
tside a git repository the revision cannot be read, so citations were held against the files as they are."};async function k(Q,oe){const{side:ee,change:J,isAudit:Y}=oe,K=await(0,w.X)(Q,E.F6,oe),{records:z,
entries:te}=K,[ne,le,ae]=await Promise.all([H(Q,oe),U(K,oe),new S.a8(K,await D(Q,oe),oe).reaffirmed()]),se=J?.before?p(Q,J.before,K):[],ue=J||Y?await(0,I.v)(Q,K,ee,J?.base.tree):null,fe=Y&&await(0,R.hy)(
Q,ee),Ee=ee.history===null&&!z.isLocked&&te.length>0;return{problems:[(0,_.B)(Q,oe),le,ne.flatMap(we=>we.problems),ae,se,ue?.problems??[]].flat(),unchecked:[Ee?[L]:[],te.some(we=>we.isCutOff)?[$.Lr]:[],
ne.flatMap(we=>we.unchecked)].flat(),notes:[...q(te),...fe&&fe.commits_ago!==0?[fe.sentence]:[],...ue?.notes??[]]}}async function H(Q,oe){const[ee,J]=await Promise.all([(0,w.X)(Q,E.F6,oe),D(Q,oe)]),[Y,
K]=await Promise.all([new S.a8(ee,J,oe).each(),Promise.all(ee.entries.map(z=>z.citation.symbol===void 0?null:x(z,oe)))]);return Y.map((z,te)=>K[te]?{...z,problems:[...z.problems,K[te]]}:z)}function X({
data:Q}){const oe=[];function ee(J,Y,K){const z=`${(0,P.hS)(Y,K)} ${Y===1?"was":"were"} not looked up, since this command reads no other file.`;Y>0&&oe.push({pointer:`/${J}`,reason:z})}for(const J of y.
eb){let Y=0;for(const K of Q.keyed)K.collection===J&&K.path!==null&&Y++;ee(J,Y,"repository path")}return ee("evidence",Q.document.evidence?.length??0,"citation"),{problems:[],unchecked:oe}}function q(Q){
function oe(ee,J,Y){const K=Q.filter(({citation:te})=>te.id===null===ee),z=K.filter(({status:te})=>te.state==="stale").length;return z===0?[]:[`${(0,P.zD)(z)} of ${(0,P.hS)(K.length,J)} ${z===1?"is":"\
are"} ${Y}.`]}return[...oe(!1,"citation","stale"),...oe(!0,"repository path","gone")]}}),76268:(function(N,B,e){"use strict";e.d(B,{Gd:function(){return S},YT:function(){return w},yl:function(){return $}});
const w={name:"judgment-pack"},S={name:"judgment-cases"},$={name:"judgment-project"}}),91672:(function(N,B,e){"use strict";e.d(B,{Od:function(){return P},xZ:function(){return $},yQ:function(){return S}});
var w=e(82771);const S={name:"markdown"},$=R=>!w.kH.test(R)&&(w.N0.test(R)||w.yM.test(R)||!w.gv.test(R));function P(R,I,E){if(E.settings.markdown||E.isGiven(R))return"all";const y=w.N0.test(R);return!y&&
w.kN.test(I.split(`
`,w.o1).join(`
`))?"none":(y||w.yM.test(R)||w.oT.test(R)&&!w.q7.test(R))&&!w.q0.test(R)?"all":"links"}}),82771:(function(N,B,e){"use strict";e.d(B,{AL:function(){return u},DH:function(){return T},Lq:function(){return o},
N0:function(){return O},T4:function(){return D},UH:function(){return b},Wj:function(){return a},ZE:function(){return A},ZF:function(){return n},fI:function(){return x},gv:function(){return i},h5:function(){
return y},iL:function(){return s},kH:function(){return g},kN:function(){return v},n6:function(){return M},o1:function(){return h},oT:function(){return m},q0:function(){return r},q7:function(){return l},
uC:function(){return C},uq:function(){return j},yM:function(){return d}});const w=p=>`(?:${p.trim().split(/\s+/).join("|")})`,S=p=>new RegExp(p,"i"),$=p=>`(?:^|/)${w(p)}/`,P=p=>`(?:^|/)${w(p)}(?:\\.[^/\
]*)?$`,R=p=>`(?<![a-z0-9])${w(p)}(?![a-z0-9])`,I=p=>S(`.\\.${w(p)}$`),E=(...p)=>S(p.join("|")),y=/\.(?:md|mdx|mdc|markdown)$|(?:^|\/)\.(?:cursor|windsurf|cline)rules$/i,O=E(P("agents? claude gemini sk\
ill copilot-instructions \\.(?:cursor|windsurf|cline)rules"),$(`skills \\.clinerules \\.kiro/steering \\.github/(?:instructions|prompts|agents|chatmodes)
    \\.(?:claude|cursor|agents?|codex|gemini|opencode|windsurf|roo|amazonq|continue|augment|kilocode|trae)/(?:rules[\\w-]*|commands?|agents?|prompts|workflows)`)),m=E(P(`readme(?:[-_][\\w-]+)? architec\
ture contributing development developing developers? hacking testing security install
    installation building setup usage quick[-_]?start getting[-_]started releasing maintaining conventions
    style[-_]?guide guidelines troubleshooting onboarding deployment configuration faq`),`^(?!\\.(?!github/))(?:.*/)?${w("docs? documentation")}/`,$("[^/]*wiki")),f="(?<!\\d)(?:19|20)\\d\\d(?:[-_./]\\d\\d[\
-_./]\\d\\d|[-/][01]\\d|[01]\\d[0-3]\\d)(?!\\d)",i=E(R(`change-?logs? changesets? release[-_\\x20]?notes migrations? migrating upgrading upgrade[-_]guide
    plans? planning specs?(?!(?<=(?:^|/)spec)\\.md$) adrs? rfcs? decisions? proposals? prds? audits? reports?
    post-?mortems? retros? retrospectives? investigations? hand-?offs? archived? archives`),P("changes history news releases upgrade"),$("_?posts blogs? news releases old drafts? thoughts journal meet\
ings? versioned_docs v?\\d+\\.[\\dx.]+"),f),l=E(R("roadmaps? todos? backlog research analysis deprecated legacy"),P("[^/]*[-_]summary"),$("reviews history designs? tasks issues tickets bugs bug-?fixes\
 incidents brainstorms")),r=S($("templates?")),d=S(`^${w("src lib libs app apps packages crates internal pkg cmd services modules")}/(?:(?!${w("docs? specs? plans? adrs? rfcs? archived?")}/)[^/\\d]+/)+\
readme\\.md$`),v=/^[ >*_|-]{0,8}(?:date|status)[*_]{0,2} ?:/im,h=15,g=S($(`_*fixtures?_* test[-_]?data __snapshots__ golden evals?/files vendor vendored third[-_]?party
    node_modules site-packages`)),s=E($("examples? samples? demos? templates?"),g.source,`${f}[^/]*/`),M=I(`py pyi [cm]?[jt]s [jt]sx vue svelte astro go rs java kts? scala groovy cs fs swift
  mm? [ch] cc [ch]pp [ch]xx rb rake php sh bash zsh ps1 lua dart exs? erl hs ml clj zig jl r pl sql proto tf s?css`),u=I("jsonc? ya?ml toml hcl"),n=I(`png jpe?g gif webp avif ico icns svg pdf mp[34] m\
ov webm wav ogg woff2? [ot]tf eot
  zip t?gz bz2 xz br jar wasm bin exe dll so dylib db sqlite parquet onnx`),T=S(`^${w(`main index app application server client cli lib mod init __init__ __main__ setup config settings utils?
    helpers? types constants models? views routes? schema page layout handler middleware tests? conftest example demo
    script run build install foo bar file styles? readme agents claude gemini skill contributing changelog license
    todo plan notes spec tasks design requirements`)}\\.\\w+$`),C=S(`^${w(`src source lib libs app apps bin cmd pkg internal packages dist build out target tmp temp logs? data docs?
    tests? __tests__ specs? e2e fixtures examples? scripts tools utils config public static assets images templates
    components pages views routes models services controllers helpers api types vendor node_modules tasks plans agents commands skills hooks rules references plugins`)}$`),j=/^\.[^/.][^/]*(?:\/[^/]+)?$/,
a=(p=>S(`\\b${w(p).replaceAll("~"," ")}(?!\\w)`))(`no~longer formerly former previously originally historically in~the~past prior~to
  (?:we|it|they|this)~used~to used~to~(?:be|live|have|hold|contain|exist) removed deleted renamed moved lived
  replace[sd] superseded deprecated obsolete retired was were
  e\\.g\\.? example examples\\**: for~instance hypothetical imagine suppose`),D=/^[\s>]*(?:[-*+]|\d+[.)])\s+\[[ xX]\]|[\u274c\u2610\u2611]|~~\S/,A=S(`^${w(`install i ci add remove update upgrade link unlink pu\
blish pack version audit outdated exec dlx x init
    create why list setup deploy`)}$`),b=/^(?:test|build)$/,x=/^(?:|sh|bash|zsh|fish|shell|shell-?session|console|terminal|powershell|pwsh|cmd|text|txt)$/i,o=/^(?:|text|txt|plain|plaintext|tree|sh|bash|shell|console|md|markdown)$/i}),
37799:(function(N,B,e){"use strict";e.d(B,{hR:function(){return j},FD:function(){return t},vq:function(){return D},KJ:function(){return a}});var w=e(31980);const $={name:"evidence-package",patterns:["\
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
age"],prompt:{name:"package",usualPath:".evidence/system.json",takesScanJobs:!0},recognise:A=>(0,w.Gv)(A)&&typeof A.schema=="string"&&A.schema.startsWith("1adk.evidence-package/"),reader:async()=>(await Promise.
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
A finding was dismissed with `--until 2026-06-30`, and it is July.",remedy:"Fix the finding, or run `evidence-check dismiss ID` again with a later `--until`."}},R=(A,b)=>(0,w.Gv)(A)&&typeof A.schema==
"string"&&A.schema.startsWith(b),I={name:"findings",patterns:["**/*.findings.json"],suffix:".findings.json",rules:P,tools:["items","refresh","prompt","score","page","sourceName","importSarif","exportS\
arif"],prompt:{name:"findings",usualPath:".evidence/audit.findings.json"},recognise:A=>R(A,"evidence-check.findings/"),verifyScan:async(...A)=>(await Promise.all([e.e(220),e.e(865),e.e(825),e.e(295),e.
e(928),e.e(254),e.e(880),e.e(713),e.e(75),e.e(45),e.e(832),e.e(217)]).then(e.bind(e,90539))).verifyScan(...A),reader:async()=>(await Promise.all([e.e(880),e.e(75),e.e(469)]).then(e.bind(e,75183))).reader},
E={name:"taxonomy",patterns:[],rules:{},recognise:A=>R(A,"evidence-check.taxonomy/"),reader:async()=>(await Promise.all([e.e(880),e.e(75),e.e(469)]).then(e.bind(e,79517))).reader};var y=e(76268);const O={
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
0`, and the pack is now at `1.1.0`.",remedy:"Set `expectedVersion` to the pack's `version`, or restore the pinned revision of the pack."}},i={...y.YT,patterns:["**/*.pack.json"],suffix:".pack.json",rules:O,
tools:["evaluate"],recognise:A=>(0,w.Gv)(A)&&"specVersion"in A&&["decision","outcomes","rules"].some(b=>b in A),reader:async()=>(await e.e(703).then(e.bind(e,56920))).reader},l={...y.Gd,patterns:["**/\
*.matrix.json","**/evaluation/manifest.json"],suffix:".matrix.json",rules:m,recognise:A=>(0,w.Gv)(A)&&Array.isArray(A.cases)&&("matrixVersion"in A||A.cases.some(b=>(0,w.Gv)(b)&&"facts"in b)),reader:async()=>(await e.
e(703).then(e.bind(e,4784))).reader},r={...y.yl,patterns:["**/jpack.json"],rules:f,recognise:A=>(0,w.Gv)(A)&&"configVersion"in A&&"packs"in A,reader:async()=>(await e.e(703).then(e.bind(e,33960))).reader};
var d=e(91672);const v={"mention/broken":{level:"warning",section:"doubt",summary:"A Markdown document mentions a file, folder, script or name that was there and is gone.",headline:["mention broken","\
mentions broken"],reason:"People and coding agents act on what a README or an AGENTS.md says.",example:"A pull request moves `src/pay.py`, and AGENTS.md still says that payments are there.",remedy:"Co\
rrect the line. For a renamed file or folder, `evidence-check refresh FILE.md` does it."}};var h=e(82771);const g=async A=>(await A.prosePaths(d.yQ)).length>0,s={...d.yQ,patterns:[],rules:v,tools:["it\
ems","refresh"],recognise:()=>!1,prose:{isFileName:A=>h.h5.test(A),patternsIn:A=>A.markdown,isChosenByDefault:d.xZ,concerned:async A=>await g(A.head)?(await Promise.all([e.e(713),e.e(764)]).then(e.bind(
e,46743))).concerned(A):[],hasStatements:async A=>await g(A)&&(await Promise.all([e.e(713),e.e(764)]).then(e.bind(e,29030))).hasMentions(A)},reader:async()=>(await Promise.all([e.e(865),e.e(825),e.e(295),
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
`"policy_outdated": true`',remedy:"Run the review again and commit its state."}},recognise:A=>(0,w.Gv)(A)&&("task_version_id"in A||"task_key"in A&&"status"in A),reader:async()=>(await e.e(944).then(e.
bind(e,37254))).reader};var n=e(47720);const T={"record/unwitnessed-quote":{level:"error",summary:"A defect's quote is in none of the observations that it cites, on the quote's channel.",headline:["qu\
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
A finding's severity is lowered, while `runId` stays and `parentDigest` is null.",remedy:"Give a new run its own `runId`. For a correction, set `parentDigest` and `revisionCount`."}},C={...n.Ox,patterns:[
"**/*run-record*.json"],rules:T,recognise:A=>(0,w.Gv)(A)&&("sealedBriefDigest"in A||"oracleDispositions"in A),reader:async()=>(await e.e(413).then(e.bind(e,27861))).reader},j=[$,I,E,C,u,i,l,r,s],t=j.flatMap(
A=>A.prose?{format:A,prose:A.prose}:[]),a=A=>t.find(({prose:b})=>b.isFileName(A))?.format??null;function D({name:A}){const b=j.find(x=>x.name===A);if(!b)throw new Error(`No format is named ${A}.`);return b}}),
47720:(function(N,B,e){"use strict";e.d(B,{AZ:function(){return $},Cv:function(){return y},Ox:function(){return w},bm:function(){return P},g4:function(){return E},gv:function(){return S},xR:function(){
return I},zJ:function(){return R}});const w={name:"sealed-run-record"},S="record",$=O=>`findingId:${O.findingId}`,P=O=>`observationId:${O.observationId}`,R=O=>`oracleId:${O.oracleId}`,I=O=>`${O.rubricId}\
/${O.criterionId}`,E=O=>`criterion:${I(O)}`;function y(O,m,f){return{pointer:O,fault:{item:m,part:f},...m!==S&&{identity:m}}}}),91760:(function(N,B,e){"use strict";e.d(B,{Q:function(){return $}});var w=e(
58500),S=e.n(w);function $(P){let R=null,I=Promise.resolve();async function E(y){await I,await(0,w.setImmediate)(),R=null;const O=P([...y]);return I=Promise.allSettled([O]).then(()=>{}),O}return y=>{const O=(R?.
keys??new Set).add(y);return R??={keys:O,loaded:E(O)},R.loaded.then(m=>m(y))}}}),23967:(function(N,B,e){"use strict";e.d(B,{gE:function(){return m},ov:function(){return i},z1:function(){return P}});var w=e(
56916),S=e(34428);const $=new Map([["40000","directory"],["040000","directory"],["120000","symlink"],["160000","submodule"]]),P=l=>$.get(l)??"file",R=/^(?:\.\.?|\.git)?$|\//i,I={kind:"missing",id:"",tree:null};
function E(l,r){const d=new Map;for(let v=0;v<l.length;){const h=l.indexOf(0,v);if(h<0)break;const g=l.toString("utf8",v,h),s=g.indexOf(" "),M=g.slice(s+1);if(v=h+1+r,R.test(M))continue;const u=P(g.slice(
0,s));d.set(M,{kind:u,id:l.toString("hex",h+1,v),tree:null})}return d}function y(l){const r=[],d=[["",l]];for(const[v,h]of d)for(const[g,s]of h)s.tree?d.push([`${v}${g}/`,s.tree]):s.kind!=="submodule"&&
r.push(v+g);return r.sort()}const O=new WeakMap;function m(l,r){const d=[],v=(h,g,s)=>{if(!(!g||g===s))for(const[M,u]of g){const n=s?.get(M);u.tree?v(`${h}${M}/`,u.tree,n?.tree):u.kind!==n?.kind&&d.push(
h+M)}};return v("",O.get(l),O.get(r)),v("",O.get(r),O.get(l)),d}function f(l,r,d){const v={kind:"directory",id:"",tree:r},h=(u,n)=>u.tree?u.tree.get(n)??I:u.kind==="file"||n===".."?I:{...u,id:""},g=(0,w.
HK)(u=>u===""?v:u.split("/").reduce(h,v)),s=(0,w.HK)(u=>u===""?v:u.startsWith("/")?I:h(g((0,S.yS)(u)),(0,S.bV)(u))),M={commit:l,store:d,paths:(0,w.Oo)(async()=>y(r)),kind:u=>s(u).kind,blobId(u){const{
kind:n,id:T}=s(u);return n==="file"?T:null},async read(u){const{kind:n,id:T}=s(u);return n==="file"?d.blob(T):{unreadable:n}}};return O.set(M,r),M}function i(l){const r=(0,w.HK)(async h=>{const g=E(await l.
tree(h),h.length/2),s=[...g.values()].filter(M=>M.kind==="directory");return await Promise.all(s.map(async M=>{M.tree=await r(M.id)})),g}),d=new Map,v=({id:h,tree:g})=>(0,w.kY)(d,h,()=>r(g).then(s=>f(
h,s,l)));return async h=>{const g=d.get(h);if(g)return g;const s=await l.commit(h);return s&&v(s)}}}),62637:(function(N,B,e){"use strict";e.d(B,{W:function(){return S}});var w=e(1648);async function S($,P,R,I){
const{status:E,stdout:y}=await(0,w.Ii)($,["rev-list","--boundary",I,`^${R}`,"--"]),O=y.toString().split(`
`).filter(Boolean),m=O.filter(i=>!i.startsWith("-")),f=P.has(R)&&m.length>0&&!O.includes(`-${R}`);return E!==0||f||m.some(i=>P.has(i))?null:m.length}}),90920:(function(N,B,e){"use strict";e.d(B,{m:function(){
return r}});var w=e(73024),S=e.n(w),$=e(76760),P=e.n($),R=e(56916),I=e(93957),E=e(16738),y=e(34428),O=e(32682);const m=/^\.git$/i,f=w.constants.O_RDONLY|(w.constants.O_NOFOLLOW??0)|(w.constants.O_NONBLOCK??
0);function i(v){return v.isFile()?"file":v.isDirectory()?"directory":v.isSymbolicLink()?"symlink":"missing"}function l(v,h){const{code:g}=h;return new I.z(`Cannot read ${(0,O.hD)(v||".")} (${g}). Che\
ck that it exists and that you may read it.`)}class r{root;options;listingOf=(0,R.HK)(h=>this.list(h));rawNamesIn=(0,R.HK)(h=>new Map((0,w.readdirSync)(this.locate(h),"buffer").map(g=>[String(g),g])));folderAt=(0,R.
HK)(h=>this.walkTo(h));namesOnDisk=new Map;trackedNames=new Map;constructor(h,g){this.root=h,this.options=g}kind(h){if(h==="")return"directory";if(h.startsWith("/"))return"missing";const g=d(this.folderAt(
(0,y.yS)(h)),(0,y.bV)(h));return g==="directory"?this.folderAt(h).kind:g}children(h){return[...this.folderAt(h).listing?.keys()??[]].map(s=>(0,y.cm)(h,s))}trackedPath(h){return h.split("/").reduce((g,s)=>(this.
folderAt(g),(0,y.cm)(g,this.trackedNames.get((0,y.cm)(g,s))??s)),"")}pathOnDisk(h){return h===""||this.namesOnDisk.size===0?h:(0,y.cm)(this.pathOnDisk((0,y.yS)(h)),this.namesOnDisk.get(h)??(0,y.bV)(h))}read(h){
const g=this.kind(h);if(g!=="file")return{unreadable:g};let s;try{s=(0,w.openSync)(this.locate(h),f);const M=(0,w.fstatSync)(s);return M.isFile()?M.size>E.g?{unreadable:"too-large"}:{bytes:(0,w.readFileSync)(
s)}:{unreadable:"missing"}}catch(M){throw l(h,M)}finally{s!==void 0&&(0,w.closeSync)(s)}}locate(h){if(!h.includes("\uFFFD"))return(0,$.join)(this.root,this.pathOnDisk(h));const g=(0,y.bV)(h),s=(0,y.yS)(
h),M=this.rawNamesIn(s).get(g)??Buffer.from(g);return Buffer.concat([Buffer.from(this.locate(s)),Buffer.from($.sep),M])}list(h){const g=this.entriesOf(h);for(const[s,M]of[...g]){const u=this.options.trackedAs?.(
(0,y.cm)(h,s));u===void 0||g.has((0,y.bV)(u))||(g.delete(s),g.set((0,y.bV)(u),M),this.namesOnDisk.set((0,y.cm)(h,(0,y.bV)(u)),s),this.trackedNames.set((0,y.cm)(h,s),(0,y.bV)(u)))}return g}entriesOf(h){
try{const g=(0,w.readdirSync)(this.locate(h),{withFileTypes:!0}),s=M=>process.platform==="darwin"?M.name.normalize():M.name;return new Map(g.map(M=>[s(M),i(M)]))}catch(g){throw l(h,g)}}walkTo(h){const g={
kind:"directory",path:"",listing:this.listingOf("")};return h===""?g:h.split("/").reduce((s,M)=>this.enter(s,M),g)}enter(h,g){const s=d(h,g);if(s!=="directory")return{kind:s,path:"",listing:null};const M=(0,y.
cm)(h.path,g),u=this.listingOf(M);return this.options.isSubmodule(M,u)?{kind:"submodule",path:M,listing:null}:{kind:s,path:M,listing:u}}}function d(v,h){return v.kind==="file"||h===".."||m.test(h)?"mi\
ssing":v.listing?v.listing.get(h)??"missing":v.kind}}),20689:(function(N,B,e){"use strict";e.d(B,{D:function(){return R}});var w=e(76760),S=e.n(w),$=e(56916),P=e(90920);function R(y){const O=new P.m((0,w.
resolve)(y),{isSubmodule:(m,f)=>f.get(".git")==="file"});return{commit:null,paths:(0,$.Oo)(async()=>I(O)),kind:m=>O.kind(m),blobId:()=>null,read:async m=>O.read(m)}}function I(y){const O=[],m=[""];for(const f of m)
for(const i of y.children(f)){const l=E(y,i);l==="directory"?m.push(i):(l==="file"||l==="symlink")&&O.push(i)}return O.sort()}function E(y,O){try{return y.kind(O)}catch{return null}}}),3112:(function(N,B,e){
"use strict";e.d(B,{A:function(){return t},o:function(){return a}});var w=e(56916),S=e(61015),$=e(73024),P=e(48161),R=e(76760),I=e(20835),E=e(91760),y=e(1648),O=e(76059);const m=["diff","--no-index","\
--no-color","--no-ext-diff","--no-textconv","--no-renames","--no-prefix"],f=["-U0","--text","--inter-hunk-context=0","--diff-algorithm=myers"],i=/^diff --git a\/(\d+) /,l=/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/,
r=80,d=10,v=43,h=45,g=A=>A===""||A.endsWith(`
`)?A:`${A}
`;function s(A){const b=new Map;let x=[];for(let o=0;o<A.length;o=A.indexOf(d,o)+1||A.length){if(A[o]===v||A[o]===h)continue;const p=A.toString("latin1",o,o+r),c=i.exec(p);c&&(x=[],b.set(Number(c[1]),
x));const[,U,W=1,_,L=1]=l.exec(p)??[];U!==void 0&&x.push({oldStart:Number(U),oldCount:Number(W),newStart:Number(_),newCount:Number(L)})}return b}const M=A=>({GIT_DIR:A,GIT_CONFIG_GLOBAL:A,XDG_CONFIG_HOME:A,
GIT_CONFIG_NOSYSTEM:"1",GIT_ATTR_NOSYSTEM:"1",GIT_CONFIG_COUNT:"0",GIT_CONFIG_PARAMETERS:""});async function u(A){const b=(0,O.lP)((0,P.tmpdir)());try{for(const U of["a","b"])(0,$.mkdirSync)((0,R.join)(
b,U));for(const[U,{before:W,after:_}]of A.entries())(0,$.writeFileSync)((0,R.join)(b,"a",String(U)),(0,I.ZJ)(g(W))),(0,$.writeFileSync)((0,R.join)(b,"b",String(U)),(0,I.ZJ)(g(_)));const x=[...m,...f,"\
--","a","b"],{status:o,stdout:p,stderr:c}=await(0,y.Ii)({cwd:b,env:M((0,R.join)(b,"none"))},x);if(o!==0&&(o!==1||p.length===0))throw(0,y.gk)(x,c);return p}catch(x){throw(0,y.b$)(x)?(0,y.xg)(b):x}finally{
(0,O.ZU)(b)}}const n=(0,E.Q)(async A=>{const b=s(await u(A)),x=new Map(A.map((o,p)=>[o,b.get(p)]));return o=>x.get(o)??[]});async function T(A,b){return A===b?[]:n({before:A,after:b})}var C=e(36743);const j=/^[0-9a-f]{4,64}$/i,
t=4;function a(A){const b=(0,w.HK)(A.commit),x=(0,w.HK)(L=>(0,w.HK)(k=>A.lastChange(k,L))),o=(0,w.Oo)(async()=>(await e.e(561).then(e.bind(e,65322))).renameFinder(A.objects,A)),p=(0,w.HK)(L=>(0,w.HK)(
k=>A.changes(k,L))),c=(0,w.HK)(async L=>{if(L.commit===null)return A.headCommit();const k=(await A.objects.peeled(L.commit))?.firstParent;return k?b(k):null}),U=(0,S.r4)(A.objectFormat),W=(0,w.HK)(L=>(0,w.
HK)(async k=>{const H=await L.read(k);return"bytes"in H?(0,C.m)(H.bytes,A.objectFormat):null}));async function _(L,k,H){const X=H.filter(q=>D(q,L,k));return X.length===0?{moved:new Map,complete:!0}:(await o())(
L,k,X)}return{commit:async L=>j.test(L)?b(L.toLowerCase()):null,blob:(0,w.HK)(async L=>U.test(L)?A.objects.blobIfAny(L):null),idOf:async(L,k)=>L.blobId(k)??W(L)(k),lastChange:(L,k)=>x(k)(L),changes:(L,k)=>p(
k)(L),parent:c,isShallowEdge:A.isShallowEdge,isAncestor:async(L,k)=>L===k||A.isAncestor(L,k),countCommits:async(L,k)=>L===k?0:A.countCommits(L,k),renames:_,filesWithout:async(L,{commit:k},H)=>new Set(
k===null?[]:await A.objects.filesWithout(L,k,H)),origin:(0,w.Oo)(A.origin),diffLines:T}}function D(A,b,x){const o=b.kind(A);return(o==="file"||o==="directory")&&x.kind(A)!==o}}),67150:(function(N,B,e){
"use strict";e.d(B,{O:function(){return I},g:function(){return R}});var w=e(16738),S=e(1648);const $=4,P=["--first-parent","-m","--root","--no-renames","--name-only","-z","--format=/%H %P","--stdin"];
async function R(y,O,m){return(0,S.c8)(await(0,S.$Y)(y,["rev-list","--topo-order",`--max-count=${w.F}`,m,"--",O]))}async function I(y,O,m,f){const i=new Map;async function l(v,h){const g=(await f(()=>(0,S.
$Y)(y,["rev-list","--max-count=1",v,"--",h]))).trim();g!==""&&i.set(h,g)}async function r(v,h){const g=new Set(h.length>$?h.filter(u=>!/[\r\n]/.test(u)):[]),s=g.size>0?await f(()=>E(y,v,g)):[],M=h.filter(
u=>!g.has(u));await Promise.all([...s.map(d),...M.map(u=>l(v,u))])}async function d({commit:v,merged:[h,...g],paths:s}){if(h===void 0){for(const C of s)i.set(C,v);return}const M=await f(()=>(0,S.$Y)(y,
["diff-tree","-r","-z","--name-only","--no-renames",h,v])),u=new Set((0,S.c8)(M,"\0")),[n,T]=[s.filter(C=>u.has(C)),s.filter(C=>!u.has(C))];await Promise.all([r(h,T),n.length>0&&d({commit:v,merged:g,paths:n})])}
return await r(O,m),i}function E(y,O,m){return new Promise((f,i)=>{const l=(0,S.BE)(y,["-c","log.diffMerges=separate","-c","log.follow=false","log",...S.yz,...P]),r=new Set(m),d=[];let v="",h="";function g(s){
if(s.startsWith("/")){const[M="",,...u]=s.slice(1).trim().split(" ");d.push({commit:M,merged:u,paths:[]})}else{const M=s.replace(/^\n/,"");r.delete(M)&&d.at(-1)?.paths.push(M)}}l.stdout.setEncoding("u\
tf8").on("data",s=>{const M=(v+s).split("\0");v=M.pop()??"";for(const u of M)g(u);r.size===0&&l.kill()}),l.stderr.on("data",s=>{h+=s}),l.on("error",s=>i((0,S.m3)(s))),l.on("close",s=>{s===0||r.size===
0?f(d.filter(M=>M.paths.length>0)):i((0,S.gk)(["log"],h))}),l.stdin.end((0,S.lv)([O,"--",...m]))})}}),61015:(function(N,B,e){"use strict";e.d(B,{E3:function(){return l},r4:function(){return m},th:function(){
return f},w5:function(){return O}});var w=e(73024),S=e.n(w),$=e(76760),P=e.n($),R=e(93957),I=e(32682),E=e(1648);const y=["rev-parse","--show-object-format","--git-common-dir","--is-inside-work-tree","\
--absolute-git-dir","--show-cdup"];async function O(v){const h=i(v),{status:g,stdout:s,stderr:M}=await(0,E.Ii)({cwd:h},y);if(g!==0){if(M.includes("not a git repository (or any"))return null;throw d(M)??
(0,E.gk)(y,M)}const[u="",n="",T,C="",j=""]=(0,E.c8)(s.toString()),t=T==="true",a=(0,$.resolve)(h,n);return{directory:{cwd:t?(0,$.resolve)(h,j):(0,$.resolve)(C)},hasWorkTree:t,objectFormat:u,objectsDir:(0,$.
join)(a,"objects"),isSparse:(0,w.existsSync)((0,$.join)(C,"info","sparse-checkout")),shallowCommits:l(a),mergeHeads:r((0,$.join)(C,"MERGE_HEAD"))}}function m(v){return v==="sha256"?/^[0-9a-f]{64}$/:/^[0-9a-f]{40}$/}
function f({objectsDir:v}){const h=(0,$.join)(v,"pack");return(0,w.existsSync)(h)&&(0,w.readdirSync)(h).some(g=>g.endsWith(".promisor"))}function i(v){if((0,w.existsSync)(v)&&(0,w.statSync)(v).isDirectory())
return w.realpathSync.native(v);throw new R.z(`There is no folder ${(0,I.hD)(v)}.`)}function l(v){return new Set(r((0,$.join)(v,"shallow")))}function r(v){return(0,w.existsSync)(v)?(0,E.c8)((0,w.readFileSync)(
v,"utf8")):[]}function d(v){const h=/(?:dubious ownership in repository at |unsafe repository \()'(.*)'/.exec(v)?.[1];if(h===void 0)return null;const g=`git config --global --add safe.directory ${(0,I.
r7)(h)}`;return new R.z(`Git refuses ${(0,I.hD)(h)} for dubious ownership: it is another user's. If you trust it, run: ${g}`)}}),48039:(function(N,B,e){"use strict";e.d(B,{h:function(){return ee}});var w=e(
48161),S=e(70370),$=e(56916),P=e(93957),R=e(91760),I=e(23967),E=e(62637),y=e(1648);const O=/([0-9a-f]{40,64}) (\S+) ([^\0]*)\0[\n\0]?(?:([RC])\d+\0[^\0]*|([A-Z]+))\0([^\0]*)\0/g;async function m(K,z,te){
const ne=["--follow","-M","-c","--root","--topo-order","--name-status","-z","--format=%H %cI %s"],le=await(0,y.$Y)(K,["log",...y.yz,...ne,te,"--",z]),ae=[];for(const[,se="",ue="",fe="",Ee,we,Re=""]of le.
matchAll(O))if(we?.includes("D")||ae.push({commit:se,path:Re,date:ue,subject:fe}),Ee==="C")break;return ae.reverse()}var f=e(3112),i=e(67150),l=e(61015),r=e(36743),d=e(71535),v=e(32682);const h=["refs\
/remotes/origin/HEAD","refs/remotes/origin/main","refs/heads/main","refs/remotes/origin/master","refs/heads/master"],g='This clone is shallow: run "git fetch --unshallow", or check out with "fetch-dep\
th: 0".';async function s(K,z){const{layout:te}=K;if(z.head===void 0&&!te.hasWorkTree)throw new P.z("This repository has no work tree to check. Name a commit with --head.");const[ne,le]=await Promise.
all([z.base===void 0?C(te):u(te,z.base),z.head===void 0?K.headId():u(te,z.head)]),ae=z.head===void 0?te.mergeHeads:[],[se,ue,fe]=await Promise.all([ne===null?null:T(K,ne),z.head===void 0||le===null?null:
T(K,le),ne===null||le===null?null:j(te,ne,[le,...ae])]);if(z.base!==void 0&&se===null)throw await a(te,"base",z.base);if(z.head!==void 0&&ue===null)throw await a(te,"head",z.head);const Ee=ue??K.workTree,
we={head:Ee,base:null,target:null};if(le===null&&z.base===void 0)return we;if(se===null)return{...we,lacksDefaultBranch:!0};if(fe instanceof P.z)throw fe;if(fe===null)throw t(te,z);if(fe===(ue?.commit??
le)&&(ue!==null||(await K.uncommitted()).size===0))return we;const Re=await K.commit(fe);if(Re===null)throw await a(te,"base",fe);return{head:Ee,base:Re,target:se}}async function M(K,z){const te=await u(
K.layout,z),ne=te===null?null:await T(K,te);if(ne===null)throw await a(K.layout,"revision",z);return ne}async function u(K,z){if((0,l.r4)(K.objectFormat).test(z))return z;if(z===""||/^[-^]|\0/.test(z))
return null;const ne=["-c","core.warnAmbiguousRefs=true","rev-parse","--verify",z.startsWith(":/")?z:`${z}^{commit}`],{status:le,stdout:ae,stderr:se}=await(0,y.Ii)(K.directory,ne),ue=/^warning: refname '(.+)' is ambiguous/m.
exec(se)?.[1];return ue!==void 0&&await n(K,ue),le===0?ae.toString().trim():null}async function n(K,z){const te=["heads","tags","remotes"].map(ae=>`refs/${ae}/${z}`),ne=await Promise.all(te.map(ae=>u(
K,ae)));if(new Set(ne.filter(ae=>ae!==null)).size<2)return;const le=te.filter((ae,se)=>ne[se]!==null).map(ae=>(0,v.hD)(ae));throw new P.z(`The name ${(0,v.hD)(z)} is ambiguous: ${(0,v.KE)(le)} are dif\
ferent commits. Give one of these full names.`)}async function T(K,z){const te=await K.objects.peeled(z);return te&&K.commit(te.id)}async function C({directory:K}){const z=await(0,y.$Y)(K,["for-each-r\
ef","--format=%(refname) %(objectname)",...h]),te=new Map((0,y.c8)(z).map(ne=>ne.split(" ")));return h.map(ne=>te.get(ne)).find(ne=>ne!==void 0)??null}async function j({directory:K},z,te){const ne=["m\
erge-base",z,...te],{status:le,stdout:ae,stderr:se}=await(0,y.Ii)(K,ne);return le===0?ae.toString().trim():le===1?null:(0,y.gk)(ne,se)}function t({shallowCommits:K},{base:z,head:te}){const ne=`${z===void 0?
"The default branch":`The base ${(0,v.hD)(z)}`} and ${(0,v.hD)(te??"HEAD")}`,le=K.size>0?g:"Give --base a revision that shares history with the head.";return new P.z(`${ne} have no merge base. ${le}`)}
async function a(K,z,te){const ne=await D(K,te),le=`Fetch it, or give --${z} a branch, a tag or a commit id.`,ae=K.shallowCommits.size>0?`${ne} ${g}`:ne||` ${le}`;return new P.z(`The ${z} ${(0,v.hD)(te)}\
 is not a commit of this repository.${ae}`)}async function D({directory:K},z){if(/[~^:]|@\{/.test(z))return"";const[{Suggester:te},ne]=await Promise.all([Promise.resolve().then(e.bind(e,47446)),(0,y.$Y)(
K,["for-each-ref","--format=%(refname:lstrip=2)","refs/heads","refs/remotes","refs/tags"])]),le=[...(0,y.c8)(ne),"HEAD"],ae=z.startsWith("origin/")?z.slice(7):`origin/${z}`;return le.includes(ae)?` Di\
d you mean ${(0,v.hD)(ae)}?`:new te().didYouMean(z,le)}var A=e(34428),b=e(76059);const x=["filter","ident","working-tree-encoding"];async function o(K,z,te){const ne=await c(K,[...z.keys()]);async function le([
ue,fe]){return x.some(we=>ne(ue,we))?!0:p(fe)?!(ne(ue,"text")==="auto"||!(ne(ue,"text")||ne(ue,"eol")))||!p(await te(ue)):!1}const ae=await Promise.all([...z].map(le)),se=[...z.keys()].filter((ue,fe)=>ae[fe]);
return se.length===0?new Map:U(K,se)}const p=K=>K!==null&&"bytes"in K&&K.bytes.includes(`\r
`);async function c(K,z){const te=z.map(ae=>`${ae}\0`).join(""),ne=te&&await(0,y.$Y)(K,["check-attr","--stdin","-z","--all"],te),le=new Map([...ne.matchAll(/([^\0]*\0[^\0]*)\0([^\0]*)\0/g)].map(([,ae,
se])=>[ae,se]));return(ae,se)=>le.get(`${ae}\0${se}`)}async function U({cwd:K,env:z},te){const ne=(0,b.lP)((0,w.tmpdir)()),le={cwd:K,env:{...z,GIT_OBJECT_DIRECTORY:ne}},ae=new r.L(le,null);try{const ue=[
...["-c","core.safecrlf=false","-c","core.looseCompression=0"],"hash-object","-w","--stdin-paths"],fe=(0,y.c8)(await(0,y.$Y)(le,ue,(0,y.lv)(te.map(y.yE))));return new Map(await Promise.all(te.map(async(Ee,we)=>[
Ee,await ae.blob(fe[we]??"")])))}finally{await ae.close(),(0,b.ZU)(ne)}}var W=e(90920);const _=/^(?:\? |(\S) (\d+) (\w+) \d\t)(.*)$/s,L="H",k="S";function H({directory:K,isSparse:z,objectFormat:te},ne){
const le=(0,$.Oo)(()=>q(K)),ae=new W.m(K.cwd,{isSubmodule(Oe,pe){return pe.size===0?le().get(Oe)?.kind==="submodule":pe.has(".git")&&le().get(Oe)?.kind!=="directory"},trackedAs:X(K,le)}),se=Oe=>{const pe=z&&
ae.kind(Oe)==="missing"?le().get(Oe):void 0;return pe?.isLeftOut?pe:void 0},ue=Oe=>se(Oe)?.kind??ae.kind(Oe),fe=Oe=>{const pe=ue(Oe);return pe==="file"||pe==="symlink"&&ue((0,A.yS)(Oe))==="directory"},
Ee=new Map,we=Oe=>ue(Oe)==="file"&&(Ee.get(Oe)??se(Oe)?.id)||null;async function Re(){const Oe=["-z","-v","--stage","--cached","--modified","--others","--exclude-standard"],pe=new Set;for(const Me of(0,y.
c8)(await(0,y.$Y)(K,["ls-files",...Oe]),"\0")){const[,Pe,,Te="",xe=""]=_.exec(Me)??[];Pe===L?Ee.set(xe,Te):Ee.delete(xe),pe.add(Pe===void 0?ae.trackedPath(xe):xe)}return[...pe].filter(fe).sort()}const Ae=(0,$.
Oo)(Re),je=(0,R.Q)(async Oe=>{const pe=new Map(Oe.map(Te=>[ae.pathOnDisk(Te),ae.read(Te)])),Me=new Map([...pe].filter(([Te])=>!Te.includes("\uFFFD"))),Pe=await o(K,Me,async Te=>{const xe=le().get(ae.trackedPath(
Te));return xe?.kind==="file"?ne.blobIfAny(xe.id):null});return Pe.size>0&&await Ae(),Te=>{const xe=pe.get(ae.pathOnDisk(Te)),Ye=Pe.get(ae.pathOnDisk(Te)),Ze=Ye&&"bytes"in xe&&Ee.get(Te)===(0,r.m)(xe.
bytes,te);return Ye&&!Ze?Ye:xe}});return{commit:null,paths:Ae,kind:ue,blobId:we,async read(Oe){const[pe,Me]=[ue(Oe),we(Oe)];return pe!=="file"?{unreadable:pe}:Me===null?je(Oe):ne.blob(Me)},trackedPath:Oe=>ae.
trackedPath(Oe)}}function X(K,z){const te=(0,$.Oo)(()=>(0,y.Ur)(K,["config","--type=bool","--default=false","core.ignoreCase"])===`true
`?new Map([...z().keys()].map(le=>[le.toLowerCase(),le])):null);return ne=>te()===null||z().has(ne)?void 0:te()?.get(ne.toLowerCase())}function q(K){const z=new Map;for(const te of(0,y.c8)((0,y.Ur)(K,
["ls-files","-z","-t","--stage"]),"\0")){const[,ne,le="",ae="",se=""]=_.exec(te)??[],ue=ne===k;z.set(se,{kind:(0,I.z1)(le),id:ae,isLeftOut:ue});for(let fe=(0,A.yS)(se);fe!=="";fe=(0,A.yS)(fe)){const Ee=z.
get(fe);if(Ee&&(Ee.isLeftOut||!ue))break;z.set(fe,{kind:"directory",id:"",isLeftOut:ue})}}return z}async function Q(K){const z=["--porcelain","-z","--no-renames","--untracked-files=normal","--ignore-s\
ubmodules=dirty"],te=(0,y.c8)(await(0,y.$Y)(K,["status",...z]),"\0");return new Set(te.map(ne=>ne.slice(3)))}const oe=6e4;async function ee(K){const z=await(0,l.w5)(K);if(z===null)return null;const{directory:te,
shallowCommits:ne,objectFormat:le}=z,{objects:ae,close:se}=await J(z),ue={layout:z,workTree:z.hasWorkTree?H(z,ae):Y(),objects:ae,commit:(0,I.ov)(ae),headId:(0,$.Oo)(()=>u(z,"HEAD")),uncommitted:(0,$.Oo)(
()=>Q(te))},fe=(0,S.A)(f.A),Ee=(0,$.HK)(pe=>(0,R.Q)(async Me=>{const Pe=await(0,i.O)((0,y.f$)(te),pe,Me,fe);return Te=>Pe.get(Te)}));async function we(){const pe=await ue.headId();return pe===null?null:
ue.commit(pe)}async function Re(pe){const[Me,Pe]=await Promise.all([we(),ue.uncommitted()]);return Me===null||Me.kind(pe)==="missing"||Pe.has(pe)?null:Me.commit}async function Ae(pe,Me){const Pe=Me.commit??
await Re(pe),Te=Pe===null?void 0:await Ee(Pe)(pe);return Te===void 0?null:ue.commit(Te)}async function je(pe){if(!(0,l.r4)(le).test(pe)||await ae.commit(pe))return;const Me=ne.size>0?["--depth=1"]:[],
Pe=["--quiet","--no-tags","--no-write-fetch-head","--recurse-submodules=no","--no-auto-gc"];await fe(()=>(0,y.Ii)(te,["fetch",...Pe,...Me,"origin",pe],"",AbortSignal.timeout(oe)))}const Oe=(0,f.o)({objects:ae,
objectFormat:le,objectsDirs:[z.objectsDir],scratchParent:(0,w.tmpdir)(),commit:ue.commit,headCommit:we,lastChange:Ae,changes:(pe,Me)=>fe(()=>(0,i.g)((0,y.f$)(te),pe,Me)),origin:()=>(0,d.v)(te),isShallowEdge:pe=>ne.
has(pe),countCommits:(pe,Me)=>fe(()=>(0,E.W)(te,ne,pe,Me)),isAncestor:async(pe,Me)=>(await fe(()=>(0,y.Ii)(te,["merge-base","--is-ancestor",pe,Me]))).status===0});return{root:te.cwd,history:Oe,workTree:ue.
workTree,revisions:async pe=>({...await s(ue,pe),history:Oe}),commitNamed:pe=>M(ue,pe),headCommit:we,fetchCommit:je,userName:async()=>(await(0,y.Ii)(te,["config","user.name"])).stdout.toString().trim()||
void 0,async isIgnored(pe){const Me={...te,env:{GIT_LITERAL_PATHSPECS:"0"}};return(await(0,y.Ii)(Me,["check-ignore","--quiet","--",`./${pe}`])).status===0},isOutsideCheckout:async pe=>(await e.e(561).
then(e.bind(e,48613))).isOutsideCheckout(z,pe),async fileLog(pe,Me){const Pe=Me??await ue.headId();return Pe===null?[]:m((0,y.f$)(te),pe,Pe)},close:se}}async function J(K){if((0,l.th)(K))return(await e.
e(561).then(e.bind(e,1e4))).openPartialClone(K);const z=new r.L(K.directory,null);return{objects:z,close:()=>z.close()}}function Y(){const K=()=>{throw new P.z("This repository has no work tree. Run t\
he command in a checkout of it.")};return{commit:null,paths:async()=>K(),kind:K,blobId:K,read:async()=>K(),trackedPath:K}}}),36743:(function(N,B,e){"use strict";e.d(B,{L:function(){return r},m:function(){
return l}});var w=e(93957),S=e(91760),$=e(16738),P=e(1648);const R=["cat-file","--batch"],I=/^([0-9a-f]+) ([a-z]+) (\d+)$/,E=10;class y{header="";body=null;*take(g){let s=0;for(;s<g.length;){if(this.body){
const{id:C,type:j,bytes:t,filled:a}=this.body,D=g.copy(t,a,s);if(s+=D,this.body.filled+=D,this.body.filled<t.length)return;this.body=null,yield{id:C,type:j,bytes:t.subarray(0,-1)};continue}const M=g.indexOf(
E,s);if(this.header+=g.toString("latin1",s,M<0?g.length:M),M<0)return;s=M+1;const[,u,n="",T]=I.exec(this.header)??[];this.header="",u===void 0?yield null:Number(T)>$.g?yield{id:u,type:n,bytes:null}:this.
body={id:u,type:n,bytes:Buffer.allocUnsafe(Number(T)+1),filled:0}}}}class O{directory;child=null;pending=null;constructor(g){this.directory=g}read(g){return g.length===0?Promise.resolve([]):new Promise(
(s,M)=>{this.pending={names:g,objects:[],resolve:s,reject:M},this.request(g)})}async close(){const{child:g}=this;g!==null&&(this.keepAlive(!0),await new Promise(s=>{g.on("close",s),g.stdin.end()}))}request(g){
this.child??=this.start(),this.keepAlive(!0),this.child.stdin.write((0,P.lv)(g))}start(){const g=(0,P.BE)(this.directory,R),s=new y;let M="";const u=n=>{this.child===g&&(this.child=null,this.pending?.
reject(n),this.pending=null)};return g.stdout.on("data",n=>{for(const T of s.take(n))if(this.child===g&&this.receive(T),this.child!==g)return}),g.stderr.on("data",n=>{M=String(n)}),g.on("error",n=>u((0,P.
m3)(n))),g.on("close",()=>u((0,P.gk)(R,M))),g}receive(g){if(this.pending===null)return;const{names:s,objects:M,resolve:u}=this.pending;M.push(g),g?.bytes===null&&this.killChild(),M.length===s.length?(this.
pending=null,this.keepAlive(!1),u(M)):this.child===null&&this.request(s.slice(M.length))}killChild(){this.child?.stdout.destroy(),this.child?.kill(),this.child=null}keepAlive(g){if(this.child===null)return;
const{stdin:s,stdout:M,stderr:u}=this.child,n=s.writableEnded;for(const T of[this.child,M,u])g||n?T.ref():T.unref()}}const m=/^[0-9a-f]+$/,f=/^tree (\w+)\n(?:parent (\w+)\n)?/,i=150;function l(h,g){const{
createHash:s}=process.getBuiltinModule("node:crypto");return s(g).update(`blob ${h.length}\0`).update(h).digest("hex")}class r{directory;source;catFile;object=(0,S.Q)(g=>this.load(g));fetchIfAny=(0,S.
Q)(async g=>(await this.source?.objectsIfAny(g),()=>{}));knownSizes=new Map;measure=(0,S.Q)(async g=>(await this.loadSizes([...new Set(g.flat())]),()=>{}));constructor(g,s){this.directory=g,this.source=
s,this.catFile=new O(g)}async blob(g){return d(await this.object(g)??v(g))}async blobIfAny(g){const s=()=>this.object(`${g}^{object}`),M=async()=>this.source&&this.fetchIfAny(g).then(s),u=await s()??await M()??
await M();return u?.type==="blob"?d(u):null}async tree(g){return(await this.object(g))?.bytes??v(g)}async commit(g){const s=await this.peeled(g);if(s===null||s.id.startsWith(g))return s;const M=(0,P.c8)(
await(0,P.$Y)(this.directory,["rev-parse",`--disambiguate=${g}`])),n=(await Promise.all(M.map(T=>this.peeled(T)))).filter((T,C)=>T?.id===M[C]);return n.length===1?n[0]??null:null}async sizes(g){return g.
some(s=>!this.knownSizes.has(s))&&await this.measure(g),s=>this.knownSizes.get(s)??Number.POSITIVE_INFINITY}async loadSizes(g){const s=this.knownSizes,M=async n=>{const T=await(0,P.$Y)(this.directory,
["cat-file","--batch-check=%(objectname) %(objectsize)"],(0,P.lv)(n));for(const[,C="",j]of T.matchAll(/^(\w+) (\d+)$/gm))s.set(C,Number(j));return n.filter(C=>!s.has(C))},u=await M(g.filter(n=>!s.has(
n)));u.length>0&&this.source&&(await this.source.objects(u),await M(u))}async filesWithout(g,s,M){const{cwd:u,env:n}=(0,P.WK)(this.directory),C=["grep",...["-L","-I","-z","-E","--threads=1","--full-na\
me","--no-color","--no-recurse-submodules"],"-e",g,s,"--",...M],{stdout:j}=await(0,P.Ii)({cwd:u,env:{...n,GIT_LITERAL_PATHSPECS:"0"}},C);return(0,P.c8)(j.toString(),"\0").map(t=>t.slice(`${s}:`.length))}close(){
return this.catFile.close()}async peeled(g){const s=await this.object(`${g}^{commit}`);if(!s?.bytes)return null;const[,M="",u=null]=f.exec(s.bytes.toString("latin1",0,i))??[];return{id:s.id,tree:M,firstParent:u}}async load(g){
const s=new Map,M=async n=>{const T=await this.catFile.read(n);for(const[C,j]of n.entries())s.set(j,T[C]??null)};await M(g);const u=g.filter(n=>s.get(n)===null&&m.test(n));return u.length>0&&this.source&&
(await this.source.objects(u),await M(u)),n=>s.get(n)??null}}const d=({bytes:h})=>h===null?{unreadable:"too-large"}:{bytes:h};function v(h){throw new w.z(`The repository lacks the object ${h}, which a\
 commit needs. Run "git fsck", or clone it again.`)}}),71535:(function(N,B,e){"use strict";e.d(B,{i:function(){return S},v:function(){return $}});var w=e(1648);function S(P,R){const I=/^(?:(?!file:)[a-z+]+:\/\/[^/]+\/|[^/:]{2,}:(?!\/))(?:.*\/)?([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.
exec(P)?.[1];return I===void 0?null:{repository:I,defaultBranch:R}}async function $(P){const R=async(...y)=>(await(0,w.Ii)(P,y)).stdout.toString().trim(),[I,E]=await Promise.all([R("config","remote.or\
igin.url"),R("symbolic-ref","--quiet","refs/remotes/origin/HEAD")]);return S(I,E.replace("refs/remotes/origin/","")||null)}}),1648:(function(N,B,e){"use strict";e.d(B,{$Y:function(){return T},BE:function(){
return h},Ii:function(){return n},Sc:function(){return t},Ur:function(){return C},WK:function(){return i},b$:function(){return M},c8:function(){return a},e5:function(){return l},f$:function(){return f},
gk:function(){return j},lv:function(){return D},m3:function(){return g},xg:function(){return u},yE:function(){return r},yz:function(){return v}});var w=e(31421),S=e.n(w),$=e(76760),P=e.n($),R=e(57075),
I=e.n(R),E=e(93957),y=e(32682);const O=/^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|SHALLOW_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|DIFF_OPTS|EXTERNAL_DIFF|FLUSH|CURL_VERBOSE|TRACE.*|.*_PATHSPECS)$/;
function m(A){return{...Object.fromEntries(Object.entries(process.env).filter(([b])=>!O.test(b))),LC_ALL:"C",GIT_LITERAL_PATHSPECS:"1",GIT_NO_LAZY_FETCH:"1",GIT_NO_REPLACE_OBJECTS:"1",GIT_OPTIONAL_LOCKS:"\
0",GIT_TERMINAL_PROMPT:"0",...A.env}}function f(A){return{cwd:A.cwd,env:{...A.env,GIT_NO_LAZY_FETCH:process.env.GIT_NO_LAZY_FETCH??"0"}}}function i({cwd:A,env:b}){return{cwd:A,env:{...b,GIT_ALLOW_PROTOCOL:"\
none"}}}function l({cwd:A,env:b},...x){const o=x.map(p=>p.includes($.delimiter)?r(p):p);return{cwd:A,env:{...b,GIT_ALTERNATE_OBJECT_DIRECTORIES:o.join($.delimiter)}}}function r(A){return`"${A.replace(
/["\\]/g,"\\$&").replaceAll(`
`,"\\n").replaceAll("\r","\\r")}"`}const d=["-c","core.fsmonitor="];process.platform==="win32"&&(process.env.NoDefaultCurrentDirectoryInExePath="1");const v=["--no-color","--no-show-signature","--no-n\
otes","--no-ext-diff","--no-textconv","--encoding=UTF-8"];function h(A,b){const x=(0,w.spawn)("git",[...d,...b],{cwd:A.cwd,env:m(A),windowsHide:!0});return x.stdin.on("error",()=>{}),x}function g(A){return new E.
z(A.code==="ENOENT"?"The program git was not found. Install git, or add its folder to PATH.":`The program git could not be started (${A.code}).`)}const s=/^(?!remote:).*(?:No space left on device|Out of diskspace|Disk quota exceeded)/m,
M=A=>["ENOSPC","EDQUOT"].includes(A.code??"");function u(A){return new E.z(`The disk is full at ${(0,y.hD)(A,4096)}. Free some space there, then run the command again.`)}function n(A,b,x="",o){return new Promise(
(p,c)=>{const U=h(A,b),W=[];let _="";const L=()=>{U.kill(),U.stdout.destroy(),U.stderr.destroy()};if(o?.addEventListener("abort",L),U.stdout.on("data",k=>W.push(k)),U.stderr.on("data",k=>{_+=k}),U.on(
"error",k=>c(g(k))),U.on("close",k=>{o?.removeEventListener("abort",L),k!==0&&s.test(_)?c(u(A.env?.GIT_OBJECT_DIRECTORY??A.cwd)):p({status:k,stdout:Buffer.concat(W),stderr:_})}),typeof x=="string")U.stdin.
end(x||void 0);else{const k=H=>{L(),c(H)};R.Readable.from(x).on("error",k).pipe(U.stdin)}})}async function T(A,b,x=""){const{status:o,stdout:p,stderr:c}=await n(A,b,x);if(o!==0)throw j(b,c);return p.toString()}
function C(A,b){const x={cwd:A.cwd,env:m(A),windowsHide:!0,maxBuffer:Number.POSITIVE_INFINITY},{error:o,status:p,stdout:c,stderr:U}=(0,w.spawnSync)("git",[...d,...b],x);if(o)throw g(o);if(p!==0)throw j(
b,U.toString());return c.toString()}function j(A,b){const x=A.find((o,p)=>o!=="-c"&&A[p-1]!=="-c");return new E.z(`git ${x} failed: ${t(b)}`)}function t(A){const b=A.split(/[\r\n]+/).filter(o=>o.trim()!==
""),x=b.find(o=>/^(?:fatal|error): /.test(o))??b.at(-1)??"it gave no reason";return(0,y.Hk)(x.replace(/^(?:fatal|error): /,""),300)}function a(A,b=`
`){return A.split(b).slice(0,-1)}function D(A){return A.map(b=>`${b}
`).join("")}}),76059:(function(N,B,e){"use strict";e.d(B,{L$:function(){return l},ZF:function(){return r},ZU:function(){return i},lP:function(){return f}});var w=e(73024),S=e.n(w),$=e(76760),P=e.n($),
R=e(56916),I=e(93957),E=e(32682),y=e(1648);const O=new Set,m=(0,R.Oo)(()=>{const d=()=>O.forEach(i);process.on("exit",d);for(const v of["SIGINT","SIGTERM","SIGHUP"]){const h=()=>{process.listenerCount(
v)>1||(d(),process.off(v,h).kill(process.pid,process.platform==="win32"?"SIGTERM":v))};process.prependListener(v,h)}});function f(d){m();try{const v=(0,w.mkdtempSync)((0,$.join)((0,$.resolve)(d),"evid\
ence-check-"));return O.add(v),v}catch(v){const{code:h}=v;throw new I.z(`Cannot make a temporary folder in ${(0,E.hD)(d)} (${h}). Check that you may write there.`)}}function i(d){try{(0,w.rmSync)(d,{recursive:!0,
force:!0,maxRetries:3}),O.delete(d)}catch{}}async function l(d,v){const h=f(d),g={cwd:h,env:{GIT_DIR:h}};try{return await(0,y.$Y)(g,["init","--quiet","--bare","--template=",`--object-format=${v}`]),g}catch(s){
throw i(h),s}}async function r(d,v){await Promise.allSettled(v.map(h=>h.close())),i(d.cwd)}}),5247:(function(N,B,e){"use strict";e.d(B,{$N:function(){return P},FQ:function(){return $},sc:function(){return E},
uI:function(){return R}});var w=e(20835),S=e(32682);function $(y){return function O(m){return typeof m!="object"||m===null?y(m):Array.isArray(m)?`[${m.map(O).join(",")}]`:`{${Object.keys(m).sort().map(
i=>`${JSON.stringify(i)}:${O(m[i]??null)}`).join(",")}}`}}const P=$(JSON.stringify);function R(y){return y.map(m=>({item:m,key:P(m)})).sort((m,f)=>(0,S.X)(m.key,f.key)).map(({item:m})=>m)}let I;function E(y){
return I??=process.getBuiltinModule("node:crypto"),`sha256:${I.hash("sha256",typeof y=="string"&&!y.isWellFormed()?(0,w.ZJ)(y):y)}`}}),28393:(function(N,B,e){"use strict";e.d(B,{AN:function(){return O},
Hv:function(){return E},KE:function(){return S},WL:function(){return P},eo:function(){return f},jA:function(){return w},oH:function(){return $},rc:function(){return y},t9:function(){return m},wt:function(){
return I}});const w=34,S=44,$=58,P=91,R=92,I=93,E=123,y=125;function O(i,l){let r=l;for(let d=i.charCodeAt(r);d===32||d===10||d===13||d===9;)d=i.charCodeAt(++r);return r}function m(i,l){for(let r=i.indexOf(
'"',l+1);r!==-1;r=i.indexOf('"',r+1)){let d=r-1;for(;i.charCodeAt(d)===R;)d--;if((r-d)%2===1)return r+1}return i.length}function f(i,l,r){const d=i.slice(l+1,r-1);return d.includes("\\")?JSON.parse(i.
slice(l,r)):d}}),87967:(function(N,B,e){"use strict";e.d(B,{C8:function(){return I},D4:function(){return O},Lc:function(){return y},NS:function(){return R},WG:function(){return E},lF:function(){return m}});
var w=e(4573),S=e.n(w),$=e(32682);const P="version https://git-lfs.github.com/spec/";function R(f){return f.length<1024&&f.startsWith(P)}function I(f){const i=f.toString("hex",0,3);return i==="efbbbf"?
"utf-8-bom":i.startsWith("fffe")?"utf-16le":i.startsWith("feff")?"utf-16be":null}function E(f){try{return new TextDecoder(f).encoding!==""}catch{return!1}}function y(f,i){if(!E(i))return{undecodable:`\
cannot be read as ${(0,$.hD)(i)}, which is no known encoding`};const l=new TextDecoder(i,{fatal:!0});try{return l.decode(f,{stream:l.encoding==="windows-1252"})}catch{return{undecodable:`is not ${i.toUpperCase()}\
 text`}}}function O(f){if((0,w.isAscii)(f))return{text:f.toString("latin1"),encoding:"utf-8"};const i=I(f)??"utf-8",l=i==="utf-8-bom"?"utf-8":i,r=y(f,l);return typeof r=="string"?{text:r,encoding:i}:{
...r,readable:new TextDecoder(l).decode(f).split("\uFFFD",1)[0]??""}}function m(f,i){if(i==="utf-8")return Buffer.from(f);if(i==="utf-8-bom")return Buffer.from(`\uFEFF${f}`);const l=Buffer.from(`\uFEFF${f}`,
"utf16le");return i==="utf-16be"?l.swap16():l}}),95781:(function(N,B,e){"use strict";e.d(B,{V:function(){return S}});var w=e(31980);function S($,P){if($===P)return!0;if(Array.isArray($))return Array.isArray(
P)&&$.length===P.length&&$.every((I,E)=>S(I,P[E]));if(!(0,w.Gv)($)||!(0,w.Gv)(P))return!1;const R=Object.keys($);return R.length===Object.keys(P).length&&R.every(I=>Object.hasOwn(P,I)&&S($[I],P[I]))}}),
25765:(function(N,B,e){"use strict";e.d(B,{Ex:function(){return $},lr:function(){return S},xP:function(){return I}});var w=e(28393);const S=1024,$=5e6,P=3,R=64;function I(E){const y=[],O=[],m=new Int32Array(
P+1);let f=0,i=1,l=0;for(let r=0;r<E.length;r++){const d=E.charCodeAt(r);if(!(d<=32)){if(d===w.jA)r=(0,w.t9)(E,r)-1;else if(d===w.oH)l++;else if(d===w.KE){if(++i>$)return{exceeds:"values",offset:r}}else if(d===
w.Hv||d===w.WL){if(++f>S)return{exceeds:"depth",offset:r};if(f<=P&&(m[f]=y.push(r)-1,O.push(r)),!(E.charCodeAt((0,w.AN)(E,r+1))===d+2)&&++i>$)return{exceeds:"values",offset:r}}else if((d===w.rc||d===w.
wt)&&f>0){const v=m[f--];if(v===void 0)continue;O[v]=r+1,r-(y[v]??r)<R&&(y.pop(),O.pop())}}}return{members:l,jumps:{starts:y,ends:O}}}}),98803:(function(N,B,e){"use strict";e.d(B,{PH:function(){return r},
qF:function(){return d},lk:function(){return v}});var w=e(16738),S=e(32682),$=e(87967),P=e(25765),R=e(54876),I=e(6897),E=e(99832);const y={value:"Expected a value here: an object, an array, a string i\
n double quotes, a number, true, false or null.",name:"Expected a member name in double quotes here. Put the name in double quotes.",colon:'Expected ":" after the member name. Add it.',comma:'Expected\
 "," or the closing bracket here. Add the missing one, or escape a quote inside the text as \\".',end:"More text follows the JSON value. A document is one value: remove the rest.","closing-quote":"The\
 file ends inside a string: it was cut short. Write it again in full.",escape:'This backslash starts no JSON escape. Write a backslash as \\\\, or use "/" in a path.',"no-control":"A string holds a ra\
w line break or control character. Close the string, or write \\n or \\t."},O="The JSON is wrapped in a Markdown code fence. Remove the ``` lines and any text outside them.",m=[[/^\/[/*]|^#/,"JSON all\
ows no comment. Remove it."],[/^['\u2018\u2019]/,"JSON strings take double quotes, not single ones. Replace them."],[/^[\u201c\u201d]/,"This is a typographic quote. Replace it with a plain double quote."],[/^(?:-?Infinity|NaN)\b/,
"JSON has no NaN or Infinity. Write null or a string."],[/^(?:True|False|None|undefined)\b/,"JSON spells its words true, false and null. Use one of those."],[/^[\u00a0\u200b\u2028\u2029\ufeff]/,"There\
 is an invisible character here that JSON does not allow. Remove it."]];function f(M,u){const{offset:n,expected:T}=u,C=(A,b=n)=>({message:A,offset:b});if(M.trim()==="")return C("The file is empty; exp\
ected a JSON document. Write it, or delete the file.",0);if((0,$.NS)(M))return C("The file is a Git LFS pointer, not the document. Store the document in git itself, outside LFS.",0);if(M.slice(0,2).includes(
"\0"))return C("The file has NUL bytes, as UTF-32 does, and UTF-16 with no byte order mark. Save it as UTF-8.",0);const j=M.search(/^(?:<{7}|>{7})(?: |$)/m);if(j!==-1)return C("The file holds merge-co\
nflict markers. Resolve the conflict.",j);const t=M.search(/^ {0,3}(?:```|~~~)/m);if(t!==-1&&T!=="no-control")return C(O,t);if(T==="escape"||T==="no-control"||T==="closing-quote")return C(y[T]);if(n>=
M.length)return C("The file ends before its JSON does: it was cut short. Write it again in full.");const a=M.slice(0,n).trimEnd(),D=M.slice(n,n+16);return a.endsWith(",")&&/^[\]}]/.test(D)?C("JSON all\
ows no trailing comma. Remove it.",a.length-1):/\d/.test(M[n-1]??"")&&/^[\d.eExX_]/.test(D)?C("This is not a JSON number. Write it in decimal with no leading zero, or put it in double quotes."):C(m.find(
([A])=>A.test(D))?.[1]??y[T])}const i=1e4,l={depth:`The JSON nests deeper than the limit of ${(0,S.zD)(P.lr)} levels. Flatten it.`,values:`The JSON holds more than the limit of ${(0,S.zD)(P.Ex)} value\
s. Split it into several documents.`},r={rule:"json/limit",message:`The file is larger than the limit of ${w.g>>20} MiB. Split it into several documents.`,pointer:""};function d(M){if(M.length>w.g)return{
problems:[r]};const u=(0,$.D4)(M);if("undecodable"in u){const T=`The file ${u.undecodable}. Save it as UTF-8.`;return s(u.readable,u.readable.length,"json/syntax",T)}const n=v(u.text);return"value"in n?
{json:{...u,...n,byteLength:M.length}}:n}function v(M){const u=(0,P.xP)(M);if("exceeds"in u)return s(M,u.offset,"json/limit",l[u.exceeds]);let n;try{n=JSON.parse(M)}catch{const{message:T,offset:C}=f(M,
(0,E.S)(M)??{offset:0,expected:"value"});return s(M,C,"json/syntax",T)}return h(n)!==u.members?{problems:g(M),lenient:n}:{value:n,jumps:u.jumps}}function h(M){if(typeof M!="object"||M===null)return 0;
let u=0;if(Array.isArray(M))for(const n of M)u+=h(n);else for(const n in M)u+=1+h(M[n]);return u}function g(M){const u=[],n=[];(0,E.S)(M,{repeatedMember(C,j){if(u.length===i)return;const t=`The member\
 ${(0,S.hD)(String(C.at(-1)))} appears twice in one object, and readers differ on which one counts. Keep one.`;u.push({rule:"json/duplicate-key",message:t,pointer:(0,R.xH)("",...C)}),n.push(j)}});const T=(0,I.
GN)(M,n);return u.map((C,j)=>({...C,position:T[j]}))}function s(M,u,n,T){return{problems:[{rule:n,message:T,pointer:"",position:(0,I.GN)(M,[u])[0]}]}}}),54876:(function(N,B,e){"use strict";e.d(B,{B_:function(){
return $},fK:function(){return P},xH:function(){return S}});var w=e(31980);function S(R,...I){const E=I.map(y=>typeof y=="number"?y:y.replaceAll("~","~0").replaceAll("/","~1"));return I.length===0?R:`${R}\
/${E.join("/")}`}function $(R){if(R==="")return[];if(!R.startsWith("/"))return null;const I=R.slice(1).split("/");return R.includes("~")?/~(?![01])/.test(R)?null:I.map(E=>E.replaceAll("~1","/").replaceAll(
"~0","~")):I}function P(R,I){let E=R;for(const y of I)if(Array.isArray(E))E=/^(?:0|[1-9]\d*)$/.test(y)?E[Number(y)]:void 0;else if((0,w.Gv)(E)&&Object.hasOwn(E,y))E=E[y];else return;return E}}),6897:(function(N,B,e){
"use strict";e.d(B,{GN:function(){return O},x5:function(){return m}});var w=e(81651),S=e(28393),$=e(54876);const P=f=>/^(?:0|[1-9]\d{0,8})$/.test(f)?Number(f):f;function R(f,i){const l={},r=i.map(v=>I(
l,(0,$.B_)(v)??[])),d=(0,S.AN)(f.text,0);return l.children&&E(f,d,l,!0),r.map(v=>v.findLast(h=>h.extent)?.extent??{name:d,start:d})}function I(f,i){let l=f;return i.map(P).map(r=>{l.children??=new Map;
const d=l.children.get(r)??{};return l.children.set(r,d),l=d,d})}function E(f,i,l,r){const{text:d}=f,v=d.charCodeAt(i);if(!l.children||v!==S.Hv&&v!==S.WL)return y(f,i);let h=l.children.size,g=(0,S.AN)(
d,i+1);for(let s=0;g<d.length&&d.charCodeAt(g)!==v+2;s++){const M=g;let u=s;if(v===S.Hv){const T=(0,S.t9)(d,g);u=P((0,S.eo)(d,g,T)),g=(0,S.AN)(d,(0,S.AN)(d,T)+1)}const n=l.children.get(u);if(n&&!n.extent){
n.extent={name:M,start:g};const T=--h===0&&r;if(g=E(f,g,n,T),T)return g}else g=y(f,g);g=(0,S.AN)(d,g),d.charCodeAt(g)===S.KE&&(g=(0,S.AN)(d,g+1))}return g+1}function y({text:f,jumps:i},l){const r=(0,w.
B)(i?.starts??[],l);if(i?.starts[r]===l)return i.ends[r]??l;let d=0;for(let v=l;v<f.length;v++){const h=f.charCodeAt(v);if(h===S.jA)v=(0,S.t9)(f,v)-1;else if(h===S.Hv||h===S.WL)d++;else if(h===S.rc||h===
S.wt){if(--d<=0)return d===0?v+1:v}else if(d===0&&(h===S.KE||h<=32))return v}return f.length}function O(f,i){const l=new Array(i.length);let r=1,d=0,v=f.indexOf(`
`);for(const[h,g]of[...i.entries()].sort((s,M)=>s[1]-M[1])){for(;v!==-1&&v<g;)r++,d=v+1,v=f.indexOf(`
`,d);l[h]={line:r,column:g-d+1}}return l}function m(f,i){const l=R(f,i.map(r=>r.pointer));return O(f.text,l.map((r,d)=>i[d]?.onName?r.name:r.start))}}),99832:(function(N,B,e){"use strict";e.d(B,{S:function(){
return I}});var w=e(28393);const S=/-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y,$=/true|false|null/y,P=/[^"\\\u0000-\u001f]*/y,R=/\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/y;function I(E,y={}){const O=[];let m=0,
f="end";function i(s){return f=s,!1}function l(s){return s.lastIndex=m,s.test(E)?(m=s.lastIndex,!0):!1}function r(s){return m=(0,w.AN)(E,m),E[m]!==s?!1:(m++,!0)}function d(){m++;do l(P);while(l(R));return E[m]===
"\\"?i("escape"):E[m]!=='"'?i(m<E.length?"no-control":"closing-quote"):(m++,!0)}function v(){if(r("}"))return!0;const s=new Set;do{m=(0,w.AN)(E,m);const M=m;if(E[m]!=='"')return i("name");if(!d())return!1;
const u=(0,w.eo)(E,M,(0,w.t9)(E,M));if(O.push(u),s.has(u)&&y.repeatedMember?.(O,M),s.add(u),!r(":"))return i("colon");if(!g())return!1;O.pop()}while(r(","));return r("}")||i("comma")}function h(){if(r(
"]"))return!0;let s=0;do{if(O.push(s++),!g())return!1;O.pop()}while(r(","));return r("]")||i("comma")}function g(){if(r("{"))return v();if(r("["))return h();if(E[m]==='"')return d();const s=m;return l(
S)?(y.number?.(E.slice(s,m),s),!0):l($)||i("value")}return g()?(m=(0,w.AN)(E,m),m<E.length?{offset:m,expected:"end"}:null):{offset:m,expected:f}}}),14362:(function(N,B,e){"use strict";e.d(B,{bp:function(){
return R},fW:function(){return I},yS:function(){return E}});var w=e(32682),S=e(54876);const $={object:"an object",array:"an array",string:"a string",number:"a number",integer:"a whole number",boolean:"\
true or false",null:"null"},P={">=":"at least","<=":"at most",">":"more than","<":"less than"};function R(f){return typeof f=="string"?(0,w.hD)(f,60):Array.isArray(f)?"an array":typeof f=="object"&&f!==
null?"an object":String(f)}function I(f,i=""){const l=(0,S.B_)(i+f.instancePath)??[],d=l.slice(/^\d+$/.test(l.at(-4)??"")?-5:-4).map(v=>/^\d+$/.test(v)?`[${v}]`:`.${(0,w.Hk)(v,60)}`).join("");return d===
""?"The document":d.replace(/^\./,"")}function E(f,i,l){const r=I(f,l),{params:d,data:v}=f,h=f.propertyName===void 0?`${r} is`:`${r} has a member named`,g=(M,u=" Correct it.")=>`${h} ${R(v)}; expected\
 ${M}.${u}`,s=f.instancePath===""?void 0:f.parentSchema?.title;switch(f.keyword){case"required":case"dependencies":return`${r} lacks the required member "${d.missingProperty}". Add it.`;case"type":return g(
O(d.type),m(v,[d.type].flat()));case"const":return g(JSON.stringify(d.allowedValue));case"enum":{const M=d.allowedValues.filter(n=>n!==null),u=typeof v=="string"?i.didYouMean(v,M.map(String)):"";return g(
(0,w.KE)(M.map(R),"or",20),u||void 0)}case"pattern":return g(s??`text that matches ${d.pattern}`);case"format":return g(s??`a valid ${d.format}`);case"minimum":case"maximum":case"exclusiveMinimum":case"\
exclusiveMaximum":return g(`${P[d.comparison]} ${(0,w.zD)(d.limit)}`);case"minLength":return v===""?`${r} is empty; expected text. Fill it in.`:g(`${d.limit} characters or more`);case"maxLength":return`${r}\
 is longer than ${(0,w.hS)(d.limit,"character")}. Shorten it.`;case"minItems":return`${r} has ${y(v)}; expected at least ${d.limit}. Add what is missing.`;case"maxItems":return`${r} has ${y(v)}; expec\
ted at most ${d.limit}. Remove the rest.`;case"uniqueItems":return`${r} has the same item at [${d.j}] and [${d.i}]. Remove one.`;case"false schema":return`${r} is not allowed here. Remove it.`;default:
return g(s??`a value that meets its schema's "${f.keyword}"`)}}function y(f){return(0,w.hS)(Array.isArray(f)?f.length:0,"item")}function O(f){const i=[f].flat(),l=i.length>1?i.filter(r=>r!=="null"):i;
return(0,w.KE)(l.map(r=>$[r]??r),"or")}function m(f,i){return typeof f=="number"&&i.includes("string")?" Put it in double quotes.":typeof f=="string"&&/^-?\d+(?:\.\d+)?$/.test(f)&&(i.includes("integer")||
i.includes("number"))?" Remove the quotes.":void 0}}),12160:(function(N,B,e){"use strict";e.d(B,{Zt:function(){return r},eA:function(){return m},s7:function(){return l}});var w=e(31980),S=e(32682),$=e(
47446),P=e(54876),R=e(14362);const I=25e4,E=64,y=d=>`Validation stopped after ${(0,S.zD)(d)} errors; the rest of the document was not checked. Correct these first.`,O="Validation stopped at a value th\
at is too long to be matched against its pattern. Shorten it.";function m(d,v,h={}){const{errors:g,stopped:s}=i(d,v),M=s===void 0,u=new $.Suggester,n=[],T=g.filter(b=>b.keyword!=="if"&&b.keyword!=="pr\
opertyNames"),C=new Set(T.filter(b=>b.keyword==="required").map(f)),j=new Set;for(const b of T.filter(x=>x.keyword==="additionalProperties")){const x=b.params.additionalProperty,o=Object.keys(b.parentSchema?.
properties??{}),p=o.filter(_=>!Object.hasOwn(b.data,_)),c=u.nearest(x,p),U=c!==null&&C.has((0,P.xH)(b.instancePath,c));U&&j.add((0,P.xH)(b.instancePath,c));const W=c===null?`Remove it; the members are\
 ${(0,S.KE)(o,"and",20)}.`:`Did you mean "${c}"?`;t(b,`${(0,R.fW)(b,h.pointer)} has the unknown member ${(0,S.hD)(x)}. ${W}`,{rule:h.unknownMemberRule??"schema/invalid",onName:!0,...U&&{level:"error"}})}
for(const b of T)j.has(f(b))||t(b,(0,R.yS)(b,u,h.pointer),{});function t(b,x,o){const p=f(b);j.has(p)||(j.add(p),n.push({rule:"schema/invalid",message:h.explain?.(b)??x,pointer:(h.pointer??"")+(b.keyword===
"required"?b.instancePath:p),...b.propertyName!==void 0&&{onName:!0},...o}))}M||n.unshift({rule:"schema/invalid",message:s,pointer:h.pointer??""});const a=T.filter(b=>b.keyword!=="additionalProperties");
let D;function A(b){D??=[...new Set(a.map(o=>`${f(o).replace(/\/\d+(?=\/|$)/g,"")}/`))];const x=b.map(o=>`/${o}/`);return M&&!D.some(o=>x.some(p=>p.startsWith(o)||o.startsWith(p)))}return{problems:n,usable:M&&
a.length===0,isSound:A}}function f(d){const v=d.propertyName??d.params.additionalProperty??d.params.missingProperty;return v===void 0?d.instancePath:(0,P.xH)(d.instancePath,v)}function i(d,v){try{const h=d(
v)?[]:d.errors??[];return d.errors=null,{errors:h}}catch(h){if(Array.isArray(h))return{errors:h,stopped:y(h.length)};if(h instanceof RangeError)return{errors:[],stopped:O};throw h}}function l(d,v,h,g){
return{rule:"schema/unsupported-version",message:`The document declares version ${v}; this release reads ${h}. ${g}`,pointer:d}}function r(d,v,h="Write it in that version, or upgrade Evidence Check."){
const g=(0,w.Gv)(d)?d.schema:null,s=v.slice(0,v.lastIndexOf("/")+1);return typeof g!="string"||!g.startsWith(s)||g===v?null:l("/schema",(0,S.hD)(g),`"${v}"`,h)}}),11739:(function(N,B,e){"use strict";e.
d(B,{d:function(){return S}});var w=e(54876);function S($,P){const R=[],I=[],E=new Set,y=f=>(0,w.xH)("",...I.slice(0,f));function O(f,i){if(typeof f=="string"){const l=P(f,I[i-1]??"");l!==null&&R.push(
{pointer:y(i),found:l})}else if(Array.isArray(f))for(let l=0;l<f.length;l++)I[i]=l,O(f[l],i+1);else if(typeof f=="object"&&f!==null)for(const l in f)I[i]=l,E.has(l)||m(l,i+1),O(f[l],i+1)}function m(f,i){
const l=P(f,f);l===null?E.add(f):R.push({pointer:y(i),onName:!0,found:l})}return O($,0),R}}),6303:(function(N,B,e){"use strict";e.d(B,{Y:function(){return S},k:function(){return w}});const w=$=>"now"in
$,S=["moved","reformatted","minor-edit","context-changed","affected","stale"]}),93957:(function(N,B,e){"use strict";e.d(B,{b:function(){return S},z:function(){return w}});class w extends Error{name="C\
annotRun"}function S($){return $ instanceof Error?$.message:String($)}}),31980:(function(N,B,e){"use strict";e.d(B,{Gv:function(){return w},S3:function(){return P},u_:function(){return S}});function w(R){
return typeof R=="object"&&R!==null&&!Array.isArray(R)}const S=R=>typeof R=="object"&&R!==null,$=[];function P(R){return Array.isArray(R)?R:$}}),40852:(function(N,B,e){"use strict";e.d(B,{I$:function(){
return w},TK:function(){return R},YT:function(){return S},qs:function(){return P}});const w=30,S={error:0,warning:1,notice:2},$={CRITICAL:0,HIGH:1,MATERIAL:1,MEDIUM:3,LOW:4};function P(I){return I?$[I.
severity]:2}function R({kind:I,wording_only:E}){return!E&&I!=="untracked"}}),987:(function(N,B,e){"use strict";e.d(B,{HY:function(){return S},aJ:function(){return w},eJ:function(){return $}});const w="\
.github/evidence-check.json",S=".evidence/reviews",$=P=>/\.json\.lock$/i.test(P)}),16738:(function(N,B,e){"use strict";e.d(B,{F:function(){return S},g:function(){return w}});const w=100*1024*1024,S=100}),
44707:(function(N,B,e){"use strict";e.d(B,{Dm:function(){return g},Ye:function(){return b},Zl:function(){return h}});var w=e(73024),S=e.n(w),$=e(76760),P=e.n($),R=e(5492),I=e(60390),E=e(87967),y=e(93957),
O=e(31980),m=e(987),f=e(16738),i=e(34428),l=e(32682);const r=/"schema":\s*"evidence-check\.report\/|"driver":\s*\{\s*"name":\s*"Evidence Check"/,d=/\/\.git(?:attributes|ignore|\/(?:head|config|index|packed-refs|(?:refs|objects)\/.+))?$/,
v=/"(?:[^"\\\n]|\\.){1,4096}"/g;async function h({option:o,path:p,file:c},U){const W=s(c)??s(b(c))??await M(c,U);if(W)throw new y.z(`${o} would overwrite ${(0,l.hD)(p)}, which is ${W}. Name another fi\
le.`)}function g(o){const{history:p}=o,c=[];return p===null?{...o,renamedTo:c}:{...o,history:{...p,renames:async(...W)=>{const _=await p.renames(...W);for(const L of _.moved.values())c.push(L);return _}},
renamedTo:c}}function s(o){const p=o.replaceAll($.sep,"/").toLowerCase();return p.endsWith(`/${m.aJ}`)?"the settings file":d.test(p)?"a file that git reads":(0,m.eJ)(p)?"a package's lock":p.includes(`\
/${m.HY}/`)?"in the folder of reviews":null}async function M(o,p){const{root:c,named:U=[],revisions:W,documents:_=[]}=p,L=D(o);if(L===null)return null;const k=(0,$.basename)(b(o)).toLowerCase(),H=z=>a(
(0,$.resolve)(c,z),o);if(U.some(H))return"a file that the command reads";const X=A(o),{format:q,json:Q}=new R.k({bytes:X});if(q)return`a document (${q.name})`;const oe=Q!==null&&r.test(X.toString("lat\
in1"));if(!oe&&_.some(({path:z})=>H(z)))return"being checked";if(!oe&&W?.renamedTo.some(H))return"the new name of a cited file";const ee=z=>L.nlink>1n||(0,i.bV)(z).toLowerCase()===k,[J,Y]=await Promise.
all([j(p),u(p)]),K=Y.find(({path:z,versions:te})=>{const ne=[...C(z),...J];return te.flatMap(T).map(i._L).filter(ee).some(ae=>ne.some(se=>H((0,$.join)(se,ae))))});return K===void 0?null:`named in ${(0,l.
hD)(K.path)}`}async function u(o){const{root:p,revisions:c,documents:U=[]}=o,W=[c?.head,c?.base].filter(H=>H!=null),_=U.filter(({status:H})=>H!=="skipped").flatMap(({path:H,base_path:X})=>[H,X??H]),L=(await Promise.
all(W.map(H=>H.paths()))).flat(),k=new Set([..._.flatMap(H=>[H,(0,I.OU)(H)]),...t(p),...L.filter(H=>(0,i.UO)(H,m.HY))]);return Promise.all([...k].map(async H=>({path:H,versions:await n(H,p,W)})))}async function n(o,p,c){
const U=await Promise.all(c.map(_=>_.read(o))),W=[A((0,$.resolve)(p,o)),...U.flatMap(_=>"bytes"in _?[_.bytes]:[])];return W.filter((_,L)=>W.findIndex(k=>k.equals(_))===L)}function T(o){const p=(0,E.D4)(
o);return[...new Set(("text"in p?p.text:p.readable).match(v))].map(U=>x(()=>JSON.parse(U))??U.slice(1,-1))}function C(o){const p=(0,i.yS)(o);return p===""?[""]:[p,...C(p)]}async function j({root:o,revisions:p}){
const c=[p?.head,p?.base,p?.target].filter(W=>W!=null),U=(await n(m.aJ,o,c)).flatMap(W=>{const _=new R.k({bytes:W}).json?.value;return(0,O.Gv)(_)&&(0,O.Gv)(_.roots)?Object.values(_.roots):[]});return[
...new Set(U.map(String))]}function t(o){return(x(()=>(0,w.readdirSync)((0,$.join)(o,m.HY),{recursive:!0,encoding:"utf8"}))??[]).map(c=>`${m.HY}/${c}`)}function a(o,p){const[c,U]=[D(o),D(p)];return c===
null||U===null?!1:c.ino===0n?b(o)===b(p):c.dev===U.dev&&c.ino===U.ino}function D(o){const p=x(()=>(0,w.statSync)(o,{bigint:!0,throwIfNoEntry:!1}));return p?.isFile()?p:null}function A(o){const p=D(o);
return p&&p.size<=f.g&&x(()=>(0,w.readFileSync)(o))||Buffer.alloc(0)}function b(o){const p=(0,$.dirname)(o);return x(()=>w.realpathSync.native(o))??(p===o?o:(0,$.join)(b(p),(0,$.basename)(o)))}function x(o){
try{return o()}catch{return}}}),15299:(function(N,B,e){"use strict";e.d(B,{g:function(){return O},h:function(){return f}});var w=e(61286),S=e(31980),$=e(56604);const P=6,R=30;function I(i){return i===
null?null:typeof i=="string"?i.trim()===""?JSON.stringify(i):i:Array.isArray(i)&&i.length>0&&i.every(l=>typeof l=="string")?i.join(", "):JSON.stringify(i)}function E(i,l,r){let[d,v]=[I(i),I(l)];return d===
v&&([d,v]=[JSON.stringify(i),JSON.stringify(l)]),d!==null&&v!==null&&Math.max(d.length,v.length)>r&&([d,v]=(0,w.c)(d,v,r-R,R)),[d&&(0,$.cz)(d,r),v&&(0,$.cz)(v,r)]}function y({before:i,after:l},r){return r<
P&&[i,l].every(d=>[d].flat().some(S.Gv))}function O(i,l,r){const d=[];let v=0;for(const{field:h,before:g=null,after:s=null,withheld:M}of i.fields){const u=M?[]:[...(0,w.d)({field:h,before:g,after:s},y)];
u.length===0&&v++<l&&d.push({field:h});for(const n of u)v++<l&&d.push({field:n.field,values:E(n.before,n.after,r)})}return{first:d,more:v-d.length}}const m=/^\w+[:-][0-9a-f]{16,}$/;function f(i,l,r){const d=s=>[
s].flat().every(M=>typeof M=="string"&&m.test(M)),v=i.fields.filter(({before:s,after:M})=>d(s)&&d(M)),h=i.fields.some(({field:s})=>s==="cites"),g=[...i.fields.filter(s=>!v.includes(s)),...(h?[]:v).map(
({field:s})=>({field:s,withheld:!0}))];return O({...i,fields:g},l,r)}}),14659:(function(N,B,e){"use strict";e.d(B,{G5:function(){return y},IQ:function(){return E},RM:function(){return R},ek:function(){
return P},hD:function(){return I},o:function(){return $},rI:function(){return O},rm:function(){return f},zs:function(){return m}});var w=e(62634),S=e(40852);const $=i=>i.flatMap(l=>"diagnostic"in l?l.
diagnostic:[]),P=({causes:i,cited:l})=>i??(l?[l]:[]),R=({accept:i})=>i?.endsWith(" --at PATH:START-END")===!0,I=i=>"diagnostic"in i&&i.diagnostic.finding||i.change?.finding;function E(i){return i.change?.
headline===void 0?(0,S.qs)(I(i)):-1}function y(i,l){const r=g=>S.YT["diagnostic"in g?g.diagnostic.level:"notice"],d=g=>+(r(g)===S.YT.error),v=g=>+("diagnostic"in g&&g.diagnostic.accept!==void 0),h=g=>+("\
diagnostic"in g&&g.diagnostic.suspect===!0);return d(l)-d(i)||E(i)-E(l)||r(i)-r(l)||h(l)-h(i)||v(l)-v(i)}function O(i){const{rule:l,level:r,origin:d,detail:v,cited:h,causes:g,edit:s,accept:M,finding:u}=i;
if(u||M===void 0||R(i)||!(g??s))return null;const n=s?.split(`
`).filter(T=>/^[-+]/.test(T));return JSON.stringify([l,r,d,v,g??h,n])}function m(i){const l=(0,w.$z)(i,r=>"diagnostic"in r&&(r.diagnostic.gone??O(r.diagnostic))||r);return Array.from(l.values(),([r,...d])=>{
const v=$(d);return v.length===0?r:{...r,alike:v}})}function f({document:i,change:l}){const r=l.line===null&&l.base_line!==null;return r?{path:i.base_path??i.path,line:l.base_line,atBase:r}:{path:i.path,
line:l.line,atBase:r}}}),38096:(function(N,B,e){"use strict";e.d(B,{S:function(){return E},z:function(){return y}});var w=e(32682),S=e(46156),$=e(71850);const P=5,R=50,I=({message:O})=>O.includes("`ev\
idence-check refresh ")?"Run `evidence-check refresh FILE` to write the new path in each file.":"Correct or remove these mentions.";function E(O,m,f){const i=[O,...m],l=i.slice(0,R).map(({path:v,line:h,
identity:g=""})=>`  - ${f({path:v??"",line:h})}: ${(0,S.D9)(g)}
`);i.length>R&&l.push(`  - \u2026 and ${(0,w.zD)(i.length-R)} more
`);const r=(0,w.hS)(i.length-P,"more mention"),d=l.slice(P).join("");return[`- **${(0,S.nv)(O.gone??"")}** ${(0,S.nv)(I(O))}
`,...l.slice(0,P),d&&`
  <details><summary>${r}</summary>

${d}
  </details>
`,`
  <sub>${(0,w.Iu)(O.level)} ${(0,S.D9)(O.rule)}</sub>
`].join("")}function y(O,m,f){O.write(2,[(0,$.Cr)(m.gone??"")],2);for(const{path:i,line:l,column:r,identity:d=""}of[m,...f])O.write(4,[[`${i}:${l}:${r}`,"cyan"],(0,$.pj)(d)],2);O.write(4,[(0,$.pj)(I(m))]),
O.write(4,[[m.level,$.$A[m.level]],(0,$.r3)(m.rule)])}}),46156:(function(N,B,e){"use strict";e.d(B,{D9:function(){return i},RF:function(){return d},nv:function(){return r},p0:function(){return l},p7:function(){
return f}});var w=e(56604),S=e(51822);const $=/[^\s|`<>[\]()"\\]+|[|`<>[\]\\]/g,P=/[@$]|#\w|:\/\/|www\.|:[\w+-]{1,60}:|(?<![a-z\d])gh-\d|(?<![\w-])(?=[a-f]{0,39}\d)(?=\d{0,39}[a-f])[\da-f]{7,40}(?![\w-])/i,
R=/[*~&]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^#/gu,I=/[.,;]$/,E=new Map([["&","&amp;"],["<","&lt;"],[">","&gt;"],["`","&#96;"],["|","\\|"],["[","\\["],["]","\\]"],["\\","\\\\"]]);function y(v){return P.
test(v)?I.test(v)?`\`${v.slice(0,-1)}\`${v.at(-1)}`:`\`${v}\``:E.get(v)??v.replace(R,h=>E.get(h)??`\\${h}`)}function O(v){return v.replace($,y)}function m(v){return v.replace(/^[-+=]/,"\\$&").replace(
/^(\d{1,9})([.)])(?= |$)/,"$1\\$2")}function f(v){return m(O((0,w.wh)(v).trim()))}function i(v){return(0,w.wh)(v).replace(/[^|`]+|[|`]/g,h=>h==="|"||h==="`"?y(h):`\`${h}\``)}function l(v,h){const g=(v.
join(`
`).match(/`+/g)??[]).reduce((M,{length:u})=>Math.max(M,u),2),s="`".repeat(g+1);return[s+h,...v.map(w.wh),s]}function r(v){const h=(0,w.wh)(v).trim().split(/("[^"]*"|(?<!\S)`[^`]+`(?![^\s.,;:)]))/),g=(s,M)=>M%
2===1&&s.startsWith("`");return m(h.map((s,M)=>g(s,M)?i(s.slice(1,-1)):O(s)).join(""))}function d(v,h,g){const s=h&&/\.(?:md|markdown|mdx|rst|adoc|csv|tsv|ipynb)$/i.test(v)?"?plain=1":"",M=h?`#L${h}${g&&
g>h?`-L${g}`:""}`:"";return`${(0,S.O)(v)}${s}${M}`}}),62784:(function(N,B,e){"use strict";e.d(B,{$m:function(){return P},WP:function(){return R},sk:function(){return $}});var w=e(14659);function S(I,E){
return`${E(`dismiss ${I} --reason false-positive --note "Why"`)} (or \`--reason accepted-risk\`)`}function $(I,E,y){const{accept:O,drop:m,dismiss:f,resolve:i,finding:l,blocking:r}=I;if(f!==void 0&&r)return`\
To leave it as it is, ${S(f,E)}.`;const d=m===void 0?"":` If it no longer exists, ${E(`drop ${m}`,"in a clone")}.`;if(O===void 0)return d&&`If it is elsewhere, correct its row.${d}`;const v=i===void 0?
"":`If it is fixed, ${E(`resolve ${i}`)}. `,h=l?`${v}If it still applies`:`If ${y.length>0?"they are":"it is"} still true`,g=E(`accept ${[I,...y].map(s=>s.accept).join(" ")}`);return(0,w.RM)(I)?`${h},\
 say where its evidence is now: ${g}.${d}`:`${h}, ${g}.`}function P({blocking:I,doubts:E},y,O){const m=(0,w.o)([...I.entries,...E.entries]).filter(({accept:h})=>h),f=y==="change"&&m.length>1&&!m.some(
w.RM),i=({statements:h},g)=>h?.some(s=>s.kind===g),[l,r]=m.filter(h=>i(h,"claim")&&!(0,w.RM)(h)),d=`accept ${r?"ID":l?.accept} --statement "What is true now"`;return[f&&`If all of them are still true,\
 ${O("accept --all")}.`,l&&`To correct a claim, ${O(d,"in a clone")}.`,m.some(h=>i(h,"sentence"))&&"To correct a sentence, rewrite it in its file."].filter(Boolean).join(" ")}function R({detected:I},E){
const[y,O]=I.entries.flatMap(({diagnostic:m})=>m.dismiss??[]);return y===void 0?"":O===void 0?`To dismiss it, ${S(y,E)}.`:`To dismiss one, ${S("ID",E)}.`}}),24086:(function(N,B,e){"use strict";e.d(B,{
GW:function(){return R},Pv:function(){return P},TJ:function(){return f},co:function(){return O},lt:function(){return E},pG:function(){return m}});var w=e(32682),S=e(56604),$=e(51595);const P={changed:"\
changed",added:"added",removed:"removed",not_examined:"not examined",newly_examined:"newly examined",untracked:"untracked"},R=Object.keys(P),I=/(?:coverage|structure|evidence|data|ss|us)$/;function E(i){
const l=(0,S.wh)(i).replace(/([a-z])([A-Z])/g,"$1 $2").replaceAll("_"," ").toLowerCase();return I.test(l)?[`${l} entry`,`${l} entries`]:l.endsWith("s")?[l.replace(/ies$/,"y").replace(/(ch|sh|ss|x)es$|s$/,
"$1"),l]:[l,`${l}s`]}function y({finding:i,fields:l}){return l.some(({field:r,before:d})=>r==="severity"&&String(d).toUpperCase()===i?.severity)}function O(i){const{kind:l,wording_only:r,restated:d}=i;
return l!=="changed"?P[l]:r?"reworded":"fields"in i&&y(i)?"downgraded":d?"restated":P[l]}function m(i){return`${(0,w.Iu)(O(i))} ${E(i.collection)[0]}`}function f({finding:i,name:l,identity:r}){return i?
(0,$.f$)(i):l.trim()===""?r??"(no name)":l}}),99894:(function(N,B,e){"use strict";e.d(B,{nl:function(){return i},rr:function(){return M},oA:function(){return g},W4:function(){return r},ZE:function(){return f},
JN:function(){return s}});var w=e(62634),S=e(40852),$=e(14659),P=e(32682);function R(u){return[...E(u).map(n=>({path:null,text:n})),...u.documents.flatMap(n=>I(n).map(T=>({path:n.path,text:T})))]}function I(u){
const{path:n,base_path:T,omitted_diagnostics:C,omitted_changes:j=[]}=u,t=j.reduce((D,{count:A})=>D+A,0),a=(D,A)=>D>0?[`${(0,P.hS)(D,`more ${A} is`,`more ${A}s are`)} counted, not listed.`]:[];return[...u.
notes,...u.status==="refused"?["Refused whole, so nothing in it counts and no changes are listed."]:[],...T!==null&&T!==n?[`Compared with ${T}.`]:[],...a(C,"diagnostic"),...a(t,"change")]}function E({
notes:u,counts:n,conclusion:T}){return T==="success"&&n.errors>0?[...u,"Errors do not block, because `fail_on` is `never`."]:u}var y=e(24086),O=e(42465),m=e(51595);function f({section:u,example:n},T=n){
return u==="doubt"?T?.finding&&T.level==="notice"?"harmless":"doubts":u==="decision"?"decisions":u==="folded"?(T?.level??"notice")==="notice"?"harmless":"problems":T?.finding?"detected":"problems"}function i(u){
return u.leads?"decisions":(0,S.TK)(u)?"changed":u.kind==="untracked"?"untracked":"reworded"}const l=()=>({entries:[],total:0});function r(u){const n=new Set(u.diagnostics.map(({path:o})=>o)),T=({path:o,
status:p,changes:c,unchecked:U})=>p==="accepted"&&c.length+U.length===0&&!n.has(o),C={rules:(0,O.Y)(u),blocking:l(),doubts:l(),decisions:l(),detected:l(),problems:l(),harmless:l(),inherited:l(),reworded:l(),
untracked:l(),changed:[],unchecked:u.documents.flatMap(({path:o,unchecked:p})=>p.map(c=>({...c,path:o}))),notes:R(u),quiet:u.documents.filter(T).map(({path:o})=>o)},j=d(C,u);for(const o of v(C,u))j.add(
o);for(const o of u.documents)h(C,o,j);const{blocking:t,doubts:a,decisions:D,detected:A,problems:b,inherited:x}=C;for(const{entries:o}of[t,a,D,A,b,x])o.sort($.G5);return C}function d(u,{diagnostics:n,
documents:T}){const C=new Map(T.map(({path:a,changes:D})=>[a,(0,w.$z)(D.filter(S.TK),({identity:A})=>A)])),j=new Map(u.rules.map(a=>[a.name,a])),t=new Set;for(const a of n){const{rule:D,level:A,blocking:b,
origin:x,path:o,identity:p}=a;if(x==="inherited"&&A==="notice")continue;const c=x==="inherited"?"inherited":f(j.get(D),a),U=p!==void 0&&(c==="decisions"||c==="detected"),[W,_]=U&&C.get(o??"")?.get(p)||
[],L=W!==void 0&&_===void 0&&!t.has(W);L&&t.add(W);const k=u[b?"blocking":c];k.entries.push(L?{diagnostic:a,change:W}:{diagnostic:a}),!b&&c!=="inherited"&&k.total++}for(const a of u.rules)u.blocking.total+=
a.blocking,u.inherited.total+=a.inherited,u[f(a)].total+=a.unlisted;return t}function v({decisions:u},{documents:n}){const T=(t,a,D)=>JSON.stringify([t,a,D]),C=(...t)=>t.every(({length:a})=>a<=m.VZ),j=new Set(
(0,$.o)(u.entries).flatMap(({path:t,statements:a=[]})=>a.flatMap(({before:D,text:A})=>D!==void 0&&C(D,A)?T(t,D,A):[])));return n.flatMap(({path:t,changes:a})=>a.filter(({restated:D,fields:A})=>D&&A.length>
0&&A.every(({before:b,after:x})=>j.has(T(t,b,x)))))}function h(u,n,T){const C=n.omitted_changes??[],j=C.filter(D=>i(D)==="changed"),t={document:n,omitted:j,entries:[],total:0},a={...u,changed:t};for(const D of n.
changes){if(T.has(D))continue;const A=a[i(D)];A.entries.push({document:n,change:D}),A.total++}for(const D of C)a[i(D)].total+=D.count;t.entries.sort((D,A)=>y.GW.indexOf(D.change.kind)-y.GW.indexOf(A.change.
kind)||(0,$.IQ)(D)-(0,$.IQ)(A)),t.total>0&&u.changed.push(t)}function g({blocking:u,doubts:n,decisions:T,detected:C,problems:j,changed:t}){return[u,n,T,C,j,...t].some(({total:a})=>a>0)}function s({blocking:u,
doubts:n,decisions:T,detected:C,problems:j}){const t=[n,T,C,j].flatMap(({entries:a})=>(0,$.o)(a));return[...(0,$.o)(u.entries),...t.sort((a,D)=>S.YT[a.level]-S.YT[D.level])]}function M({rules:u,harmless:n}){
const T=(0,w.$z)(n.entries,({diagnostic:C})=>C.rule);return u.flatMap(C=>{const j=T.get(C.name)??[],t=j.length+C.unlisted;return j.length===0?[]:{entries:j,total:t,label:(0,O.i)(t,C)}})}}),42465:(function(N,B,e){
"use strict";e.d(B,{Y:function(){return $},i:function(){return P}});var w=e(62634),S=e(32682);function $(R){const I=(0,w.$z)(R.diagnostics,({rule:E})=>E);return Object.entries(R.rules).map(([E,{headline:y,
section:O,blocking:m,...f}])=>{const i=I.get(E)??[],l=i.filter(h=>h.blocking&&h.origin==="inherited").length,r=Math.max(l,m-f.introduced),d=f.introduced-(m-r),v=i.filter(h=>!h.blocking&&h.origin==="in\
troduced");return{name:E,headline:y,section:O,blocking:m,introduced:d,inherited:f.inherited-r-(f.inherited_notices??0),unlisted:d-v.length,example:v[0]}})}function P(R,{name:I,headline:[E=I,y=E]}){return(0,S.
hS)(R,E,y)}}),71850:(function(N,B,e){"use strict";e.d(B,{$A:function(){return R},Cr:function(){return E},dI:function(){return O},pj:function(){return I},r3:function(){return y}});var w=e(57336),S=e.n(
w),$=e(32682),P=e(56604);const R={error:"red",warning:"yellow",notice:"cyan"},I=m=>[m,null],E=m=>[m,"bold"],y=m=>[m,"dim"];class O{options;lines=[];colours;constructor(f){this.options=f,this.colours=S().
createColors(f.colour)}write(f,i,l=0){const r=i.map(([h,g])=>[(0,P.wh)(h).trim(),g]).filter(([h])=>h!==""),d=r.map(([h])=>h).join(" ");if(d==="")return;let v=0;for(const h of this.options.wrap?.(d,f+l)??
[d]){const g=d.indexOf(h,v),s=" ".repeat(v===0?f:f+l);v=g+h.length,this.lines.push(s+this.coloured(r,g,v))}}coloured(f,i,l){const r=[];let d=0;for(const[v,h]of f){const g=(0,P.pq)(v.slice(Math.max(i-d,
0),Math.max(l-d,0)));g!==""&&r.push(h===null?g:this.colours[h](g)),d+=v.length+1}return r.join(" ")}diff(f,i){for(const l of i){const r=l[0]==="-"?"red":l[0]==="+"?"green":"dim";this.lines.push(" ".repeat(
f)+this.colours[r]((0,P.wh)(l)))}}gap(){this.lines.length>0&&this.lines.at(-1)!==""&&this.lines.push("")}heading(f,i){this.gap(),this.write(0,[E(`${f} (${(0,$.zD)(i)})`)])}cut(f,i="more"){f>0&&this.write(
2,[y(`\u2026 and ${(0,$.zD)(f)} ${i}; see \`--format json\`.`)])}list(f,i,l,r){if(i.length!==0){this.heading(f,i.length);for(const d of i.slice(0,l))r(d);this.cut(i.length-l)}}toString(){return`${this.
lines.join(`
`)}
`}}}),37865:(function(N,B,e){"use strict";e.d(B,{renderText:function(){return x}});var w=e(62634),S=e(32682),$=e(14659),P=e(62784),R=e(24086),I=e(99894),E=e(56604),y=e(15299),O=e(38096),m=e(71850),f=e(
51595);const i=8,l={changed:["~","yellow"],added:["+","green"],removed:["-","red"],not_examined:["?","cyan"],newly_examined:["*","cyan"],untracked:["?","dim"]},r=o=>`run \`evidence-check ${o}\``;function d(o,...p){
return[o,...p.filter(c=>c!==null)].join(":")}function v(o,p){"diagnostic"in p?p.diagnostic.gone&&p.alike?(0,O.z)(o,p.diagnostic,p.alike):g(o,p):s(o,p)}function h({path:o,line:p,column:c,level:U,rule:W,
blocking:_,origin:L},k){return[[o===null?"":d(o,p,p===null?null:c),k],[U,m.$A[U]],(0,m.r3)(W),(0,m.r3)(_&&L==="inherited"?f._u:"")]}function g(o,{diagnostic:p,change:c,alike:U=[]}){const{message:W,detail:_=W,
cited:L,edit:k,finding:H,decision:X,identity:q}=p,Q=(0,f._v)([p,...U]);if(X&&(0,f.lH)(p)){const J=(0,m.r3)(L?d(L.path,L.start_line):"");o.write(2,[...Q.map(({text:Y})=>(0,m.Cr)((0,E.cz)(Y,f.VZ))),(0,m.
pj)((0,f.II)(X)),J],2);return}const oe=H!==void 0||Q.length>0,ee=(J,Y="")=>o.write(2,[(0,m.Cr)(J),(0,m.r3)(Y)],2);oe||o.write(2,h(p,"bold"),2),H&&ee((0,f.f$)(H),q),o.write(4,[(0,m.pj)((0,f.n6)(H))]);for(const{
kind:J,text:Y,before:K}of Q)ee((0,E.cz)(Y,f.VZ),`(${J})`),K!==void 0&&o.write(4,[(0,m.r3)("Before this change:"),(0,m.pj)((0,E.cz)(K,f.VZ))]);o.write(4,[(0,m.pj)(_)]);for(const{path:J,start_line:Y,end_line:K}of(0,$.
ek)(p))o.write(4,[(0,m.r3)("see"),[d(J,Y),"cyan"],(0,m.r3)(K>Y?`(to line ${K})`:"")]);!L&&H?.place&&o.write(4,[(0,m.r3)("see"),[H.place,"cyan"]]),k&&o.diff(6,k.split(`
`)),c&&M(o,4,c),X&&o.write(4,[(0,m.pj)((0,f.II)(X))]),o.write(4,[(0,m.pj)((0,P.sk)(p,r,U))]),oe&&o.write(4,h(p,"dim"),2)}function s(o,p){const{change:c}=p,{path:U,line:W,atBase:_}=(0,$.rm)(p),[L,k]=l[c.
kind],H=[[`${L} ${(0,R.co)(c)}`,k],(0,m.pj)((0,R.lt)(c.collection)[0]),(0,m.Cr)((0,f.dW)(c)?"":(0,R.TJ)(c)),(0,m.pj)(c.finding?.place?`at ${c.finding.place}`:""),(0,m.pj)(c.note===void 0?"":`(${c.note}\
)`),(0,m.r3)(_?`(was at ${d(U,W)})`:`(${d(U,W)})`)];o.write(2,H,4),o.write(6,[(0,m.pj)((0,f.n6)(c.finding))]),M(o,6,c)}function M(o,p,c){const{first:U,more:W}=(0,y.h)(c,i,f.VZ);for(const{field:_,values:L}of U){
const[k,H]=[L?.[0]??"(none)",L?.[1]??"(none)"],X=(0,m.r3)(`${_}:`);L===void 0?o.write(p,[(0,m.r3)(`${_} differs`)]):k.length+H.length<=f.LV?o.write(p,[X,[k,"red"],(0,m.r3)("\u2192"),[H,"green"]],2):(o.
write(p,[X]),o.write(p+2,[[`- ${k}`,"red"]],2),o.write(p+2,[[`+ ${H}`,"green"]],2))}for(const _ of(0,f.lk)(W))o.write(p,[(0,m.r3)(_)])}var u=e(92309);const n=100,T=50,C=25,j=20,t=10;function a(o,p,{entries:c,
total:U},W){if(c.length===0)return;o.heading(p,U);const _=c.slice(0,W);for(const L of(0,$.zs)(_))v(o,L);o.cut(U-_.length)}function D(o,p){for(const{document:U,entries:W,omitted:_,total:L}of p.slice(0,
j)){o.heading(`Changes in ${U.path}`,L);for(const[k,H]of(0,w.$z)(W,({change:X})=>X.kind)){for(const q of H.slice(0,C))v(o,q);const X=_.reduce((q,Q)=>q+(Q.kind===k?Q.count:0),0);o.cut(Math.max(H.length-
C,0)+X,`more ${R.Pv[k]}`)}}const c=p.slice(j);c.length!==0&&(o.gap(),o.cut(c.reduce((U,{total:W})=>U+W,0),`more in ${(0,S.hS)(c.length,"other document")}`))}function A(o,p,c){o.gap();for(const{label:U,
entries:W,total:_}of(0,I.rr)(p)){if(c==="audit"){a(o,(0,S.Iu)(U.replace(/^\S+ /,"")),{entries:W,total:_},n);continue}const L=W.flatMap(({diagnostic:{cited:k}})=>k?d(k.path,k.start_line):[]);o.write(0,
[(0,m.r3)(L.length===0?U:`${U}: ${(0,S.KE)([...new Set(L)],"and",3)}`)],2)}}function b(o,p,c){o.write(2,[(0,m.r3)(p===null?"":`${p}:`),(0,m.pj)(c)],2)}function x(o,p){const c=new m.dI(p),U=(0,I.W4)(o);
for(const L of["blocking","doubts","decisions","detected","problems"])a(c,f.Ac[L],U[L],n),L==="doubts"&&c.write(2,[(0,m.r3)((0,P.$m)(U,o.mode,r))]),L==="detected"&&c.write(2,[(0,m.r3)((0,P.WP)(U,r))]);
D(c,U.changed),((0,I.oA)(U)||o.mode==="audit")&&A(c,U,o.mode),a(c,"Wording only",U.reworded,t),a(c,"Untracked, with no identity to compare by",U.untracked,t),a(c,"Inherited from the base",U.inherited,
t),c.list("Not checked",U.unchecked,T,({path:L,pointer:k,reason:H})=>b(c,`${L} ${k}`.trim(),H)),c.list("Notes",U.notes,T,({path:L,text:k})=>b(c,L,k)),c.gap(),U.quiet.length>0&&U.harmless.total===0&&c.
write(0,[(0,m.r3)(`Nothing to report in ${(0,S.KE)(U.quiet,"and",t)}.`)]),c.gap();const W=(0,I.JN)(U)[0]??U.inherited.entries[0]?.diagnostic;W&&c.write(0,[(0,m.r3)(`For a rule's reason and remedy: \`ev\
idence-check explain ${W.rule}\``)]);const _=o.conclusion==="failure"?["Failed:","red"]:["Passed:","green"];return c.write(0,[_,(0,m.Cr)((0,u.z)(o,U))]),c.toString()}}),92309:(function(N,B,e){"use str\
ict";e.d(B,{z:function(){return C}});var w=e(62634),S=e(40852),$=e(32682),P=e(56604),R=e(14659),I=e(24086),E=e(99894),y=e(42465);const O=120,m=2,f=3,i="document/none-found";function l(j,t,a){const[D]=a,
A=D?(0,R.IQ)(D):(0,S.qs)(),b=D&&(0,R.hD)(D)?.severity;if(!b||!/^\S+ finding/.test(j))return{text:j,count:t,rank:A};const x=a.filter(p=>(0,R.hD)(p)?.severity===b).length,o=b.toLowerCase();return{text:x===
t?j.replace(" ",` ${o} `):`${j} (${(0,$.zD)(x)} ${o})`,count:t,rank:A}}const r=(j,t)=>j.rank-t.rank,d=({change:j})=>j?.headline!==void 0;function v({blocking:j,decisions:t}){const a=[...j.entries,...t.
entries].filter(d);return Array.from((0,w.$z)(a,({change:D})=>D?.headline??""),([D,{length:A}])=>({text:A>1?`${D} in ${(0,$.hS)(A,"document")}`:D,count:A,rank:-1}))}function h(j,t){const D=j[t].entries.
filter(x=>"diagnostic"in x),A=(0,w.$z)(D,({diagnostic:x})=>x.rule),b=new Map(j.rules.map(x=>[x.name,x]));return[...new Set([...A.keys(),...b.keys()])].flatMap(x=>{const o=b.get(x);if(!o||x===i)return[];
const p=A.get(x)??[],U=(t==="blocking"?o.blocking:p.length+((0,E.ZE)(o)===t?o.unlisted:0))-p.filter(d).length;return U===0?[]:[l((0,y.i)(U,o),U,p)]})}const g=j=>`${(0,I.co)(j)} ${j.collection}`;function s(j,t){
const D=[...j.flatMap(A=>"document"in A&&!d(A)?A:[]),...t.map(A=>({change:A}))];return Array.from((0,w.$z)(D,({change:A})=>g(A)).values(),A=>{const b=A.reduce((p,{change:c})=>p+("count"in c?c.count:1),
0),{change:x}=A[0],o=A.filter(p=>"document"in p).sort((p,c)=>(0,R.IQ)(p)-(0,R.IQ)(c));return l(`${(0,$.hS)(b,...(0,I.lt)(x.collection))} ${(0,I.co)(x)}`,b,o)})}function M(j){const t=h(j,"blocking");if(t.
length<=m)return t.map(({text:b})=>b);const[a,...D]=t,A=D.reduce((b,x)=>b+x.count,0);return[a?.text??"",(0,$.hS)(A,"other blocking problem")]}function u(j,t){const a=_=>t.filter(L=>(0,E.nl)(L)===_),D=[
...v(j),...h(j,"doubts"),...h(j,"decisions"),...s(j.decisions.entries,a("decisions")),...h(j,"detected")].sort(r),A=new Set([...j.blocking.entries,...j.detected.entries].map(({change:_})=>_&&g(_))),b=_=>!A.
has(g(_)),x=s(j.changed.flatMap(({entries:_})=>_.filter(({change:L})=>b(L))),a("changed").filter(b)),o=h(j,"problems"),p=j.problems.entries[0]?.diagnostic.level,U=p==="error"?[o,D,x]:[D,...p==="notice"?
[x,o]:[o,x]],W=Math.max(D.length+(p==="error"?o.length:0),f);return{texts:U.flat().map(({text:_})=>_),most:W}}function n(j,t){const a=j.documents.filter(D=>D.status!=="skipped");return j.mode==="audit"?
[`No problems found in ${(0,$.hS)(j.quiet_documents??a.length,"document")}`]:a.some(({status:D})=>D==="refused")?["No new problems"]:j.quiet_documents?["No mentions broken"]:t>0?[]:["No substantive ch\
anges"]}function T(j,t){const a=t.filter(A=>A.restated&&(0,E.nl)(A)==="reworded"),D=j.reworded.entries.filter(({change:A})=>A.restated);return a.reduce((A,{count:b})=>A+b,D.length)}function C(j,t=(0,E.
W4)(j)){const a=j.documents.flatMap(L=>L.omitted_changes??[]),D=T(t,a),A=!j.quiet_documents&&j.documents.every(({status:L})=>L==="skipped"),b=!(0,E.oA)(t),x=[...M(t),...A?["No documents found"]:b?n(j,
D):[]],o=[...D>0?[`${(0,$.hS)(D,"statement")} reworded`]:[],...b&&t.inherited.total>0?[(0,$.hS)(t.inherited.total,"inherited problem")]:[],...j.counts.unchecked>0?[`${(0,$.zD)(j.counts.unchecked)} unc\
hecked`]:[]],p=h(t,"harmless").map(({text:L})=>L),{texts:c,most:U}=b?{texts:p,most:p.length}:u(t,a),W=L=>{const k=[...x,...c.slice(0,L)].join(", ");return[L<c.length?`${k} and more`:k,...o].filter(Boolean).
join(", ")};let _=U;for(;_>1&&W(_).length>O;)_--;return(0,P.wh)(W(_))}}),51595:(function(N,B,e){"use strict";e.d(B,{Ac:function(){return R},BB:function(){return m},II:function(){return v},LV:function(){
return P},VZ:function(){return $},ZO:function(){return r},_u:function(){return I},_v:function(){return f},dW:function(){return d},f$:function(){return O},fu:function(){return l},lH:function(){return i},
lk:function(){return E},n6:function(){return y}});var w=e(32682),S=e(56604);const $=400,P=50,R={blocking:"Blocking",doubts:"May no longer be true",decisions:"Decided in this change",detected:"New find\
ings",problems:"Other problems"},I="(inherited, in a document that this change edits)",E=h=>h>0?[`\u2026 and ${(0,w.hS)(h,"more field")}`]:[],y=h=>h?.rationale&&h.rationale!==h.title?(0,S.cz)(h.rationale,
$):"";function O({severity:h,title:g}){return`${g} (${h.toLowerCase()})`}function m({statements:h=[],finding:g}){return h.filter(({text:s})=>s!==g?.title)}function f(h){const g=h.flatMap(m);return h.length===
1?g:[...new Map(g.map(s=>[`${s.kind} ${s.text}`,s])).values()]}const i=({decision:h,statements:g})=>h?.model===!0&&!g?.some(({before:s})=>s!==void 0);function l(h){const g=h.split(`
`);return g.at(-1)?.startsWith("\u2026")?{lines:g.slice(0,-1),rest:g.at(-1)}:{lines:g}}function r({restated:h,name:g,fields:s},M){const u=s.find(n=>n.field===M)?.after;return h===!0&&typeof u=="string"&&
(u===g||g.endsWith("\u2026")&&u.startsWith(g.slice(0,-1)))}const d=h=>h.fields.some(({field:g})=>r(h,g));function v({by:h,model:g,reason:s,until:M,note:u}){const n=[s?.replace("-"," "),h&&(g?`decided \
by the model ${h}`:`in the name of ${h} (not verified)`),M&&`until ${M}`].filter(Boolean);if(n.length===0&&!u)return"";const T=(0,w.Iu)(n.join(", "))||"Note";return u?`${T}: ${(0,w.hD)(u,$)}`:`${T}.`}}),
92652:(function(N,B,e){"use strict";e.d(B,{Ap:function(){return y},Le:function(){return I},ts:function(){return E}});var w=e(34428);const S={python:"py pyi pyw",javascript:"js jsx mjs cjs",typescript:"\
ts mts cts",tsx:"tsx",go:"go",rust:"rs",java:"java",kotlin:"kt kts","c-sharp":"cs",cpp:"c h cc cpp cxx c++ hh hpp hxx h++ ipp inl",ruby:"rb rake gemspec ru",php:"php phtml",bash:"sh bash",yaml:"yaml y\
ml",json:"json jsonc",toml:"toml",hcl:"hcl tf tfvars tofu nomad"},$={python:/\bpython/,javascript:/\bnode\b/,ruby:/\bruby/,php:/\bphp/,bash:/\b(?:ba|da)?sh\b/},P=new Map(Object.entries(S).flatMap(([O,
m])=>m.split(" ").map(f=>[f,O]))),R=O=>/\.([^.]+)$/.exec((0,w.bV)(O))?.[1]?.toLowerCase()??"";function I(O,m=""){const f=R(O);if(f!=="")return P.get(f);const[i]=/^#!.{0,200}/.exec(m)??[""];return Object.
entries($).find(([,l])=>l.test(i))?.[0]}const E=O=>O==="typescript"||O==="tsx"?"javascript":O;function y(O){const m=R(O);return E(P.get(m)??`.${m}`)}}),16830:(function(N,B,e){"use strict";e.d(B,{NF:function(){
return $},Wm:function(){return P}});let w;const S="grammars";function $(R){w=R}function P(R){if(w===void 0)throw new Error("Call useGrammarsOf before parsing.");return`${w}/${S}/${R}`}}),78312:(function(N,B,e){
"use strict";e.d(B,{Hn:function(){return P},OD:function(){return $},eY:function(){return O}});var w=e(56916),S=e(42532);function $(m){if(/^\w+$/.test(m))return P(m);const[f=""]=m.replace(/(?<=^|\.|^func )\((?:\w+ )?\*?([^()[\]]{1,200})(?:\[[^()]{0,200}\])?\)[. ]/g,
"$1.").replace(/^<([^<> ]{1,200}) as [^<>]{1,200}>/,"$1").replace(/^[(<[]|[(<[][^()<>[\]]{0,200}[)>\]](?=\.|::|#)/g,"").split(/[(<[]|:\s|\s(?:=|extends|implements)\s/,1);return P(f)}function P(m){return/^[a-z]\w*$/i.
test(m)&&m!=="prototype"?[m]:((m.trim().split(/\s+/).findLast(R)??"").match(/~?[\p{L}\p{M}\p{N}_$-]+[?!=]?/gu)??[]).filter(i=>R(i)&&i!=="prototype")}const R=m=>/[\p{L}\p{N}_$]/u.test(m),I=new Map([["v\
ar","variable"],["local","locals"]]);function E(m,f){let i=f.length;for(const l of m.toReversed().map(P)){if(i===0)return f.length;for(const r of l.reverse()){const d=f[--i]??"";if(r!==d&&r!==I.get(d))
return 0}}return i===f.length?0:f.length-i+.5}function y(m,f){const i=m.reduce((l,r)=>Math.max(l,f(r)),0);return m.filter(l=>f(l)===i)}function O(m,f){const i=(0,w.HK)(({names:h,shortNames:g=h})=>Math.
max(E(h,f),E(g,f))),l=y(m.filter(i),h=>Math.floor(i(h))),r=y(l,({kind:h})=>+(!h||h==="variable"||h==="prototype")),d=y(y(r,i),({isPrototype:h})=>+!h),v=[];for(const h of d){const g=v.at(-1);(!g||!(0,S.
g)(g,h))&&v.push(h)}return v}}),20835:(function(N,B,e){"use strict";e.d(B,{ZJ:function(){return E},iw:function(){return y},uK:function(){return I}});var w=e(4573),S=e.n(w);const $=128,P=56320,R=/[\udc80-\udcff]+/gu;
function I(O){if((0,w.isUtf8)(O))return O.toString();const m=Buffer.alloc(O.length*2);let f=0;for(let i=0,l=0;i<O.length;i=l){const r=O[i]<$;for(;l<O.length&&O[l]<$===r;)l++;const d=O.subarray(i,l);if((0,w.
isUtf8)(d))f+=m.write(d.toString(),f,"utf16le");else for(const v of d)f=m.writeUInt16LE(P+v,f)}return m.toString("utf16le",0,f)}function E(O){if(O.isWellFormed())return Buffer.from(O);const m=Buffer.alloc(
Buffer.byteLength(O));let f=0,i=0;for(const{0:l,index:r}of O.matchAll(R))f+=m.write(O.slice(i,r),f),f+=m.write(l,f,"latin1"),i=r+l.length;return m.subarray(0,f+m.write(O.slice(i),f))}function y(O){return O.
replace(R,m=>Buffer.from(m,"latin1").toString("hex").replace(/../g,"\\x$&"))}}),38242:(function(N,B,e){"use strict";e.d(B,{E$:function(){return b},L4:function(){return A},XF:function(){return w}});const w="\
[redacted]",S=/^[$<{[(%*.\u2026:]|^\W*$|^(.)\1*$|x{4}|\*{3}|\.{3}/i,$=/^(?:(?:your|my|the|an?|some|db|user)[-_]?)?(?:pass(?:word|wd)?|pwd?|secret|token|key|api[-_]?key|value|redacted|placeholder|example|hidden|masked|null|none|nil|true|false|undefined|string|required|optional)(?:[-_]?here)?$|^your[-_]/i,
P=/^[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+$/,R=/^[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+$|^[A-Za-z_][\w.]*[([]|^(?:https?|arn|vault):/,I=/^(?:access|refresh|id|auth|api|reset|session|csrf)[-_]?token$|^x-[a-z-]+$/i,E=/^[a-z\d._-]*(?:\/[a-z\d._-]+){2,}$/,
y=/^(?:[a-z]+[-_])*(?:argon2|pbkdf2|oauth2?|sha-?\d|aes-?\d|rsa-?\d|[ehpr]s\d{3}|ed25519|base64|x\.?509|uuid)/i,O=/^v?\d+(?:-\d+)?-?[a-z]+(?:-[a-z]+)*$/i,m=x=>S.test(x)||$.test(x)||P.test(x),f=x=>!m(x)&&
![R,I,E].some(o=>o.test(x)),i=x=>f(x)&&/[a-z]/i.test(x)&&/\d/.test(x)&&!y.test(x)&&!O.test(x)&&!/^[\w.-]*(?:\/[\w.-]+)+\.[a-z]{1,5}(?::[\d-]+)?$/.test(x),l=x=>!/x{8}|X{8}/.test(x),r=x=>l(x)&&/\d/.test(
x)&&/[A-Z]/.test(x),d="(?:pass(?:word|wd|phrase)|pwd|(?:db|smtp|admin|user)_pass)",v=`(?:${d}|secret|token|(?:api|access|secret|private|account|signing|encryption)[-_ ]?key)`,h="(?! (?:header|cookie|f\
ield|column|claim|(?:query )?param|(?:environment )?variable))",g=x=>`([^\\s"'\`,;&]{${x-1},2048}[^\\s"'\`,;&.)])`,s=(x,o)=>({name:"a secret in an assignment",pattern:new RegExp(x,"gi"),isSecret:o}),M=(x,o,p=l)=>({
name:x,pattern:o,isSecret:p}),u=[{name:"a private key",pattern:/-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----[\s\S]*/g},M("a private key",/(AGE-SECRET-KEY-1[A-Z0-9]{58})/g),M("a GitHub token",
/(gh[pousr]_[A-Za-z0-9]{30,255}|github_pat_\w{22,255})/g),M("a GitLab token",/(gl(?:pat|ptt|rt|dt)-[\w-]{20,255})/g),M("an AWS access key",/(?<![A-Za-z0-9])((?:AKIA|ASIA)[A-Z0-9]{16})(?![A-Za-z0-9])/g),
M("a Slack token",/(x(?:ox[abeprs]|app)-\d[A-Za-z0-9-]{9,255})/g),M("a Slack webhook",/(hooks\.slack\.com\/services\/T\w{5,20}\/B\w{5,20}\/\w{16,64})/g),M("a Stripe key",/(?<![A-Za-z0-9])((?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,255})/g),
M("a model provider key",/(?<![A-Za-z0-9])((?:sk-|gsk_|xai-|pplx-)[\w-]{20,255})/g,x=>r(x)||/-[a-f0-9]{32}/.test(x)),M("a Google key",/(AIza[\w-]{35}|GOCSPX-[\w-]{24,64}|ya29\.[\w-]{30,512})/g),M("a p\
ackage registry token",/(npm_[A-Za-z0-9]{36}|pypi-Ag[\w-]{40,512}|dckr_pat_[\w-]{24,64})/g),M("a Hugging Face token",/(?<![A-Za-z0-9])(hf_[A-Za-z0-9]{34,64})/g),M("a SendGrid key",/(SG\.[\w-]{20,24}\.[\w-]{39,50})/g),
M("a provider token",/(shp(?:at|ss|ca|pa)_[a-f0-9]{32}|do[opr]_v1_[a-f0-9]{64}|hvs\.[\w-]{24,255})/g),M("a provider token",/((?:lin_api_|ntn_|sbp_|glsa_|sntry[su]_|ATATT3|dp\.pt\.)[\w=-]{36,255})/g),M(
"a provider token",/(sq0(?:atp|csp)-[\w-]{22,43}|PMAK-[a-f0-9]{24}-[a-f0-9]{34}|NRAK-[A-Z0-9]{27})/g),M("a provider token",/(?<![A-Za-z0-9])((?:dapi|SK)[a-f0-9]{32})(?![A-Za-z0-9])/g),{name:"a JSON We\
b Token",pattern:/(?<![\w-])eyJ[\w-]{7,4096}\.[\w-]{8,16384}\.[\w-]{0,2048}/g},M("an authorization header",/(?:[Bb]earer|Basic) ([\w+/.~-]{16,2048}={0,2})/g,x=>(r(x)||/^[a-f0-9]{32,}$/.test(x))&&i(x)),
{name:"a password in a URL",pattern:/:\/\/[^\s:/@]{0,256}:([^\s/]{1,256})@/g,isSecret:x=>!m(x)},s(`${v}["']?[ \\t]{0,8}(?::=|=>|[=:])[ \\t]{0,8}["'\`]([^\\s"'\`]{4,2048})["'\`]${h}`,f),s(`${d}[ \\t]{0,\
8}=[ \\t]{0,8}["']([^\\n"']{4,256})["']`,f),s(`${d} = ${g(6)}(?=;|\\r?\\n|$)`,f),s(`(?<![:\\w])${d}:(?!:)${g(6)}`,i),s(`${d}=(?!=)${g(4)}`,f),s(`${v}=(?!=)${g(8)}`,f),s(`${v}["']?(?:[ \\t]{0,8}=[ \\t]{0\
,8}|[ \\t]{0,8}:[ \\t]{1,8})${g(6)}`,i)],n=x=>(T.test(x)||a(x))&&C.test(x),T=/[=:]|-----/,C=/[_-]|A[KS]IA|AIza|ATATT|SK[a-f\d]|dapi|hooks\.slack|(?:ya29|SG|hvs|dp)\.|eyJ|bearer |basic |:\/\/|pass|pwd|secret|token|key/i,
j=15,t=Uint8Array.from({length:128},(x,o)=>Number(/[\w+~-]/.test(String.fromCharCode(o))));function a(x){for(let o=0;o+j<=x.length;){let p=o+j-1;for(;p>=o&&t[x.charCodeAt(p)]===1;)p--;if(p<o)return!0;
o=p+1}return!1}function*D(x,o){for(const p of x.matchAll(o.pattern)){const c=p[1]??p[0];if(o.isSecret?.(c)===!1)continue;const U=p.index+p[0].lastIndexOf(c);yield[U,U+c.length]}}function A(x){return n(
x)?u.find(o=>x.search(o.pattern)!==-1&&!D(x,o).next().done)?.name??null:null}function b(x){if(A(x)===null)return x;const o=u.flatMap(U=>[...D(x,U)]).sort((U,W)=>U[0]-W[0]);let p="",c=0;for(const[U,W]of o)
U>=c&&(p+=`${x.slice(c,U)}${w}`),c=Math.max(c,W);return p+x.slice(c)}}),96599:(function(N,B,e){"use strict";e.d(B,{l:function(){return I}});var w=e(56604);const S=1e3,$=3,P=y=>Array.isArray(y)&&y.length>
S,R=(y,O)=>P(y)||O<$&&y instanceof Object&&Object.values(y).some(m=>R(m,O+1));function*I(y){yield*E(y,0),yield`
`}function*E(y,O){const m=`
${"  ".repeat(O)}`,f=r=>(0,w.RU)(r).trimEnd().replaceAll(`
`,m),[i,l]=Array.isArray(y)?"[]":"{}";if(!R(y,O))return yield f(y);if(P(y))for(let r=0;r<y.length;r+=S){const d=f(y.slice(r,r+S)).slice(1,-m.length-1);yield(r===0?i:",")+d}else{const r=Object.entries(
y).filter(([,d])=>d!==void 0);for(const[d,[v,h]]of r.entries())yield`${d===0?i:","}${m}  ${Array.isArray(y)?"":`${f(v)}: `}`,yield*E(h,O+1)}yield m+l}}),62275:(function(N,B,e){"use strict";e.d(B,{b6:function(){
return E},g$:function(){return P},gu:function(){return I},uo:function(){return R}});var w=e(32682),S=e(56604);const $=2e4;function P(y){return y.map(O=>`${(0,S.wh)((0,w.Hk)(O,$))}
`).join("")}function R(y,O){return y.length<=O?[...y]:[...y.slice(0,O),`\u2026 and ${(0,w.zD)(y.length-O)} more`]}const I=y=>y.map(O=>O&&`  ${O}`);function E(y,O=1/0){const m=[];for(const i of y)for(const[
l,r]of i.entries())m[l]=Math.max(m[l]??0,r.length);const f=(i,l)=>l<O?i.padEnd(m[l]??0):i.padStart(m[l]??0);return y.map(i=>i.map(f).join("  ").trimEnd())}}),34428:(function(N,B,e){"use strict";e.d(B,
{Gy:function(){return f},Iw:function(){return E},TE:function(){return P},UO:function(){return m},_L:function(){return $},bV:function(){return O},cm:function(){return I},o1:function(){return R},yS:function(){
return y}});const w=/\\|\/\/|\/$|(?:^|\/)\.\.?(?:\/|$)/,S=/^(?:[/\\]|~[\w.-]*(?:[/\\]|$)|[a-z]:|file:)/i;function $(i){if(!w.test(i))return i;const l=[];for(const r of i.split(/[/\\]/))r===".."&&l.length>
0&&l.at(-1)!==".."?l.pop():r!==""&&r!=="."&&l.push(r);return l.join("/")}function P(i){return S.test(i)?"is absolute":i.includes("..")&&/^\.\.(?:\/|$)/.test($(i))?'climbs out with ".."':null}function R(i,l){
if(S.test(l))return null;const r=$(i===""?l:`${i}/${l}`);return r===".."||r.startsWith("../")?null:r}function I(i,l){return i===""?l:`${i}/${l}`}function E(i,l){return m(l,i)?l.slice(i===""?0:i.length+
1)||".":$(`../${E(y(i),l)}`)}function y(i){return i.slice(0,Math.max(i.lastIndexOf("/"),0))}function O(i){return i.slice(i.lastIndexOf("/")+1)}function m(i,l){return l===""||i===l||i.startsWith(`${l}/`)}
function f(i,l){return l===null?i:`${i}:${l.start}${l.end===l.start?"":`-${l.end}`}`}}),32682:(function(N,B,e){"use strict";e.d(B,{Hk:function(){return $},Iu:function(){return R},KE:function(){return y},
X:function(){return m},hD:function(){return P},hS:function(){return I},r7:function(){return O},zD:function(){return E}});var w=e(38242);const S=24e3;function $(f,i){const l=f.slice(0,i+S),r=(0,w.E$)(l).
toWellFormed();return r.length<=i&&f.length<=i+S?r:`${r.slice(0,i-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}function P(f,i=120){return`"${$(f,i).replace(/\s*[\r\n]\s*/g," ")}"`}const R=f=>f.charAt(0).
toUpperCase()+f.slice(1);function I(f,i,l=`${i}s`){return`${E(f)} ${f===1?i:l}`}function E(f){return String(f).replace(/\B(?=(\d{3})+$)/g,",")}function y(f,i="and",l=12){const r=f.length>l?[...f.slice(
0,l),`${E(f.length-l)} more`]:f;return r.length<2?r.join(""):`${r.slice(0,-1).join(", ")} ${i} ${r.at(-1)}`}function O(f){return/^[\w./:@=+-]+$/.test(f)?f:`'${f.replaceAll("'","'\\''")}'`}function m(f,i){
return f<i?-1:+(f>i)}}),56604:(function(N,B,e){"use strict";e.d(B,{RU:function(){return O},cz:function(){return m},pq:function(){return E},wh:function(){return y}});var w=e(20835),S=e(53231);const $=/[\t\n\v\f\r\u0085\u2028\u2029]+/g,
P=(0,S.x)(String.raw`[\p{Cc}\p{Cs}]|(?![\ufe0f\u200c\u200d])[\p{Cf}\p{DI}]|(?<![^\p{ASCII}\s\p{C}\p{DI}]\ufe0f?)[\ufe0f\u200c\u200d]`,"gu"),R=/^[ -~]*$/;function I(f){return f.replace(/[\s\S]/g,i=>`\\u${i.
charCodeAt(0).toString(16).padStart(4,"0")}`)}function E(f){return f.replace(/^(\s*):(?=:)/,"$1: ").replaceAll("##[","## [")}function y(f){return E(R.test(f)?f:(0,w.iw)(f).replace($," ").replace(P(),I))}
function O(f){return`${JSON.stringify(f,null,2).replace(/[\u007f-\u009f\u00ad\u061c\u200b-\u200f\u2028-\u202e\u2060-\u206f\ufeff]/g,I).replaceAll("##[","##\\u005b")}
`}function m(f,i){return f.length<=i?f:`${f.slice(0,i-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}}),47446:(function(N,B,e){"use strict";e.r(B),e.d(B,{Suggester:function(){return R}});var w=e(21916),S=e(
32682);const $=2e5,P=200;class R{comparisonsLeft=$;nearest(y,O){if(y.length>P)return null;const m=y.toLowerCase();let f=null,i=Math.min(Math.floor((y.length+1)/3),3);for(const l of O){if(this.comparisonsLeft--<=
0)return null;if(l===y||Math.abs(l.length-y.length)>i)continue;const r=I(m,l.toLowerCase());if(!(r>i)&&(f=l,i=r-1,i<0))break}return f}didYouMean(y,O){const m=this.nearest(y,O);return m===null?"":` Did\
 you mean ${(0,S.hD)(m)}?`}}function I(E,y){const O=(0,w.Io)(E,y);if(O!==2||E.length!==y.length)return O;let m=0;for(;E[m]===y[m];)m++;return E[m]===y[m+1]&&E[m+1]===y[m]&&E.slice(m+2)===y.slice(m+2)?
1:2}}),53231:(function(N,B,e){"use strict";e.d(B,{x:function(){return S}});var w=e(56916);const S=($,P)=>(0,w.Oo)(()=>new RegExp($,P))}),51822:(function(N,B,e){"use strict";e.d(B,{O:function(){return w}});
function w(S){return encodeURIComponent(S.toWellFormed()).replace(/[!'()*~]/g,$=>`%${$.charCodeAt(0).toString(16).toUpperCase()}`).replaceAll("%2F","/")}}),21916:(function(N,B){"use strict";var e;e=!0,
B.Io=e=void 0;var w=new Uint32Array(65536),S=function(I,E){for(var y=I.length,O=E.length,m=1<<y-1,f=-1,i=0,l=y,r=y;r--;)w[I.charCodeAt(r)]|=1<<r;for(r=0;r<O;r++){var d=w[E.charCodeAt(r)],v=d|i;d|=(d&f)+
f^f,i|=~(d|f),f&=d,i&m&&l++,f&m&&l--,i=i<<1|1,f=f<<1|~(v|i),i&=v}for(r=y;r--;)w[I.charCodeAt(r)]=0;return l},$=function(I,E){for(var y=E.length,O=I.length,m=[],f=[],i=Math.ceil(y/32),l=Math.ceil(O/32),
r=0;r<i;r++)f[r]=-1,m[r]=0;for(var d=0;d<l-1;d++){for(var v=0,h=-1,g=d*32,s=Math.min(32,O)+g,M=g;M<s;M++)w[I.charCodeAt(M)]|=1<<M;for(var r=0;r<y;r++){var u=w[E.charCodeAt(r)],n=f[r/32|0]>>>r&1,T=m[r/
32|0]>>>r&1,C=u|v,j=((u|T)&h)+h^h|u|T,t=v|~(j|h),a=h&j;t>>>31^n&&(f[r/32|0]^=1<<r),a>>>31^T&&(m[r/32|0]^=1<<r),t=t<<1|n,a=a<<1|T,h=a|~(C|t),v=t&C}for(var M=g;M<s;M++)w[I.charCodeAt(M)]=0}for(var D=0,A=-1,
b=d*32,x=Math.min(32,O-b)+b,M=b;M<x;M++)w[I.charCodeAt(M)]|=1<<M;for(var o=O,r=0;r<y;r++){var u=w[E.charCodeAt(r)],n=f[r/32|0]>>>r&1,T=m[r/32|0]>>>r&1,C=u|D,j=((u|T)&A)+A^A|u|T,t=D|~(j|A),a=A&j;o+=t>>>
O-1&1,o-=a>>>O-1&1,t>>>31^n&&(f[r/32|0]^=1<<r),a>>>31^T&&(m[r/32|0]^=1<<r),t=t<<1|n,a=a<<1|T,A=a|~(C|t),D=t&C}for(var M=b;M<x;M++)w[I.charCodeAt(M)]=0;return o},P=function(I,E){if(I.length<E.length){var y=E;
E=I,I=y}return E.length===0?I.length:I.length<=32?S(I,E):$(I,E)};B.Io=P;var R=function(I,E){for(var y=1/0,O=0,m=0;m<E.length;m++){var f=P(I,E[m]);f<y&&(y=f,O=m)}return E[O]};e=R}),57336:(function(N){let B=process||
{},e=B.argv||[],w=B.env||{},S=!(w.NO_COLOR||e.includes("--no-color"))&&(!!w.FORCE_COLOR||e.includes("--color")||B.platform==="win32"||(B.stdout||{}).isTTY&&w.TERM!=="dumb"||!!w.CI),$=(I,E,y=I)=>O=>{let m=""+
O,f=m.indexOf(E,I.length);return~f?I+P(m,E,y,f)+E:I+m+E},P=(I,E,y,O)=>{let m="",f=0;do m+=I.substring(f,O)+y,f=O+E.length,O=I.indexOf(E,f);while(~O);return m+I.substring(f)},R=(I=S)=>{let E=I?$:()=>String;
return{isColorSupported:I,reset:E("\x1B[0m","\x1B[0m"),bold:E("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:E("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),italic:E("\x1B[3m","\x1B[23m"),underline:E("\x1B[4m",
"\x1B[24m"),inverse:E("\x1B[7m","\x1B[27m"),hidden:E("\x1B[8m","\x1B[28m"),strikethrough:E("\x1B[9m","\x1B[29m"),black:E("\x1B[30m","\x1B[39m"),red:E("\x1B[31m","\x1B[39m"),green:E("\x1B[32m","\x1B[39m"),
yellow:E("\x1B[33m","\x1B[39m"),blue:E("\x1B[34m","\x1B[39m"),magenta:E("\x1B[35m","\x1B[39m"),cyan:E("\x1B[36m","\x1B[39m"),white:E("\x1B[37m","\x1B[39m"),gray:E("\x1B[90m","\x1B[39m"),bgBlack:E("\x1B[4\
0m","\x1B[49m"),bgRed:E("\x1B[41m","\x1B[49m"),bgGreen:E("\x1B[42m","\x1B[49m"),bgYellow:E("\x1B[43m","\x1B[49m"),bgBlue:E("\x1B[44m","\x1B[49m"),bgMagenta:E("\x1B[45m","\x1B[49m"),bgCyan:E("\x1B[46m",
"\x1B[49m"),bgWhite:E("\x1B[47m","\x1B[49m"),blackBright:E("\x1B[90m","\x1B[39m"),redBright:E("\x1B[91m","\x1B[39m"),greenBright:E("\x1B[92m","\x1B[39m"),yellowBright:E("\x1B[93m","\x1B[39m"),blueBright:E(
"\x1B[94m","\x1B[39m"),magentaBright:E("\x1B[95m","\x1B[39m"),cyanBright:E("\x1B[96m","\x1B[39m"),whiteBright:E("\x1B[97m","\x1B[39m"),bgBlackBright:E("\x1B[100m","\x1B[49m"),bgRedBright:E("\x1B[101m",
"\x1B[49m"),bgGreenBright:E("\x1B[102m","\x1B[49m"),bgYellowBright:E("\x1B[103m","\x1B[49m"),bgBlueBright:E("\x1B[104m","\x1B[49m"),bgMagentaBright:E("\x1B[105m","\x1B[49m"),bgCyanBright:E("\x1B[106m",
"\x1B[49m"),bgWhiteBright:E("\x1B[107m","\x1B[49m")}};N.exports=R(),N.exports.createColors=R}),42613:(function(N){"use strict";N.exports=require("assert")}),20181:(function(N){"use strict";N.exports=require(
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
 strict";N.exports=require("util")}),32584:(function(N,B){"use strict";B.$=h;const e={additionalProperties:!1,title:"Evidence package",definitions:{evidenceKey:{pattern:"\\S",title:"text that is not b\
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
\\S",title:"text that is not blank",type:["string","null"]},evidence:{type:["array","null"],items:{$ref:"#/definitions/evidenceKey"}}}}}}},w={pattern:"\\S",title:"text that is not blank",type:"string"},
S=Object.prototype.hasOwnProperty,$=new RegExp("\\S","u"),P=new RegExp("^[0-9a-fA-F]{7,64}$","u"),R=new RegExp("^(?:[Cc][Oo][Mm][Pp][Ll][Ee][Tt][Ee]|[Pp][Aa][Rr][Tt][Ii][Aa][Ll]|[Nn][Oo][Tt][ _-][Cc][\
Oo][Vv][Ee][Rr][Ee][Dd]|[Uu][Nn][Kk][Nn][Oo][Ww][Nn])$","u"),I=new RegExp("^(?:[Aa][Pp][Pp][Ll][Ii][Cc][Aa][Tt][Ii][Oo][Nn]|[Bb][Uu][Ss][Ii][Nn][Ee][Ss][Ss]|[Oo][Rr][Gg][Aa][Nn][Ii][Zz][Aa][Tt][Ii][Oo\
][Nn]|[Dd][Ee][Pp][Ll][Oo][Yy][Mm][Ee][Nn][Tt]|[Dd][Aa][Tt][Aa])$","u"),E=new RegExp("^(?:[Oo][Bb][Ss][Ee][Rr][Vv][Ee][Dd]|[Dd][Ee][Cc][Ll][Aa][Rr][Ee][Dd])$","u"),y=new RegExp("^(?:[Oo][Bb][Ss][Ee][R\
r][Vv][Ee][Dd]|[Dd][Ee][Cc][Ll][Aa][Rr][Ee][Dd]|[Ii][Nn][Ff][Ee][Rr][Rr][Ee][Dd])$","u"),O=new RegExp("^(?:[Ll][Oo][Ww]|[Mm][Ee][Dd][Ii][Uu][Mm]|[Hh][Ii][Gg][Hh])$","u"),m={additionalProperties:!1,type:"\
object",required:["key","name","type","description"],properties:{key:{pattern:"\\S",title:"text that is not blank",type:"string"},name:{pattern:"\\S",title:"text that is not blank",type:"string"},repository_path:{
type:["string","null"]},fully_qualified_name:{type:["string","null"]},external_id:{type:["string","null"]},evidence:{type:["array","null"],items:{$ref:"#/definitions/evidenceKey"}},type:{pattern:"\\S",
title:"text that is not blank",type:"string"},description:{pattern:"\\S",title:"text that is not blank",type:"string"}}};function f(u,{instancePath:n="",parentData:T,parentDataProperty:C,rootData:j=u}={}){
let t=null,a=0;if(u&&typeof u=="object"&&!Array.isArray(u)){u.key===void 0&&(t=s(t,n,"required",m,u,{missingProperty:"key"}),a++),u.name===void 0&&(t=s(t,n,"required",m,u,{missingProperty:"name"}),a++),
u.type===void 0&&(t=s(t,n,"required",m,u,{missingProperty:"type"}),a++),u.description===void 0&&(t=s(t,n,"required",m,u,{missingProperty:"description"}),a++);for(const D in u)D==="key"||D==="name"||D===
"repository_path"||D==="fully_qualified_name"||D==="external_id"||D==="evidence"||D==="type"||D==="description"||(t=s(t,n,"additionalProperties",m,u,{additionalProperty:D}),a++);if(u.key!==void 0){let D=u.
key;typeof D=="string"?$.test(D)||(t=s(t,n+"/key","pattern",m.properties.key,D),a++):(t=s(t,n+"/key","type",m.properties.key,D),a++)}if(u.name!==void 0){let D=u.name;typeof D=="string"?$.test(D)||(t=s(
t,n+"/name","pattern",m.properties.name,D),a++):(t=s(t,n+"/name","type",m.properties.name,D),a++)}if(u.repository_path!==void 0){let D=u.repository_path;typeof D!="string"&&D!==null&&(t=s(t,n+"/reposi\
tory_path","type",m.properties.repository_path,D),a++)}if(u.fully_qualified_name!==void 0){let D=u.fully_qualified_name;typeof D!="string"&&D!==null&&(t=s(t,n+"/fully_qualified_name","type",m.properties.
fully_qualified_name,D),a++)}if(u.external_id!==void 0){let D=u.external_id;typeof D!="string"&&D!==null&&(t=s(t,n+"/external_id","type",m.properties.external_id,D),a++)}if(u.evidence!==void 0){let D=u.
evidence;if(!Array.isArray(D)&&D!==null&&(t=s(t,n+"/evidence","type",m.properties.evidence,D),a++),Array.isArray(D)){const A=D.length;for(let b=0;b<A;b++){let x=D[b];typeof x=="string"?$.test(x)||(t=s(
t,n+"/evidence/"+b,"pattern",w,x),a++):(t=s(t,n+"/evidence/"+b,"type",w,x),a++)}}}if(u.type!==void 0){let D=u.type;typeof D=="string"?$.test(D)||(t=s(t,n+"/type","pattern",m.properties.type,D),a++):(t=
s(t,n+"/type","type",m.properties.type,D),a++)}if(u.description!==void 0){let D=u.description;typeof D=="string"?$.test(D)||(t=s(t,n+"/description","pattern",m.properties.description,D),a++):(t=s(t,n+
"/description","type",m.properties.description,D),a++)}}else t=s(t,n,"type",m,u),a++;return f.errors=t,a===0}const i={additionalProperties:!1,type:"object",required:["type","from","to"],properties:{type:{
pattern:"\\S",title:"text that is not blank",type:"string"},from:{pattern:"\\S",title:"text that is not blank",type:"string"},to:{pattern:"\\S",title:"text that is not blank",type:"string"},description:{
type:["string","null"]},evidence:{type:["array","null"],items:{$ref:"#/definitions/evidenceKey"}}}};function l(u,{instancePath:n="",parentData:T,parentDataProperty:C,rootData:j=u}={}){let t=null,a=0;if(u&&
typeof u=="object"&&!Array.isArray(u)){u.type===void 0&&(t=s(t,n,"required",i,u,{missingProperty:"type"}),a++),u.from===void 0&&(t=s(t,n,"required",i,u,{missingProperty:"from"}),a++),u.to===void 0&&(t=
s(t,n,"required",i,u,{missingProperty:"to"}),a++);for(const D in u)D==="type"||D==="from"||D==="to"||D==="description"||D==="evidence"||(t=s(t,n,"additionalProperties",i,u,{additionalProperty:D}),a++);
if(u.type!==void 0){let D=u.type;typeof D=="string"?$.test(D)||(t=s(t,n+"/type","pattern",i.properties.type,D),a++):(t=s(t,n+"/type","type",i.properties.type,D),a++)}if(u.from!==void 0){let D=u.from;typeof D==
"string"?$.test(D)||(t=s(t,n+"/from","pattern",i.properties.from,D),a++):(t=s(t,n+"/from","type",i.properties.from,D),a++)}if(u.to!==void 0){let D=u.to;typeof D=="string"?$.test(D)||(t=s(t,n+"/to","pa\
ttern",i.properties.to,D),a++):(t=s(t,n+"/to","type",i.properties.to,D),a++)}if(u.description!==void 0){let D=u.description;typeof D!="string"&&D!==null&&(t=s(t,n+"/description","type",i.properties.description,
D),a++)}if(u.evidence!==void 0){let D=u.evidence;if(!Array.isArray(D)&&D!==null&&(t=s(t,n+"/evidence","type",i.properties.evidence,D),a++),Array.isArray(D)){const A=D.length;for(let b=0;b<A;b++){let x=D[b];
typeof x=="string"?$.test(x)||(t=s(t,n+"/evidence/"+b,"pattern",w,x),a++):(t=s(t,n+"/evidence/"+b,"type",w,x),a++)}}}}else t=s(t,n,"type",i,u),a++;return l.errors=t,a===0}const r={additionalProperties:!1,
type:"object",required:["type"],properties:{type:{pattern:"\\S",title:"text that is not blank",type:"string"},description:{type:["string","null"]},condition:{type:["string","null"]},evidence:{type:["a\
rray","null"],items:{$ref:"#/definitions/evidenceKey"}},children:{type:["array","null"],items:{$ref:"#/definitions/step"}}}},d={validate:v};function v(u,{instancePath:n="",parentData:T,parentDataProperty:C,
rootData:j=u}={}){let t=null,a=0;if(u&&typeof u=="object"&&!Array.isArray(u)){u.type===void 0&&(t=s(t,n,"required",r,u,{missingProperty:"type"}),a++);for(const D in u)D==="type"||D==="description"||D===
"condition"||D==="evidence"||D==="children"||(t=s(t,n,"additionalProperties",r,u,{additionalProperty:D}),a++);if(u.type!==void 0){let D=u.type;typeof D=="string"?$.test(D)||(t=s(t,n+"/type","pattern",
r.properties.type,D),a++):(t=s(t,n+"/type","type",r.properties.type,D),a++)}if(u.description!==void 0){let D=u.description;typeof D!="string"&&D!==null&&(t=s(t,n+"/description","type",r.properties.description,
D),a++)}if(u.condition!==void 0){let D=u.condition;typeof D!="string"&&D!==null&&(t=s(t,n+"/condition","type",r.properties.condition,D),a++)}if(u.evidence!==void 0){let D=u.evidence;if(!Array.isArray(
D)&&D!==null&&(t=s(t,n+"/evidence","type",r.properties.evidence,D),a++),Array.isArray(D)){const A=D.length;for(let b=0;b<A;b++){let x=D[b];typeof x=="string"?$.test(x)||(t=s(t,n+"/evidence/"+b,"patter\
n",w,x),a++):(t=s(t,n+"/evidence/"+b,"type",w,x),a++)}}}if(u.children!==void 0){let D=u.children;if(!Array.isArray(D)&&D!==null&&(t=s(t,n+"/children","type",r.properties.children,D),a++),Array.isArray(
D)){const A=D.length;for(let b=0;b<A;b++)d.validate(D[b],{instancePath:n+"/children/"+b,parentData:D,parentDataProperty:b,rootData:j})||(t=t===null?d.validate.errors:M(t,d.validate.errors),a=t.length)}}}else
t=s(t,n,"type",r,u),a++;return v.errors=t,a===0}function h(u,{instancePath:n="",parentData:T,parentDataProperty:C,rootData:j=u}={}){let t=null,a=0;if(u&&typeof u=="object"&&!Array.isArray(u)){u.schema===
void 0&&(t=s(t,n,"required",e,u,{missingProperty:"schema"}),a++),u.protocol_version===void 0&&(t=s(t,n,"required",e,u,{missingProperty:"protocol_version"}),a++),u.scan_job_id===void 0&&(t=s(t,n,"requi\
red",e,u,{missingProperty:"scan_job_id"}),a++),u.generated_by===void 0&&(t=s(t,n,"required",e,u,{missingProperty:"generated_by"}),a++),u.source===void 0&&(t=s(t,n,"required",e,u,{missingProperty:"sour\
ce"}),a++),u.coverage===void 0&&(t=s(t,n,"required",e,u,{missingProperty:"coverage"}),a++),u.entities===void 0&&(t=s(t,n,"required",e,u,{missingProperty:"entities"}),a++);for(const b in u)S.call(e.properties,
b)||(t=s(t,n,"additionalProperties",e,u,{additionalProperty:b}),a++);if(u.$schema!==void 0){let b=u.$schema;typeof b!="string"&&b!==null&&(t=s(t,n+"/$schema","type",e.properties.$schema,b),a++)}if(u.schema!==
void 0){let b=u.schema;typeof b!="string"&&(t=s(t,n+"/schema","type",e.properties.schema,b),a++),b!=="1adk.evidence-package/1"&&(t=s(t,n+"/schema","const",e.properties.schema,b,{allowedValue:"1adk.evi\
dence-package/1"}),a++)}if(u.protocol_version!==void 0){let b=u.protocol_version;typeof b!="string"&&(t=s(t,n+"/protocol_version","type",e.properties.protocol_version,b),a++),b!=="1"&&(t=s(t,n+"/proto\
col_version","const",e.properties.protocol_version,b,{allowedValue:"1"}),a++)}if(u.scan_job_id!==void 0){let b=u.scan_job_id;typeof b=="string"?$.test(b)||(t=s(t,n+"/scan_job_id","pattern",e.properties.
scan_job_id,b),a++):(t=s(t,n+"/scan_job_id","type",e.properties.scan_job_id,b),a++)}if(u.generated_by!==void 0){let b=u.generated_by;if(b&&typeof b=="object"&&!Array.isArray(b)){b.agent===void 0&&(t=s(
t,n+"/generated_by","required",e.properties.generated_by,b,{missingProperty:"agent"}),a++),b.version===void 0&&(t=s(t,n+"/generated_by","required",e.properties.generated_by,b,{missingProperty:"version"}),
a++);for(const x in b)x==="agent"||x==="version"||(t=s(t,n+"/generated_by","additionalProperties",e.properties.generated_by,b,{additionalProperty:x}),a++);if(b.agent!==void 0){let x=b.agent;typeof x==
"string"?$.test(x)||(t=s(t,n+"/generated_by/agent","pattern",e.properties.generated_by.properties.agent,x),a++):(t=s(t,n+"/generated_by/agent","type",e.properties.generated_by.properties.agent,x),a++)}
if(b.version!==void 0){let x=b.version;typeof x=="string"?$.test(x)||(t=s(t,n+"/generated_by/version","pattern",e.properties.generated_by.properties.version,x),a++):(t=s(t,n+"/generated_by/version","t\
ype",e.properties.generated_by.properties.version,x),a++)}}else t=s(t,n+"/generated_by","type",e.properties.generated_by,b),a++}if(u.source!==void 0){let b=u.source;if(b&&typeof b=="object"&&!Array.isArray(
b)){b.kind===void 0&&(t=s(t,n+"/source","required",e.properties.source,b,{missingProperty:"kind"}),a++),b.title===void 0&&(t=s(t,n+"/source","required",e.properties.source,b,{missingProperty:"title"}),
a++),b.revision===void 0&&(t=s(t,n+"/source","required",e.properties.source,b,{missingProperty:"revision"}),a++);for(const x in b)x==="kind"||x==="title"||x==="revision"||(t=s(t,n+"/source","additiona\
lProperties",e.properties.source,b,{additionalProperty:x}),a++);if(b.kind!==void 0){let x=b.kind;typeof x=="string"?$.test(x)||(t=s(t,n+"/source/kind","pattern",e.properties.source.properties.kind,x),
a++):(t=s(t,n+"/source/kind","type",e.properties.source.properties.kind,x),a++)}if(b.title!==void 0){let x=b.title;typeof x=="string"?$.test(x)||(t=s(t,n+"/source/title","pattern",e.properties.source.
properties.title,x),a++):(t=s(t,n+"/source/title","type",e.properties.source.properties.title,x),a++)}if(b.revision!==void 0){let x=b.revision;typeof x=="string"?P.test(x)||(t=s(t,n+"/source/revision",
"pattern",e.properties.source.properties.revision,x),a++):(t=s(t,n+"/source/revision","type",e.properties.source.properties.revision,x),a++)}}else t=s(t,n+"/source","type",e.properties.source,b),a++}if(u.
coverage!==void 0){let b=u.coverage;if(Array.isArray(b)){b.length<1&&(t=s(t,n+"/coverage","minItems",e.properties.coverage,b,{limit:1}),a++);const x=b.length;for(let o=0;o<x;o++){let p=b[o];if(p&&typeof p==
"object"&&!Array.isArray(p)){p.scope===void 0&&(t=s(t,n+"/coverage/"+o,"required",e.properties.coverage.items,p,{missingProperty:"scope"}),a++),p.status===void 0&&(t=s(t,n+"/coverage/"+o,"required",e.
properties.coverage.items,p,{missingProperty:"status"}),a++);for(const c in p)c==="scope"||c==="status"||c==="excluded"||c==="note"||(t=s(t,n+"/coverage/"+o,"additionalProperties",e.properties.coverage.
items,p,{additionalProperty:c}),a++);if(p.scope!==void 0){let c=p.scope;typeof c=="string"?$.test(c)||(t=s(t,n+"/coverage/"+o+"/scope","pattern",e.properties.coverage.items.properties.scope,c),a++):(t=
s(t,n+"/coverage/"+o+"/scope","type",e.properties.coverage.items.properties.scope,c),a++)}if(p.status!==void 0){let c=p.status;typeof c=="string"?R.test(c)||(t=s(t,n+"/coverage/"+o+"/status","pattern",
e.properties.coverage.items.properties.status,c),a++):(t=s(t,n+"/coverage/"+o+"/status","type",e.properties.coverage.items.properties.status,c),a++)}if(p.excluded!==void 0){let c=p.excluded;if(!Array.
isArray(c)&&c!==null&&(t=s(t,n+"/coverage/"+o+"/excluded","type",e.properties.coverage.items.properties.excluded,c),a++),Array.isArray(c)){const U=c.length;for(let W=0;W<U;W++){let _=c[W];typeof _=="s\
tring"?$.test(_)||(t=s(t,n+"/coverage/"+o+"/excluded/"+W,"pattern",e.properties.coverage.items.properties.excluded.items,_),a++):(t=s(t,n+"/coverage/"+o+"/excluded/"+W,"type",e.properties.coverage.items.
properties.excluded.items,_),a++)}}}if(p.note!==void 0){let c=p.note;typeof c!="string"&&c!==null&&(t=s(t,n+"/coverage/"+o+"/note","type",e.properties.coverage.items.properties.note,c),a++)}}else t=s(
t,n+"/coverage/"+o,"type",e.properties.coverage.items,p),a++}}else t=s(t,n+"/coverage","type",e.properties.coverage,b),a++}if(u.limitations!==void 0){let b=u.limitations;if(!Array.isArray(b)&&b!==null&&
(t=s(t,n+"/limitations","type",e.properties.limitations,b),a++),Array.isArray(b)){const x=b.length;for(let o=0;o<x;o++){let p=b[o];typeof p=="string"?$.test(p)||(t=s(t,n+"/limitations/"+o,"pattern",e.
properties.limitations.items,p),a++):(t=s(t,n+"/limitations/"+o,"type",e.properties.limitations.items,p),a++)}}}if(u.entities!==void 0){let b=u.entities;if(Array.isArray(b)){const x=b.length;for(let o=0;o<
x;o++)f(b[o],{instancePath:n+"/entities/"+o,parentData:b,parentDataProperty:o,rootData:j})||(t=t===null?f.errors:M(t,f.errors),a=t.length)}else t=s(t,n+"/entities","type",e.properties.entities,b),a++}
if(u.structure!==void 0){let b=u.structure;if(!Array.isArray(b)&&b!==null&&(t=s(t,n+"/structure","type",e.properties.structure,b),a++),Array.isArray(b)){const x=b.length;for(let o=0;o<x;o++){let p=b[o];
if(p&&typeof p=="object"&&!Array.isArray(p)){p.view===void 0&&(t=s(t,n+"/structure/"+o,"required",e.properties.structure.items,p,{missingProperty:"view"}),a++),p.parent===void 0&&(t=s(t,n+"/structure/"+
o,"required",e.properties.structure.items,p,{missingProperty:"parent"}),a++),p.child===void 0&&(t=s(t,n+"/structure/"+o,"required",e.properties.structure.items,p,{missingProperty:"child"}),a++);for(const c in p)
c==="view"||c==="parent"||c==="child"||c==="evidence"||(t=s(t,n+"/structure/"+o,"additionalProperties",e.properties.structure.items,p,{additionalProperty:c}),a++);if(p.view!==void 0){let c=p.view;typeof c==
"string"?I.test(c)||(t=s(t,n+"/structure/"+o+"/view","pattern",e.properties.structure.items.properties.view,c),a++):(t=s(t,n+"/structure/"+o+"/view","type",e.properties.structure.items.properties.view,
c),a++)}if(p.parent!==void 0){let c=p.parent;typeof c=="string"?$.test(c)||(t=s(t,n+"/structure/"+o+"/parent","pattern",e.properties.structure.items.properties.parent,c),a++):(t=s(t,n+"/structure/"+o+
"/parent","type",e.properties.structure.items.properties.parent,c),a++)}if(p.child!==void 0){let c=p.child;typeof c=="string"?$.test(c)||(t=s(t,n+"/structure/"+o+"/child","pattern",e.properties.structure.
items.properties.child,c),a++):(t=s(t,n+"/structure/"+o+"/child","type",e.properties.structure.items.properties.child,c),a++)}if(p.evidence!==void 0){let c=p.evidence;if(!Array.isArray(c)&&c!==null&&(t=
s(t,n+"/structure/"+o+"/evidence","type",e.properties.structure.items.properties.evidence,c),a++),Array.isArray(c)){const U=c.length;for(let W=0;W<U;W++){let _=c[W];typeof _=="string"?$.test(_)||(t=s(
t,n+"/structure/"+o+"/evidence/"+W,"pattern",w,_),a++):(t=s(t,n+"/structure/"+o+"/evidence/"+W,"type",w,_),a++)}}}}else t=s(t,n+"/structure/"+o,"type",e.properties.structure.items,p),a++}}}if(u.relations!==
void 0){let b=u.relations;if(!Array.isArray(b)&&b!==null&&(t=s(t,n+"/relations","type",e.properties.relations,b),a++),Array.isArray(b)){const x=b.length;for(let o=0;o<x;o++)l(b[o],{instancePath:n+"/re\
lations/"+o,parentData:b,parentDataProperty:o,rootData:j})||(t=t===null?l.errors:M(t,l.errors),a=t.length)}}if(u.interfaces!==void 0){let b=u.interfaces;if(!Array.isArray(b)&&b!==null&&(t=s(t,n+"/inte\
rfaces","type",e.properties.interfaces,b),a++),Array.isArray(b)){const x=b.length;for(let o=0;o<x;o++){let p=b[o];if(p&&typeof p=="object"&&!Array.isArray(p)){p.key===void 0&&(t=s(t,n+"/interfaces/"+o,
"required",e.properties.interfaces.items,p,{missingProperty:"key"}),a++),p.name===void 0&&(t=s(t,n+"/interfaces/"+o,"required",e.properties.interfaces.items,p,{missingProperty:"name"}),a++),p.purpose===
void 0&&(t=s(t,n+"/interfaces/"+o,"required",e.properties.interfaces.items,p,{missingProperty:"purpose"}),a++),p.provider===void 0&&(t=s(t,n+"/interfaces/"+o,"required",e.properties.interfaces.items,p,
{missingProperty:"provider"}),a++),p.operations===void 0&&(t=s(t,n+"/interfaces/"+o,"required",e.properties.interfaces.items,p,{missingProperty:"operations"}),a++);for(const c in p)S.call(e.properties.
interfaces.items.properties,c)||(t=s(t,n+"/interfaces/"+o,"additionalProperties",e.properties.interfaces.items,p,{additionalProperty:c}),a++);if(p.key!==void 0){let c=p.key;typeof c=="string"?$.test(c)||
(t=s(t,n+"/interfaces/"+o+"/key","pattern",e.properties.interfaces.items.properties.key,c),a++):(t=s(t,n+"/interfaces/"+o+"/key","type",e.properties.interfaces.items.properties.key,c),a++)}if(p.name!==
void 0){let c=p.name;typeof c=="string"?$.test(c)||(t=s(t,n+"/interfaces/"+o+"/name","pattern",e.properties.interfaces.items.properties.name,c),a++):(t=s(t,n+"/interfaces/"+o+"/name","type",e.properties.
interfaces.items.properties.name,c),a++)}if(p.repository_path!==void 0){let c=p.repository_path;typeof c!="string"&&c!==null&&(t=s(t,n+"/interfaces/"+o+"/repository_path","type",e.properties.interfaces.
items.properties.repository_path,c),a++)}if(p.fully_qualified_name!==void 0){let c=p.fully_qualified_name;typeof c!="string"&&c!==null&&(t=s(t,n+"/interfaces/"+o+"/fully_qualified_name","type",e.properties.
interfaces.items.properties.fully_qualified_name,c),a++)}if(p.external_id!==void 0){let c=p.external_id;typeof c!="string"&&c!==null&&(t=s(t,n+"/interfaces/"+o+"/external_id","type",e.properties.interfaces.
items.properties.external_id,c),a++)}if(p.evidence!==void 0){let c=p.evidence;if(!Array.isArray(c)&&c!==null&&(t=s(t,n+"/interfaces/"+o+"/evidence","type",e.properties.interfaces.items.properties.evidence,
c),a++),Array.isArray(c)){const U=c.length;for(let W=0;W<U;W++){let _=c[W];typeof _=="string"?$.test(_)||(t=s(t,n+"/interfaces/"+o+"/evidence/"+W,"pattern",w,_),a++):(t=s(t,n+"/interfaces/"+o+"/eviden\
ce/"+W,"type",w,_),a++)}}}if(p.purpose!==void 0){let c=p.purpose;typeof c=="string"?$.test(c)||(t=s(t,n+"/interfaces/"+o+"/purpose","pattern",e.properties.interfaces.items.properties.purpose,c),a++):(t=
s(t,n+"/interfaces/"+o+"/purpose","type",e.properties.interfaces.items.properties.purpose,c),a++)}if(p.provider!==void 0){let c=p.provider;typeof c=="string"?$.test(c)||(t=s(t,n+"/interfaces/"+o+"/pro\
vider","pattern",e.properties.interfaces.items.properties.provider,c),a++):(t=s(t,n+"/interfaces/"+o+"/provider","type",e.properties.interfaces.items.properties.provider,c),a++)}if(p.consumers!==void 0){
let c=p.consumers;if(!Array.isArray(c)&&c!==null&&(t=s(t,n+"/interfaces/"+o+"/consumers","type",e.properties.interfaces.items.properties.consumers,c),a++),Array.isArray(c)){const U=c.length;for(let W=0;W<
U;W++){let _=c[W];typeof _=="string"?$.test(_)||(t=s(t,n+"/interfaces/"+o+"/consumers/"+W,"pattern",e.properties.interfaces.items.properties.consumers.items,_),a++):(t=s(t,n+"/interfaces/"+o+"/consume\
rs/"+W,"type",e.properties.interfaces.items.properties.consumers.items,_),a++)}}}if(p.protocol!==void 0){let c=p.protocol;typeof c!="string"&&c!==null&&(t=s(t,n+"/interfaces/"+o+"/protocol","type",e.properties.
interfaces.items.properties.protocol,c),a++)}if(p.operations!==void 0){let c=p.operations;if(Array.isArray(c)){const U=c.length;for(let W=0;W<U;W++){let _=c[W];if(_&&typeof _=="object"&&!Array.isArray(
_)){_.name===void 0&&(t=s(t,n+"/interfaces/"+o+"/operations/"+W,"required",e.properties.interfaces.items.properties.operations.items,_,{missingProperty:"name"}),a++);for(const L in _)L==="name"||L==="\
description"||L==="behaviour"||L==="algorithm"||L==="evidence"||(t=s(t,n+"/interfaces/"+o+"/operations/"+W,"additionalProperties",e.properties.interfaces.items.properties.operations.items,_,{additionalProperty:L}),
a++);if(_.name!==void 0){let L=_.name;typeof L=="string"?$.test(L)||(t=s(t,n+"/interfaces/"+o+"/operations/"+W+"/name","pattern",e.properties.interfaces.items.properties.operations.items.properties.name,
L),a++):(t=s(t,n+"/interfaces/"+o+"/operations/"+W+"/name","type",e.properties.interfaces.items.properties.operations.items.properties.name,L),a++)}if(_.description!==void 0){let L=_.description;typeof L!=
"string"&&L!==null&&(t=s(t,n+"/interfaces/"+o+"/operations/"+W+"/description","type",e.properties.interfaces.items.properties.operations.items.properties.description,L),a++)}if(_.behaviour!==void 0){let L=_.
behaviour;if(!(L&&typeof L=="object"&&!Array.isArray(L))&&L!==null&&(t=s(t,n+"/interfaces/"+o+"/operations/"+W+"/behaviour","type",e.properties.interfaces.items.properties.operations.items.properties.
behaviour,L),a++),L&&typeof L=="object"&&!Array.isArray(L)){for(const k in L)k==="authentication"||k==="authorization"||k==="timeout"||k==="retry"||k==="idempotency"||(t=s(t,n+"/interfaces/"+o+"/opera\
tions/"+W+"/behaviour","additionalProperties",e.properties.interfaces.items.properties.operations.items.properties.behaviour,L,{additionalProperty:k}),a++);if(L.authentication!==void 0){let k=L.authentication;
typeof k!="string"&&k!==null&&(t=s(t,n+"/interfaces/"+o+"/operations/"+W+"/behaviour/authentication","type",e.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.authentication,
k),a++)}if(L.authorization!==void 0){let k=L.authorization;typeof k!="string"&&k!==null&&(t=s(t,n+"/interfaces/"+o+"/operations/"+W+"/behaviour/authorization","type",e.properties.interfaces.items.properties.
operations.items.properties.behaviour.properties.authorization,k),a++)}if(L.timeout!==void 0){let k=L.timeout;typeof k!="string"&&k!==null&&(t=s(t,n+"/interfaces/"+o+"/operations/"+W+"/behaviour/timeo\
ut","type",e.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.timeout,k),a++)}if(L.retry!==void 0){let k=L.retry;typeof k!="string"&&k!==null&&(t=s(t,n+"/interfa\
ces/"+o+"/operations/"+W+"/behaviour/retry","type",e.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.retry,k),a++)}if(L.idempotency!==void 0){let k=L.idempotency;
typeof k!="string"&&k!==null&&(t=s(t,n+"/interfaces/"+o+"/operations/"+W+"/behaviour/idempotency","type",e.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.idempotency,
k),a++)}}}if(_.algorithm!==void 0){let L=_.algorithm;if(!(L&&typeof L=="object"&&!Array.isArray(L))&&L!==null&&(t=s(t,n+"/interfaces/"+o+"/operations/"+W+"/algorithm","type",e.properties.interfaces.items.
properties.operations.items.properties.algorithm,L),a++),L&&typeof L=="object"&&!Array.isArray(L)){L.name===void 0&&(t=s(t,n+"/interfaces/"+o+"/operations/"+W+"/algorithm","required",e.properties.interfaces.
items.properties.operations.items.properties.algorithm,L,{missingProperty:"name"}),a++),L.steps===void 0&&(t=s(t,n+"/interfaces/"+o+"/operations/"+W+"/algorithm","required",e.properties.interfaces.items.
properties.operations.items.properties.algorithm,L,{missingProperty:"steps"}),a++);for(const k in L)k==="name"||k==="steps"||(t=s(t,n+"/interfaces/"+o+"/operations/"+W+"/algorithm","additionalProperti\
es",e.properties.interfaces.items.properties.operations.items.properties.algorithm,L,{additionalProperty:k}),a++);if(L.name!==void 0){let k=L.name;typeof k=="string"?$.test(k)||(t=s(t,n+"/interfaces/"+
o+"/operations/"+W+"/algorithm/name","pattern",e.properties.interfaces.items.properties.operations.items.properties.algorithm.properties.name,k),a++):(t=s(t,n+"/interfaces/"+o+"/operations/"+W+"/algor\
ithm/name","type",e.properties.interfaces.items.properties.operations.items.properties.algorithm.properties.name,k),a++)}if(L.steps!==void 0){let k=L.steps;if(Array.isArray(k)){const H=k.length;for(let X=0;X<
H;X++)v(k[X],{instancePath:n+"/interfaces/"+o+"/operations/"+W+"/algorithm/steps/"+X,parentData:k,parentDataProperty:X,rootData:j})||(t=t===null?v.errors:M(t,v.errors),a=t.length)}else t=s(t,n+"/inter\
faces/"+o+"/operations/"+W+"/algorithm/steps","type",e.properties.interfaces.items.properties.operations.items.properties.algorithm.properties.steps,k),a++}}}if(_.evidence!==void 0){let L=_.evidence;if(!Array.
isArray(L)&&L!==null&&(t=s(t,n+"/interfaces/"+o+"/operations/"+W+"/evidence","type",e.properties.interfaces.items.properties.operations.items.properties.evidence,L),a++),Array.isArray(L)){const k=L.length;
for(let H=0;H<k;H++){let X=L[H];typeof X=="string"?$.test(X)||(t=s(t,n+"/interfaces/"+o+"/operations/"+W+"/evidence/"+H,"pattern",w,X),a++):(t=s(t,n+"/interfaces/"+o+"/operations/"+W+"/evidence/"+H,"t\
ype",w,X),a++)}}}}else t=s(t,n+"/interfaces/"+o+"/operations/"+W,"type",e.properties.interfaces.items.properties.operations.items,_),a++}}else t=s(t,n+"/interfaces/"+o+"/operations","type",e.properties.
interfaces.items.properties.operations,c),a++}}else t=s(t,n+"/interfaces/"+o,"type",e.properties.interfaces.items,p),a++}}}if(u.data_objects!==void 0){let b=u.data_objects;if(!Array.isArray(b)&&b!==null&&
(t=s(t,n+"/data_objects","type",e.properties.data_objects,b),a++),Array.isArray(b)){const x=b.length;for(let o=0;o<x;o++){let p=b[o];if(p&&typeof p=="object"&&!Array.isArray(p)){p.key===void 0&&(t=s(t,
n+"/data_objects/"+o,"required",e.properties.data_objects.items,p,{missingProperty:"key"}),a++),p.name===void 0&&(t=s(t,n+"/data_objects/"+o,"required",e.properties.data_objects.items,p,{missingProperty:"\
name"}),a++),p.description===void 0&&(t=s(t,n+"/data_objects/"+o,"required",e.properties.data_objects.items,p,{missingProperty:"description"}),a++);for(const c in p)c==="key"||c==="name"||c==="reposit\
ory_path"||c==="fully_qualified_name"||c==="external_id"||c==="evidence"||c==="description"||(t=s(t,n+"/data_objects/"+o,"additionalProperties",e.properties.data_objects.items,p,{additionalProperty:c}),
a++);if(p.key!==void 0){let c=p.key;typeof c=="string"?$.test(c)||(t=s(t,n+"/data_objects/"+o+"/key","pattern",e.properties.data_objects.items.properties.key,c),a++):(t=s(t,n+"/data_objects/"+o+"/key",
"type",e.properties.data_objects.items.properties.key,c),a++)}if(p.name!==void 0){let c=p.name;typeof c=="string"?$.test(c)||(t=s(t,n+"/data_objects/"+o+"/name","pattern",e.properties.data_objects.items.
properties.name,c),a++):(t=s(t,n+"/data_objects/"+o+"/name","type",e.properties.data_objects.items.properties.name,c),a++)}if(p.repository_path!==void 0){let c=p.repository_path;typeof c!="string"&&c!==
null&&(t=s(t,n+"/data_objects/"+o+"/repository_path","type",e.properties.data_objects.items.properties.repository_path,c),a++)}if(p.fully_qualified_name!==void 0){let c=p.fully_qualified_name;typeof c!=
"string"&&c!==null&&(t=s(t,n+"/data_objects/"+o+"/fully_qualified_name","type",e.properties.data_objects.items.properties.fully_qualified_name,c),a++)}if(p.external_id!==void 0){let c=p.external_id;typeof c!=
"string"&&c!==null&&(t=s(t,n+"/data_objects/"+o+"/external_id","type",e.properties.data_objects.items.properties.external_id,c),a++)}if(p.evidence!==void 0){let c=p.evidence;if(!Array.isArray(c)&&c!==
null&&(t=s(t,n+"/data_objects/"+o+"/evidence","type",e.properties.data_objects.items.properties.evidence,c),a++),Array.isArray(c)){const U=c.length;for(let W=0;W<U;W++){let _=c[W];typeof _=="string"?$.
test(_)||(t=s(t,n+"/data_objects/"+o+"/evidence/"+W,"pattern",w,_),a++):(t=s(t,n+"/data_objects/"+o+"/evidence/"+W,"type",w,_),a++)}}}if(p.description!==void 0){let c=p.description;typeof c=="string"?
$.test(c)||(t=s(t,n+"/data_objects/"+o+"/description","pattern",e.properties.data_objects.items.properties.description,c),a++):(t=s(t,n+"/data_objects/"+o+"/description","type",e.properties.data_objects.
items.properties.description,c),a++)}}else t=s(t,n+"/data_objects/"+o,"type",e.properties.data_objects.items,p),a++}}}if(u.representations!==void 0){let b=u.representations;if(!Array.isArray(b)&&b!==null&&
(t=s(t,n+"/representations","type",e.properties.representations,b),a++),Array.isArray(b)){const x=b.length;for(let o=0;o<x;o++){let p=b[o];if(p&&typeof p=="object"&&!Array.isArray(p)){p.key===void 0&&
(t=s(t,n+"/representations/"+o,"required",e.properties.representations.items,p,{missingProperty:"key"}),a++),p.name===void 0&&(t=s(t,n+"/representations/"+o,"required",e.properties.representations.items,
p,{missingProperty:"name"}),a++),p.data_object===void 0&&(t=s(t,n+"/representations/"+o,"required",e.properties.representations.items,p,{missingProperty:"data_object"}),a++);for(const c in p)S.call(e.
properties.representations.items.properties,c)||(t=s(t,n+"/representations/"+o,"additionalProperties",e.properties.representations.items,p,{additionalProperty:c}),a++);if(p.key!==void 0){let c=p.key;typeof c==
"string"?$.test(c)||(t=s(t,n+"/representations/"+o+"/key","pattern",e.properties.representations.items.properties.key,c),a++):(t=s(t,n+"/representations/"+o+"/key","type",e.properties.representations.
items.properties.key,c),a++)}if(p.name!==void 0){let c=p.name;typeof c=="string"?$.test(c)||(t=s(t,n+"/representations/"+o+"/name","pattern",e.properties.representations.items.properties.name,c),a++):
(t=s(t,n+"/representations/"+o+"/name","type",e.properties.representations.items.properties.name,c),a++)}if(p.repository_path!==void 0){let c=p.repository_path;typeof c!="string"&&c!==null&&(t=s(t,n+"\
/representations/"+o+"/repository_path","type",e.properties.representations.items.properties.repository_path,c),a++)}if(p.fully_qualified_name!==void 0){let c=p.fully_qualified_name;typeof c!="string"&&
c!==null&&(t=s(t,n+"/representations/"+o+"/fully_qualified_name","type",e.properties.representations.items.properties.fully_qualified_name,c),a++)}if(p.external_id!==void 0){let c=p.external_id;typeof c!=
"string"&&c!==null&&(t=s(t,n+"/representations/"+o+"/external_id","type",e.properties.representations.items.properties.external_id,c),a++)}if(p.evidence!==void 0){let c=p.evidence;if(!Array.isArray(c)&&
c!==null&&(t=s(t,n+"/representations/"+o+"/evidence","type",e.properties.representations.items.properties.evidence,c),a++),Array.isArray(c)){const U=c.length;for(let W=0;W<U;W++){let _=c[W];typeof _==
"string"?$.test(_)||(t=s(t,n+"/representations/"+o+"/evidence/"+W,"pattern",w,_),a++):(t=s(t,n+"/representations/"+o+"/evidence/"+W,"type",w,_),a++)}}}if(p.data_object!==void 0){let c=p.data_object;typeof c==
"string"?$.test(c)||(t=s(t,n+"/representations/"+o+"/data_object","pattern",e.properties.representations.items.properties.data_object,c),a++):(t=s(t,n+"/representations/"+o+"/data_object","type",e.properties.
representations.items.properties.data_object,c),a++)}if(p.holder!==void 0){let c=p.holder;typeof c!="string"&&c!==null&&(t=s(t,n+"/representations/"+o+"/holder","type",e.properties.representations.items.
properties.holder,c),a++),typeof c=="string"&&($.test(c)||(t=s(t,n+"/representations/"+o+"/holder","pattern",e.properties.representations.items.properties.holder,c),a++))}if(p.format!==void 0){let c=p.
format;typeof c!="string"&&c!==null&&(t=s(t,n+"/representations/"+o+"/format","type",e.properties.representations.items.properties.format,c),a++)}if(p.fields!==void 0){let c=p.fields;if(!Array.isArray(
c)&&c!==null&&(t=s(t,n+"/representations/"+o+"/fields","type",e.properties.representations.items.properties.fields,c),a++),Array.isArray(c)){const U=c.length;for(let W=0;W<U;W++){let _=c[W];if(_&&typeof _==
"object"&&!Array.isArray(_)){_.name===void 0&&(t=s(t,n+"/representations/"+o+"/fields/"+W,"required",e.properties.representations.items.properties.fields.items,_,{missingProperty:"name"}),a++);for(const L in _)
L==="name"||L==="type"||L==="description"||(t=s(t,n+"/representations/"+o+"/fields/"+W,"additionalProperties",e.properties.representations.items.properties.fields.items,_,{additionalProperty:L}),a++);
if(_.name!==void 0){let L=_.name;typeof L=="string"?$.test(L)||(t=s(t,n+"/representations/"+o+"/fields/"+W+"/name","pattern",e.properties.representations.items.properties.fields.items.properties.name,
L),a++):(t=s(t,n+"/representations/"+o+"/fields/"+W+"/name","type",e.properties.representations.items.properties.fields.items.properties.name,L),a++)}if(_.type!==void 0){let L=_.type;typeof L!="string"&&
L!==null&&(t=s(t,n+"/representations/"+o+"/fields/"+W+"/type","type",e.properties.representations.items.properties.fields.items.properties.type,L),a++)}if(_.description!==void 0){let L=_.description;typeof L!=
"string"&&L!==null&&(t=s(t,n+"/representations/"+o+"/fields/"+W+"/description","type",e.properties.representations.items.properties.fields.items.properties.description,L),a++)}}else t=s(t,n+"/represen\
tations/"+o+"/fields/"+W,"type",e.properties.representations.items.properties.fields.items,_),a++}}}}else t=s(t,n+"/representations/"+o,"type",e.properties.representations.items,p),a++}}}if(u.data_flows!==
void 0){let b=u.data_flows;if(!Array.isArray(b)&&b!==null&&(t=s(t,n+"/data_flows","type",e.properties.data_flows,b),a++),Array.isArray(b)){const x=b.length;for(let o=0;o<x;o++){let p=b[o];if(p&&typeof p==
"object"&&!Array.isArray(p)){p.data_object===void 0&&(t=s(t,n+"/data_flows/"+o,"required",e.properties.data_flows.items,p,{missingProperty:"data_object"}),a++),p.from===void 0&&(t=s(t,n+"/data_flows/"+
o,"required",e.properties.data_flows.items,p,{missingProperty:"from"}),a++),p.to===void 0&&(t=s(t,n+"/data_flows/"+o,"required",e.properties.data_flows.items,p,{missingProperty:"to"}),a++);for(const c in p)
c==="data_object"||c==="from"||c==="to"||c==="interface"||c==="description"||c==="evidence"||(t=s(t,n+"/data_flows/"+o,"additionalProperties",e.properties.data_flows.items,p,{additionalProperty:c}),a++);
if(p.data_object!==void 0){let c=p.data_object;typeof c=="string"?$.test(c)||(t=s(t,n+"/data_flows/"+o+"/data_object","pattern",e.properties.data_flows.items.properties.data_object,c),a++):(t=s(t,n+"/\
data_flows/"+o+"/data_object","type",e.properties.data_flows.items.properties.data_object,c),a++)}if(p.from!==void 0){let c=p.from;typeof c=="string"?$.test(c)||(t=s(t,n+"/data_flows/"+o+"/from","patt\
ern",e.properties.data_flows.items.properties.from,c),a++):(t=s(t,n+"/data_flows/"+o+"/from","type",e.properties.data_flows.items.properties.from,c),a++)}if(p.to!==void 0){let c=p.to;typeof c=="string"?
$.test(c)||(t=s(t,n+"/data_flows/"+o+"/to","pattern",e.properties.data_flows.items.properties.to,c),a++):(t=s(t,n+"/data_flows/"+o+"/to","type",e.properties.data_flows.items.properties.to,c),a++)}if(p.
interface!==void 0){let c=p.interface;typeof c!="string"&&c!==null&&(t=s(t,n+"/data_flows/"+o+"/interface","type",e.properties.data_flows.items.properties.interface,c),a++),typeof c=="string"&&($.test(
c)||(t=s(t,n+"/data_flows/"+o+"/interface","pattern",e.properties.data_flows.items.properties.interface,c),a++))}if(p.description!==void 0){let c=p.description;typeof c!="string"&&c!==null&&(t=s(t,n+"\
/data_flows/"+o+"/description","type",e.properties.data_flows.items.properties.description,c),a++)}if(p.evidence!==void 0){let c=p.evidence;if(!Array.isArray(c)&&c!==null&&(t=s(t,n+"/data_flows/"+o+"/\
evidence","type",e.properties.data_flows.items.properties.evidence,c),a++),Array.isArray(c)){const U=c.length;for(let W=0;W<U;W++){let _=c[W];typeof _=="string"?$.test(_)||(t=s(t,n+"/data_flows/"+o+"/\
evidence/"+W,"pattern",w,_),a++):(t=s(t,n+"/data_flows/"+o+"/evidence/"+W,"type",w,_),a++)}}}}else t=s(t,n+"/data_flows/"+o,"type",e.properties.data_flows.items,p),a++}}}if(u.mappings!==void 0){let b=u.
mappings;if(!Array.isArray(b)&&b!==null&&(t=s(t,n+"/mappings","type",e.properties.mappings,b),a++),Array.isArray(b)){const x=b.length;for(let o=0;o<x;o++){let p=b[o];if(p&&typeof p=="object"&&!Array.isArray(
p)){p.from===void 0&&(t=s(t,n+"/mappings/"+o,"required",e.properties.mappings.items,p,{missingProperty:"from"}),a++),p.to===void 0&&(t=s(t,n+"/mappings/"+o,"required",e.properties.mappings.items,p,{missingProperty:"\
to"}),a++),p.description===void 0&&(t=s(t,n+"/mappings/"+o,"required",e.properties.mappings.items,p,{missingProperty:"description"}),a++);for(const c in p)c==="from"||c==="to"||c==="description"||c===
"fields"||c==="evidence"||(t=s(t,n+"/mappings/"+o,"additionalProperties",e.properties.mappings.items,p,{additionalProperty:c}),a++);if(p.from!==void 0){let c=p.from;typeof c=="string"?$.test(c)||(t=s(
t,n+"/mappings/"+o+"/from","pattern",e.properties.mappings.items.properties.from,c),a++):(t=s(t,n+"/mappings/"+o+"/from","type",e.properties.mappings.items.properties.from,c),a++)}if(p.to!==void 0){let c=p.
to;typeof c=="string"?$.test(c)||(t=s(t,n+"/mappings/"+o+"/to","pattern",e.properties.mappings.items.properties.to,c),a++):(t=s(t,n+"/mappings/"+o+"/to","type",e.properties.mappings.items.properties.to,
c),a++)}if(p.description!==void 0){let c=p.description;typeof c=="string"?$.test(c)||(t=s(t,n+"/mappings/"+o+"/description","pattern",e.properties.mappings.items.properties.description,c),a++):(t=s(t,
n+"/mappings/"+o+"/description","type",e.properties.mappings.items.properties.description,c),a++)}if(p.fields!==void 0){let c=p.fields;if(!Array.isArray(c)&&c!==null&&(t=s(t,n+"/mappings/"+o+"/fields",
"type",e.properties.mappings.items.properties.fields,c),a++),Array.isArray(c)){const U=c.length;for(let W=0;W<U;W++){let _=c[W];if(_&&typeof _=="object"&&!Array.isArray(_)){_.from===void 0&&(t=s(t,n+"\
/mappings/"+o+"/fields/"+W,"required",e.properties.mappings.items.properties.fields.items,_,{missingProperty:"from"}),a++),_.to===void 0&&(t=s(t,n+"/mappings/"+o+"/fields/"+W,"required",e.properties.mappings.
items.properties.fields.items,_,{missingProperty:"to"}),a++);for(const L in _)L==="from"||L==="to"||L==="description"||(t=s(t,n+"/mappings/"+o+"/fields/"+W,"additionalProperties",e.properties.mappings.
items.properties.fields.items,_,{additionalProperty:L}),a++);if(_.from!==void 0){let L=_.from;typeof L=="string"?$.test(L)||(t=s(t,n+"/mappings/"+o+"/fields/"+W+"/from","pattern",e.properties.mappings.
items.properties.fields.items.properties.from,L),a++):(t=s(t,n+"/mappings/"+o+"/fields/"+W+"/from","type",e.properties.mappings.items.properties.fields.items.properties.from,L),a++)}if(_.to!==void 0){
let L=_.to;typeof L=="string"?$.test(L)||(t=s(t,n+"/mappings/"+o+"/fields/"+W+"/to","pattern",e.properties.mappings.items.properties.fields.items.properties.to,L),a++):(t=s(t,n+"/mappings/"+o+"/fields\
/"+W+"/to","type",e.properties.mappings.items.properties.fields.items.properties.to,L),a++)}if(_.description!==void 0){let L=_.description;typeof L!="string"&&L!==null&&(t=s(t,n+"/mappings/"+o+"/field\
s/"+W+"/description","type",e.properties.mappings.items.properties.fields.items.properties.description,L),a++)}}else t=s(t,n+"/mappings/"+o+"/fields/"+W,"type",e.properties.mappings.items.properties.fields.
items,_),a++}}}if(p.evidence!==void 0){let c=p.evidence;if(!Array.isArray(c)&&c!==null&&(t=s(t,n+"/mappings/"+o+"/evidence","type",e.properties.mappings.items.properties.evidence,c),a++),Array.isArray(
c)){const U=c.length;for(let W=0;W<U;W++){let _=c[W];typeof _=="string"?$.test(_)||(t=s(t,n+"/mappings/"+o+"/evidence/"+W,"pattern",w,_),a++):(t=s(t,n+"/mappings/"+o+"/evidence/"+W,"type",w,_),a++)}}}}else
t=s(t,n+"/mappings/"+o,"type",e.properties.mappings.items,p),a++}}}if(u.evidence!==void 0){let b=u.evidence;if(!Array.isArray(b)&&b!==null&&(t=s(t,n+"/evidence","type",e.properties.evidence,b),a++),Array.
isArray(b)){const x=b.length;for(let o=0;o<x;o++){let p=b[o];if(p&&typeof p=="object"&&!Array.isArray(p)){p.key===void 0&&(t=s(t,n+"/evidence/"+o,"required",e.properties.evidence.items,p,{missingProperty:"\
key"}),a++),p.path===void 0&&(t=s(t,n+"/evidence/"+o,"required",e.properties.evidence.items,p,{missingProperty:"path"}),a++),p.summary===void 0&&(t=s(t,n+"/evidence/"+o,"required",e.properties.evidence.
items,p,{missingProperty:"summary"}),a++);for(const c in p)c==="key"||c==="path"||c==="symbol"||c==="start_line"||c==="end_line"||c==="summary"||(t=s(t,n+"/evidence/"+o,"additionalProperties",e.properties.
evidence.items,p,{additionalProperty:c}),a++);if(p.key!==void 0){let c=p.key;typeof c=="string"?$.test(c)||(t=s(t,n+"/evidence/"+o+"/key","pattern",e.properties.evidence.items.properties.key,c),a++):(t=
s(t,n+"/evidence/"+o+"/key","type",e.properties.evidence.items.properties.key,c),a++)}if(p.path!==void 0){let c=p.path;typeof c=="string"?$.test(c)||(t=s(t,n+"/evidence/"+o+"/path","pattern",e.properties.
evidence.items.properties.path,c),a++):(t=s(t,n+"/evidence/"+o+"/path","type",e.properties.evidence.items.properties.path,c),a++)}if(p.symbol!==void 0){let c=p.symbol;typeof c!="string"&&c!==null&&(t=
s(t,n+"/evidence/"+o+"/symbol","type",e.properties.evidence.items.properties.symbol,c),a++)}if(p.start_line!==void 0){let c=p.start_line;!(typeof c=="number"&&!(c%1)&&!isNaN(c)&&isFinite(c))&&c!==null&&
(t=s(t,n+"/evidence/"+o+"/start_line","type",e.properties.evidence.items.properties.start_line,c),a++),typeof c=="number"&&isFinite(c)&&(c<1||isNaN(c))&&(t=s(t,n+"/evidence/"+o+"/start_line","minimum",
e.properties.evidence.items.properties.start_line,c,{comparison:">=",limit:1}),a++)}if(p.end_line!==void 0){let c=p.end_line;!(typeof c=="number"&&!(c%1)&&!isNaN(c)&&isFinite(c))&&c!==null&&(t=s(t,n+"\
/evidence/"+o+"/end_line","type",e.properties.evidence.items.properties.end_line,c),a++),typeof c=="number"&&isFinite(c)&&(c<1||isNaN(c))&&(t=s(t,n+"/evidence/"+o+"/end_line","minimum",e.properties.evidence.
items.properties.end_line,c,{comparison:">=",limit:1}),a++)}if(p.summary!==void 0){let c=p.summary;typeof c=="string"?$.test(c)||(t=s(t,n+"/evidence/"+o+"/summary","pattern",e.properties.evidence.items.
properties.summary,c),a++):(t=s(t,n+"/evidence/"+o+"/summary","type",e.properties.evidence.items.properties.summary,c),a++)}}else t=s(t,n+"/evidence/"+o,"type",e.properties.evidence.items,p),a++}}}if(u.
claims!==void 0){let b=u.claims;if(!Array.isArray(b)&&b!==null&&(t=s(t,n+"/claims","type",e.properties.claims,b),a++),Array.isArray(b)){const x=b.length;for(let o=0;o<x;o++){let p=b[o];const c=a;let U=!0;
const W=a,_=a,L=a;if(p&&typeof p=="object"&&!Array.isArray(p)){let k;if(p.perspective===void 0&&(k="perspective"))t=g(t,{}),a++;else if(p.perspective!==void 0){let H=p.perspective;a===a&&(typeof H=="s\
tring"?E.test(H)||(t=g(t,{}),a++):(t=g(t,{}),a++))}}var D=L===a;D?(t=g(t,{}),a++):(a=_,t!==null&&(_?t.length=_:t=null));var A=W===a;if(a=c,t!==null&&(c?t.length=c:t=null),!A){const k=a;if(p&&typeof p==
"object"&&!Array.isArray(p)&&(p.evidence===void 0&&(t=s(t,n+"/claims/"+o,"required",e.properties.claims.items.else,p,{missingProperty:"evidence"}),a++),p.evidence!==void 0)){let X=p.evidence;Array.isArray(
X)?X.length<1&&(t=s(t,n+"/claims/"+o+"/evidence","minItems",e.properties.claims.items.else.properties.evidence,X,{limit:1}),a++):(t=s(t,n+"/claims/"+o+"/evidence","type",e.properties.claims.items.else.
properties.evidence,X),a++)}var A=k===a;U=A}if(U||(t=s(t,n+"/claims/"+o,"if",e.properties.claims.items,p,{failingKeyword:"else"}),a++),p&&typeof p=="object"&&!Array.isArray(p)){p.subject===void 0&&(t=
s(t,n+"/claims/"+o,"required",e.properties.claims.items,p,{missingProperty:"subject"}),a++),p.statement===void 0&&(t=s(t,n+"/claims/"+o,"required",e.properties.claims.items,p,{missingProperty:"stateme\
nt"}),a++),p.perspective===void 0&&(t=s(t,n+"/claims/"+o,"required",e.properties.claims.items,p,{missingProperty:"perspective"}),a++);for(const k in p)k==="subject"||k==="statement"||k==="perspective"||
k==="evidence"||(t=s(t,n+"/claims/"+o,"additionalProperties",e.properties.claims.items,p,{additionalProperty:k}),a++);if(p.subject!==void 0){let k=p.subject;typeof k=="string"?$.test(k)||(t=s(t,n+"/cl\
aims/"+o+"/subject","pattern",e.properties.claims.items.properties.subject,k),a++):(t=s(t,n+"/claims/"+o+"/subject","type",e.properties.claims.items.properties.subject,k),a++)}if(p.statement!==void 0){
let k=p.statement;typeof k=="string"?$.test(k)||(t=s(t,n+"/claims/"+o+"/statement","pattern",e.properties.claims.items.properties.statement,k),a++):(t=s(t,n+"/claims/"+o+"/statement","type",e.properties.
claims.items.properties.statement,k),a++)}if(p.perspective!==void 0){let k=p.perspective;typeof k=="string"?y.test(k)||(t=s(t,n+"/claims/"+o+"/perspective","pattern",e.properties.claims.items.properties.
perspective,k),a++):(t=s(t,n+"/claims/"+o+"/perspective","type",e.properties.claims.items.properties.perspective,k),a++)}if(p.evidence!==void 0){let k=p.evidence;if(!Array.isArray(k)&&k!==null&&(t=s(t,
n+"/claims/"+o+"/evidence","type",e.properties.claims.items.properties.evidence,k),a++),Array.isArray(k)){const H=k.length;for(let X=0;X<H;X++){let q=k[X];typeof q=="string"?$.test(q)||(t=s(t,n+"/clai\
ms/"+o+"/evidence/"+X,"pattern",w,q),a++):(t=s(t,n+"/claims/"+o+"/evidence/"+X,"type",w,q),a++)}}}}else t=s(t,n+"/claims/"+o,"type",e.properties.claims.items,p),a++}}}if(u.unknowns!==void 0){let b=u.unknowns;
if(!Array.isArray(b)&&b!==null&&(t=s(t,n+"/unknowns","type",e.properties.unknowns,b),a++),Array.isArray(b)){const x=b.length;for(let o=0;o<x;o++){let p=b[o];if(p&&typeof p=="object"&&!Array.isArray(p)){
p.question===void 0&&(t=s(t,n+"/unknowns/"+o,"required",e.properties.unknowns.items,p,{missingProperty:"question"}),a++),p.why_it_matters===void 0&&(t=s(t,n+"/unknowns/"+o,"required",e.properties.unknowns.
items,p,{missingProperty:"why_it_matters"}),a++),p.priority===void 0&&(t=s(t,n+"/unknowns/"+o,"required",e.properties.unknowns.items,p,{missingProperty:"priority"}),a++);for(const c in p)c==="question"||
c==="why_it_matters"||c==="priority"||c==="subject"||c==="evidence"||(t=s(t,n+"/unknowns/"+o,"additionalProperties",e.properties.unknowns.items,p,{additionalProperty:c}),a++);if(p.question!==void 0){let c=p.
question;typeof c=="string"?$.test(c)||(t=s(t,n+"/unknowns/"+o+"/question","pattern",e.properties.unknowns.items.properties.question,c),a++):(t=s(t,n+"/unknowns/"+o+"/question","type",e.properties.unknowns.
items.properties.question,c),a++)}if(p.why_it_matters!==void 0){let c=p.why_it_matters;typeof c=="string"?$.test(c)||(t=s(t,n+"/unknowns/"+o+"/why_it_matters","pattern",e.properties.unknowns.items.properties.
why_it_matters,c),a++):(t=s(t,n+"/unknowns/"+o+"/why_it_matters","type",e.properties.unknowns.items.properties.why_it_matters,c),a++)}if(p.priority!==void 0){let c=p.priority;typeof c=="string"?O.test(
c)||(t=s(t,n+"/unknowns/"+o+"/priority","pattern",e.properties.unknowns.items.properties.priority,c),a++):(t=s(t,n+"/unknowns/"+o+"/priority","type",e.properties.unknowns.items.properties.priority,c),
a++)}if(p.subject!==void 0){let c=p.subject;typeof c!="string"&&c!==null&&(t=s(t,n+"/unknowns/"+o+"/subject","type",e.properties.unknowns.items.properties.subject,c),a++),typeof c=="string"&&($.test(c)||
(t=s(t,n+"/unknowns/"+o+"/subject","pattern",e.properties.unknowns.items.properties.subject,c),a++))}if(p.evidence!==void 0){let c=p.evidence;if(!Array.isArray(c)&&c!==null&&(t=s(t,n+"/unknowns/"+o+"/\
evidence","type",e.properties.unknowns.items.properties.evidence,c),a++),Array.isArray(c)){const U=c.length;for(let W=0;W<U;W++){let _=c[W];typeof _=="string"?$.test(_)||(t=s(t,n+"/unknowns/"+o+"/evid\
ence/"+W,"pattern",w,_),a++):(t=s(t,n+"/unknowns/"+o+"/evidence/"+W,"type",w,_),a++)}}}}else t=s(t,n+"/unknowns/"+o,"type",e.properties.unknowns.items,p),a++}}}}else t=s(t,n,"type",e,u),a++;return h.errors=
t,a===0}function g(u,n){if(u===null)return[n];if(u.surcharge=(u.surcharge??0)+Math.floor((n.instancePath?.length??0)/64),u.push(n)+u.surcharge>=25e4)throw u;return u}function s(u,n,T,C,j,t={[T]:C[T]}){
return g(u,{instancePath:n,keyword:T,params:t,parentSchema:C,data:j})}function M(u,n){return n.reduce(g,u)}}),70370:(function(N,B,e){"use strict";e.d(B,{A:function(){return $}});class w{value;next;constructor(E){
this.value=E}}class S{#e;#t;#n;constructor(){this.clear()}enqueue(E){const y=new w(E);this.#e?(this.#t.next=y,this.#t=y):(this.#e=y,this.#t=y),this.#n++}dequeue(){const E=this.#e;if(E)return this.#e=this.#e.
next,this.#n--,this.#e||(this.#t=void 0),E.value}peek(){if(this.#e)return this.#e.value}clear(){this.#e=void 0,this.#t=void 0,this.#n=0}get size(){return this.#n}*[Symbol.iterator](){let E=this.#e;for(;E;)
yield E.value,E=E.next}*drain(){for(;this.#e;)yield this.dequeue()}}function $(I){let E=!1;if(typeof I=="object"&&({concurrency:I,rejectOnClear:E=!1}=I),R(I),typeof E!="boolean")throw new TypeError("E\
xpected `rejectOnClear` to be a boolean");const y=new S;let O=0;const m=()=>{O<I&&y.size>0&&(O++,y.dequeue().run())},f=()=>{O--,m()},i=async(d,v,h)=>{const g=(async()=>d(...h))();v(g);try{await g}catch{}
f()},l=(d,v,h,g)=>{const s={reject:h};new Promise(M=>{s.run=M,y.enqueue(s)}).then(i.bind(void 0,d,v,g)),O<I&&m()},r=(d,...v)=>new Promise((h,g)=>{l(d,h,g,v)});return Object.defineProperties(r,{activeCount:{
get:()=>O},pendingCount:{get:()=>y.size},clearQueue:{value(){if(!E){y.clear();return}const d=AbortSignal.abort().reason;for(;y.size>0;)y.dequeue().reject(d)}},concurrency:{get:()=>I,set(d){R(d),I=d,queueMicrotask(
()=>{for(;O<I&&y.size>0;)m()})}},map:{async value(d,v){const h=[];try{Array.from(d,(g,s)=>{const M=r(v,g,s);return h.push(M),M})}catch(g){for(const s of h)s.catch(()=>{});throw g}return Promise.all(h)}}}),
r}function P(I,E){const y=$(E),O=(...m)=>y(()=>I(...m));return Object.defineProperty(O,"clearQueue",{value:y.clearQueue}),O}function R(I){if(!((Number.isInteger(I)||I===Number.POSITIVE_INFINITY)&&I>0))
throw new TypeError("Expected `concurrency` to be a number from 1 and up")}})},Je={};function be(N){var B=Je[N];if(B!==void 0)return B.exports;var e=Je[N]={id:N,loaded:!1,exports:{}},w=!0;try{ot[N].call(
e.exports,e,e.exports,be),w=!1}finally{w&&delete Je[N]}return e.loaded=!0,e.exports}be.m=ot,typeof be<"u"&&(be.ab=__dirname+"/"),(function(){be.n=function(N){var B=N&&N.__esModule?function(){return N.
default}:function(){return N};return be.d(B,{a:B}),B}})(),(function(){var N=Object.getPrototypeOf?function(e){return Object.getPrototypeOf(e)}:function(e){return e.__proto__},B;be.t=function(e,w){if(w&
1&&(e=this(e)),w&8||typeof e=="object"&&e&&(w&4&&e.__esModule||w&16&&typeof e.then=="function"))return e;var S=Object.create(null);be.r(S);var $={};B=B||[null,N({}),N([]),N(N)];for(var P=w&2&&e;typeof P==
"object"&&!~B.indexOf(P);P=N(P))Object.getOwnPropertyNames(P).forEach(function(R){$[R]=function(){return e[R]}});return $.default=function(){return e},be.d(S,$),S}})(),(function(){be.d=function(N,B){for(var e in B)
be.o(B,e)&&!be.o(N,e)&&Object.defineProperty(N,e,{enumerable:!0,get:B[e]})}})(),(function(){be.f={},be.e=function(N){return Promise.all(Object.keys(be.f).reduce(function(B,e){return be.f[e](N,B),B},[]))}})(),
(function(){be.u=function(N){return""+N+".index.js"}})(),(function(){be.o=function(N,B){return Object.prototype.hasOwnProperty.call(N,B)}})(),(function(){be.r=function(N){typeof Symbol<"u"&&Symbol.toStringTag&&
Object.defineProperty(N,Symbol.toStringTag,{value:"Module"}),Object.defineProperty(N,"__esModule",{value:!0})}})(),(function(){be.nmd=function(N){return N.paths=[],N.children||(N.children=[]),N}})(),(function(){
var N={792:1},B=function(e){var w=e.modules,S=e.ids,$=e.runtime;for(var P in w)be.o(w,P)&&(be.m[P]=w[P]);$&&$(be);for(var R=0;R<S.length;R++)N[S[R]]=1};be.f.require=function(e,w){N[e]||B(require("./"+
be.u(e)))}})();var Xe={};(function(){"use strict";be.r(Xe),be.d(Xe,{startAction:function(){return S},startCli:function(){return w},toItsEnd:function(){return $}});var N=be(76760),B=be.n(N),e=be(16830);
function w(P){return(0,e.NF)((0,N.dirname)(P)),$(async()=>(await Promise.resolve().then(be.bind(be,19966))).main(P))}function S(P){return(0,e.NF)((0,N.dirname)(P)),$(async()=>(await Promise.all([be.e(
220),be.e(782),be.e(912),be.e(928),be.e(254),be.e(941),be.e(872),be.e(957)]).then(be.bind(be,47949))).main())}async function $(P){const R=()=>{process.exitCode=2,process.stderr.write(`evidence-check: \
The run stopped before it had a result.
`)};process.once("beforeExit",R),await P(),process.off("beforeExit",R)}})(),module.exports=Xe})();
