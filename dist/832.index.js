"use strict";exports.id=832,exports.ids=[832],exports.modules={62468:(function(S,K,a){a.d(K,{S8:function(){return l},h8:function(){return c},hQ:function(){return f},jO:function(){return v}});var g=a(56916),T=a(91672),
I=a(74444),L=a(5156),C=a(70298),D=a.n(C),y=a(7757),U=a(34428);const $=(0,g.cv)(t=>(0,g.HK)(async n=>{const o=await(0,y.q)(t,(0,U.cm)(n,".gitignore"));return"text"in o?D()({ignorecase:!1,allowRelativePaths:!0}).
add(o.text):null}));async function P(t,n,o){const e=t.split("/");return(await Promise.all(e.map((i,d)=>$(o)(e.slice(0,d).join("/"))))).map((i,d)=>i?.test(e.slice(d).join("/")+(n?"/":""))).findLast(i=>i?.
ignored||i?.unignored)?.ignored??!1}var B=a(94571),A=a(89412),_=a(13675),R=a(82771),E=a(10644);const l=100;async function m(t,n){const o=await Promise.all(t.map(n));return t.filter((e,u)=>o[u])}const O=(0,g.
cv)(t=>(0,g.cv)(({path:n,data:o})=>{const e=(0,T.Od)(n,o.text,t);if(e==="none")return[];const{pieces:u,comments:r}=(0,A.Y)(o),i=(0,B.vV)(r,o),j=u.filter(({kind:W,start:x})=>W!=="block"||!i(x)).flatMap(
W=>(0,B.TV)(W,n,e));return(0,B.iY)(j.filter(({start:W})=>!i(W)),o)})),v=(t,n,o=n.tree)=>m(O(n)(t),e=>(0,L._)(e,o,n.history));async function h({mention:t,version:n},o,e){if(t.kind!=="name"&&await(0,_.$B)(
t,o,e))return null;const u=await(0,_.$r)(t,n,e);if(typeof u!="string")return u;if(t.kind==="script"&&await(0,_.oU)(t,u,e.tree))return null;const r=t.kind==="name"&&await(0,_.$B)(t,o,e);return r===_.iZ?
_.iZ:r||await M(u,n.tree,await(0,I.k)(e.tree))?null:{mention:t,target:u,version:n}}async function w(t,n,o){const e=await Promise.all(t.map(u=>h(u,n,o)));return{broken:e.filter(u=>u!==null&&u!==_.iZ),notSearched:t.
filter((u,r)=>e[r]===_.iZ).map(({mention:u})=>u),tooOld:[]}}async function M(t,n,o){const e=o.kind(t);return e!=="missing"?e!==n.kind(t)&&(e==="submodule"||e==="symlink"):P(t,n.kind(t)==="directory",o)}
async function c(t,n,o,e){if(e===null)return w([],t.path,n);const u={tree:o,path:e.path},r=(await v(t,n,o)).flatMap(i=>e.data.hasLine(t.data.lineAt(i.start))?{mention:i,version:u}:[]);return w(r,t.path,
n)}const p=(0,g.cv)(t=>(0,g.cv)(async n=>m(await v(n,t),async o=>await(0,_.$B)(o,n.path,t)!==!0))),s=(0,g.cv)(async t=>{const n=await m(await t.prosePaths(T.yQ),async e=>{const u=await t.load(e,T.yQ);
return"data"in u&&(await p(t)(u)).length>0}),o=e=>R.N0.test(e)?0:e.split("/").length;return new Set(n.sort((e,u)=>o(e)-o(u)).slice(0,l))});async function f(t,n,o){const e=await p(n)(t);if(e.length>0&&
!n.isGiven(t.path)&&!(await s(n)).has(t.path))return null;const u=await Promise.all(e.map(async d=>({mention:d,...await(0,E.b)(d,t,n,o)}))),r=await w(u,t.path,n),i=new Set(r.broken.map(({mention:d})=>d));
return{...r,tooOld:u.filter(d=>d.isCutOff&&!i.has(d.mention)).map(({mention:d})=>d)}}}),32228:(function(S,K,a){a.d(K,{j:function(){return _}});var g=a(34428),T=a(74444),I=a(30181),L=a(13675),C=a(58039);
const D=500,y=4,U=10;async function $(E,l,m,O){const v=m.commit===null?await O.parent(m):m;if(!v?.commit)return null;if(v!==m&&await l(v))return{before:v,after:m};async function h(c){const p=c&&await O.
parent(c);return p&&await l(p)&&!await l(c)?{before:p,after:c}:null}const w=await h(await O.lastChange(E,v));if(w)return w;const M=[...await O.changes(E,v.commit)];for(let c=0,p=y;c<Math.min(M.length,
D);p*=y){const s=M.slice(c,c+p),f=s.map(async n=>h(await O.commit(n))),t=(await Promise.all(f)).find(Boolean);if(t)return t;c+=s.length,c===M.length&&M.push(...(await O.changes(E,M.at(-1))).slice(1))}
return null}const P=(E,l,m)=>$(E,O=>O.kind(E)!=="missing",l,m);async function B({mention:E,target:l,version:m},O,v,h,w){if(v)return P(m.path,h,w);const M=s=>(0,L.oU)(E,l,s),c=await $(l,M,h,w);if(c)return c;
const p=await w.lastChange(O,h);return p&&$(l,M,p,w)}async function A(E,l,{tree:m,history:O},v=U){if(!l||!O||v===0)return null;const h=(await O.renames(l.before,await(0,T.k)(l.after),[E])).moved.get(E)??
null;return h===null||m.kind(h)!=="missing"?h:A(h,await P(h,m,O),{tree:m,history:O},v-1)}async function _(E,l,m,O){const{mention:v,target:h,version:w}=E,{history:M}=m,c=await(0,T.k)(m.tree),p=(0,I.u)(
v)&&c.kind(h)!=="missing",s=O??(M&&await B(E,l,p,c,M)),f=d=>({...E,step:s,own:d,whole:d});if(p)return f({kind:"document",name:w.path,renamedTo:l});if(!(0,I.u)(v))return f({kind:v.kind,name:v.name,renamedTo:s&&
await R(E,s,c)});const[t,n]=[s?.before??w.tree,await(0,T.k)(s?.after??c)];let o=h;for(;[n,c].every(d=>d.kind((0,g.yS)(o))==="missing");)o=(0,g.yS)(o);const e=async d=>({kind:t.kind(d)==="directory"?"f\
older":"file",name:d,renamedTo:await A(d,{before:t,after:n},{tree:c,history:M})}),[u,r]=await Promise.all([e(h),e(o)]),i=r.renamedTo?.concat(h.slice(o.length));return i&&c.kind(i)!=="missing"&&t.kind(
i)==="missing"&&(u.renamedTo??=i),{...E,step:s,own:u,whole:r}}async function R({mention:E,target:l},{before:m,after:O},v){if((0,I.u)(E))return null;const h=E.kind==="script"?(0,C.E)(E.name,await(0,C.Oq)(
m)(l),await(0,C.Oq)(O)(l)):await(await Promise.all([a.e(865),a.e(825),a.e(295),a.e(713),a.e(832),a.e(241)]).then(a.bind(a,9833))).renamedDefinition(E.name,l,m,O);return h!==null&&await(0,L.oU)({...E,name:h},
l,v)?h:null}}),89412:(function(S,K,a){a.d(K,{Y:function(){return O}});var g=a(83825),T=a(56916),I=a(81651),L=a(38242);const C=/^(---|\+\+\+)[ \t]*\r?\n(?=[\w#"'])[\s\S]*?\n\1[ \t]*(?=\r?\n|$)/,D=/(?<comment><!--[\s\S]*?(?:-->|$)|\{\/\*[\s\S]*?(?:\*\/\}|$))|(?<=\s(?:href|src|srcset)=["'])[^"'<>\n]+|(?<=\s(?:href|src)=)[^\s"'<>{]+/gi,
y=/(?<!\b(?:e\.g|i\.e|etc|vs))[.!?]["')*_]*\s+|[。！？]/g,U=/(?:> {0,4}){100,}/g,$=/^([ \t]*)(?:<(?=\/?[A-Z][a-z])|[!?=](?=(?:!!|\?\?\+?|==) \S))/gm,P=/^\[(?=\^)/gm,B=/^([ \t]*)<(?=\/?(?!pre\b|code\b|script\b|style\b|textarea\b|\w*example)[a-z][\w-]*>[ \t]*\r?$)/gim,
A=/(?<paragraph>\n[ \t]*(?:\r?(?=\n)|[-*+] |\d+\. ))|(?<row>\n\|)|[[\]].|<!/g,_={row:500,anywhere:2e3};function R(s){let f=0;return s.replace(A,(t,n,o)=>{const e=!n&&f>(o?_.row:_.anywhere);return f=n||
e?0:f+1,e?`

`:t})}const E=({position:s})=>({start:s?.start.offset??0,end:s?.end.offset??0});function*l(s){const f=[{node:s,parent:null}];for(let t=f.pop();t;t=f.pop()){yield t;const n=t.node;if("children"in n)for(const o of n.
children.toReversed())f.push({node:o,parent:n})}}function m(s){const f=new Map;function t({start:i,end:d}){f.set(this.stack.at(-1),{start:i.offset,end:d.offset}),this.buffer()}const n=s.replace(C,i=>i.
replace(/[^\r\n]/g," ")).replace(/^\ufeff/," "),o=n.replace($,"$1 ").replace(U,i=>" ".repeat(i.length)),e={null:o===n?["attention"]:["attention","codeIndented"]},u={resourceDestinationString:t,definitionDestinationString:t},
r=R(o.replace(B,"$1.").replace(P,"."));return{root:(0,g.Y)(r,{extensions:[{disable:e}],mdastExtensions:[{enter:u}]}),destinations:f}}const O=(0,T.cv)(({text:s})=>{const{root:f,destinations:t}=m(s),n=[
...l(f)],o=new Map;for(const{node:i}of n.toReversed())i.type==="definition"&&o.set(i.identifier,i);const e=i=>i?.type==="linkReference"?o.get(i.identifier)?.url:i?.type==="link"?i.url:void 0,u=({start:i,
end:d})=>({text:s.slice(i,d),start:i}),r={pieces:[],links:[],comments:[]};for(const{node:i,parent:d}of n){const j=()=>u(E(i)),[W,x]=[t.get(i),e(i)];if(W&&"url"in i&&r.pieces.push({kind:"link",url:i.url,
...u(W)}),x!==void 0&&d&&r.links.push(w(x,i,d,s)),i.type==="text"&&!t.has(d)&&r.pieces.push({kind:"text",...j()}),i.type==="inlineCode"){const k=j().start+Math.max(j().text.indexOf(i.value),0);r.pieces.
push({kind:"span",text:i.value,start:k,labels:e(d)})}i.type==="code"&&r.pieces.push({kind:"block",language:i.lang??"",...v(j())}),(i.type==="html"||i.type==="text"&&!j().text.includes("<!--"))&&h(j(),
r)}return r});function v({text:s,start:f}){const t=/^\s*(?:```|~~~).*/.exec(s)?.[0].length??0;return{text:s.slice(t),start:f+t}}function h(s,{pieces:f,comments:t}){for(const{0:n,index:o,groups:e}of s.
text.matchAll(D)){const u=s.start+o;e?.comment?t.push({text:n,start:u}):f.push({kind:"link",url:n,text:n,start:u})}}function w(s,f,t,n){const{start:o}=E(f),e=n.lastIndexOf(`
`,o)+1,u=/^[\s>]*\|/.test(n.slice(e,e+20)),i=u?{start:e,end:n.indexOf(`
`,o)+1||n.length}:E(t);return{url:s,start:o,paragraph:i,sentence:(0,T.Oo)(()=>p(f,t,u))}}function M(s){return s.type==="text"?s.value.replace(/\*{1,3}/g,""):s.type==="inlineCode"?s.value:"children"in s?
s.children.map(M).join(""):s.type==="break"?`
`:""}const c=(0,T.cv)(({children:s})=>{const f=new Map;let t="";for(const o of s){const e=t.length;t+=M(o),f.set(o,{start:e,end:t.length})}const n=o=>Array.from(t.matchAll(o),e=>e.index+e[0].length);return{
words:t,spans:f,sentenceEnds:n(y),lineEnds:n(/\n/g)}});function p(s,f,t){const{words:n,spans:o,sentenceEnds:e,lineEnds:u}=c(f),{start:r,end:i}=o.get(s),d=t?u:e,j=W=>(0,I.v)(d.length,x=>d[x]>=W);return(0,L.
E$)(n.slice(d[j(r+1)-1]??0,d[j(i)])).replace(/\s+/g," ").trim()}}),2445:(function(S,K,a){a.d(K,{$4:function(){return U},EG:function(){return A},NZ:function(){return _},PH:function(){return B},kD:function(){
return E},rV:function(){return R},tR:function(){return $}});var g=a(32682),T=a(62468),I=a(5554),L=a(30181),C=a(13050);const D=l=>(0,g.hD)(l,300);function y({kind:l,name:m,renamedTo:O},{target:v,step:h},w){
const M=l==="name"?"The definition":`The ${l}`,c=l==="script"||l==="name"?` in ${D(v)}`:"",p=O===null?"removed":`${c?"renamed":"moved"} to ${D(O)}`,s=h?.after.commit,f=!w||!h?"":s?` by commit ${s.slice(
0,7)}`:" by uncommitted changes";return`${M} ${D(m)}${c} was ${p}${f}.`}const U=(l,m)=>y(l.own,l,m);function $(l,{path:m,data:O},v){const{mention:h,own:w,whole:M,target:c}=l,p=w.kind==="document"?`Fro\
m there, ${D(h.text)} no longer leads to ${D(c)}.`:`This line still has ${D(h.text)}.`,s=(0,L.u)(h)&&w.renamedTo!==null?`Run \`evidence-check refresh ${(0,g.r7)(m)}\` to write the new path.`:"Correct \
or remove it.";return{rule:"mention/broken",message:`${U(l,v)} ${p} ${s}`,gone:y(M,l,v),pointer:"",position:O.positionAt(h.start),identity:h.kind==="entry"?c:h.text,fault:{item:c,part:h.text},inherited:!1}}
const P=l=>({pointer:"",reason:l}),B=P(`The file is over ${(0,g.zD)(I.XC/1024)} KiB, so it was not read.`),A=P("Its mentions were not looked up, since this command reads no other file."),_=P("Outside \
a git repository, no history shows what its mentions once meant."),R=l=>P(`An audit reads the history of at most ${T.S8} Markdown files. For this one, run \`evidence-check validate ${(0,g.r7)(l)}\`.`);
function E({notSearched:l,tooOld:m}){const O=w=>(0,g.KE)([...new Set(w.map(({text:M})=>(0,g.hD)(M)))],"and",3),{files:v,mebibytes:h}=C.z$;return[l.length>0&&`Whether the code still has ${O(l)} is not \
known: a source file cannot be read, or the search ended at ${(0,g.hS)(v,"file")} or ${h} MiB.`,m.length>0&&`There is too little history to tell whether ${O(m)} ever resolved. In a shallow clone, run \
\`git fetch --unshallow\`.`].flatMap(w=>w?P(w):[])}}),36653:(function(S,K,a){a.d(K,{F6:function(){return O},Gy:function(){return w},Jw:function(){return v},c4:function(){return M}});var g=a(64252),T=a(
80076),I=a(99486),L=a(62634),C=a(56916),D=a(5247),y=a(32682),U=a(91672),$=a(5554),P=a(33714),B=a(94571),A=a(89412);const _={changes:{affected:{rule:"citation/affected"},stale:{rule:"citation/stale"}},
minorEdits:["types","rename","logging","versions"]},R=12;function E(c,p){if(!(0,P.Ec)(c.text))return[];const{links:s,comments:f}=(0,A.Y)(c),t=(0,B.vV)(f,c),n=new Map(s.map(({paragraph:r})=>[r.start,r.
end])),o=(0,C.HK)(r=>(0,D.sc)(c.text.slice(r,n.get(r)).replace(/\s+(?:>\s)*/g," ").trim()).slice(-R)),e=new Map;for(const r of s){const i=(0,P.IT)(r.url,p);if(!i||t(r.start))continue;const d=`${r.url}\
 ${o(r.paragraph.start)}`,j={kind:"path",path:i.path};e.has(d)||e.set(d,{id:r.url,pointer:`/${r.start}`,target:j,written:d,symbol:i.symbol,link:r})}const u=[...(0,L.$z)([...e.values()],({id:r})=>r).values()].
filter(r=>r.length>1);for(const r of u.flat())r.id=r.written.replace(/ (?=\w+$)/,"@");return[...e.values()]}const l=(0,C.cv)(({path:c,data:p})=>({path:c,root:"",revision:null,rules:_,citations:E(p,c),
statementsOn:s=>[s.link.sentence()],citedIn:s=>({revision:null,rows:E(new $.oz({bytes:s}),c)})})),m=[],O={documentOf:l,documentsOn:async()=>m},v=c=>l(c).citations;function h({path:c,data:p}){return{argument:s=>(0,y.
r7)(`${c}#${s}`),subjectOf({citation:s,before:f,isReaffirmed:t}){const{link:n,id:o,written:e}=s,[u,r]=[n.sentence(),f?.citation?.link.sentence()],i={kind:"sentence",text:u,...t&&r&&r!==u&&{before:r}},
d=p.positionAt(n.start);return{resting:{name:`The sentence ${(0,y.hD)(u,300)}`,count:1},about:{pointer:"",position:d,identity:o,fault:{item:e,part:"link"},statements:[i]}}},async explain({citation:s}){
const f=`The link ${(0,y.hD)(s.link.url)} led to no file when it was written, so its sentence is not watched.`;return{problems:[],unchecked:[{pointer:"",reason:f}]}}}}async function w(c,p){const s=await new T.
a8(await(0,g.X)(c,O,p),h(c),p).each();return(0,U.Od)(c.path,c.data.text,p.side)==="none"?s.map(()=>({problems:[],unchecked:[]})):s.map(f=>({...f,problems:f.problems.filter(({rule:t})=>t!=="citation/un\
readable")}))}async function M(c,p,s){const f=v(c);if(f.length===0)return{problems:[],unchecked:[]};const t=await(0,g.X)(c,O,p),[n,o]=await Promise.all([w(c,p),new T.a8(t,h(c),p).reaffirmed()]),e=n.filter(
(r,i)=>!s.has(f[i]?.target.path??"")),u=!p.change&&t.entries.some(r=>r.isCutOff);return{problems:[...e.flatMap(({problems:r})=>r),...o],unchecked:[...u?[I.Lr]:[],...e.flatMap(({unchecked:r})=>r)]}}}),
10644:(function(S,K,a){a.d(K,{b:function(){return C}});var g=a(89066),T=a(56916),I=a(5554);const L=(0,T.cv)(async({tree:D,path:y})=>new I.oz(await D.read(y)));async function C(D,{path:y,data:U},{tree:$,
history:P},B=(A,_)=>_.hasLine(A)){const A=(0,g.x4)(P,$,y),_=U.lineAt(D.start);let R=await A(0);for(let l=1,m=await A(l);m;m=await A(++l)){if(!B(_,await L(m),D))return{version:R,isCutOff:!1};R=m}const E=!P||
(0,g.aV)(P,R.tree)||await(0,g.aq)(P,R)!==null;return{version:R,isCutOff:E}}})};
