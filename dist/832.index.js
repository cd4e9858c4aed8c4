"use strict";exports.id=832,exports.ids=[832],exports.modules={62468:(function(W,U,i){i.d(U,{S8:function(){return E},h8:function(){return r},hQ:function(){return u},jO:function(){return m}});var g=i(56916),y=i(91672),
C=i(74444),j=i(5156),R=i(70298),D=i.n(R),A=i(7757),L=i(34428);const I=(0,g.cv)(n=>(0,g.HK)(async e=>{const o=await(0,A.q)(n,(0,L.cm)(e,".gitignore"));return"text"in o?D()({ignorecase:!1,allowRelativePaths:!0}).
add(o.text):null}));async function P(n,e,o){const c=n.split("/");return(await Promise.all(c.map((f,d)=>I(o)(c.slice(0,d).join("/"))))).map((f,d)=>f?.test(c.slice(d).join("/")+(e?"/":""))).findLast(f=>f?.
ignored||f?.unignored)?.ignored??!1}var K=i(30181),T=i(94571),$=i(89412),M=i(13675),v=i(82771),l=i(10644);const E=100;async function O(n,e){const o=await Promise.all(n.map(e));return n.filter((c,h)=>o[h])}
const p=(0,g.cv)(n=>(0,g.cv)(({path:e,data:o})=>{const c=(0,y.Od)(e,o.text,n);if(c==="none")return[];const{pieces:h,comments:t}=(0,$.Y)(o),f=(0,T.vV)(t,o),d=h.flatMap(B=>(0,T.TV)(B,e,c));return(0,T.iY)(
d.filter(({start:B})=>!f(B)),o)})),m=(n,e,o=e.tree)=>O(p(e)(n),c=>(0,j._)(c,o,e.history));async function w(n,e,o){const c=n.map(async({mention:t,version:f})=>{if(t.kind!=="name"&&await(0,M.$B)(t,e,o))
return null;const d=await(0,M.$r)(t,f,o);if(typeof d!="string")return d;if(!(0,K.u)(t)&&await(0,M.oU)(t,d,o.tree))return null;const B=t.kind==="name"&&await(0,M.$B)(t,e,o);return B?B===!0?null:M.iZ:await _(
d,f.tree,await(0,C.k)(o.tree))?null:{mention:t,target:d,version:f}}),h=await Promise.all(c);return{broken:h.filter(t=>t!==null&&t!==M.iZ),notSearched:n.filter((t,f)=>h[f]===M.iZ).map(({mention:t})=>t),
tooOld:[]}}async function _(n,e,o){const c=o.kind(n);return c!=="missing"?c!==e.kind(n)&&(c==="submodule"||c==="symlink"):P(n,e.kind(n)==="directory",o)}async function r(n,e,o,c){if(c===null)return w(
[],n.path,e);const h=(await m(n,e,o)).filter(({start:f})=>c.data.hasLine(n.data.lineAt(f))),t={tree:o,path:c.path};return w(h.map(f=>({mention:f,version:t})),n.path,e)}const s=(0,g.cv)(n=>(0,g.cv)(async e=>O(
await m(e,n),async o=>await(0,M.$B)(o,e.path,n)!==!0))),a=(0,g.cv)(async n=>{const e=await O(await n.prosePaths(y.yQ),async c=>{const h=await n.load(c,y.yQ);return"data"in h&&(await s(n)(h)).length>0}),
o=c=>v.N0.test(c)?0:c.split("/").length;return new Set(e.sort((c,h)=>o(c)-o(h)).slice(0,E))});async function u(n,e,o){const c=await s(e)(n);if(c.length>0&&!e.isGiven(n.path)&&!(await a(e)).has(n.path))
return null;const h=await Promise.all(c.map(async d=>({mention:d,...await(0,l.b)(d,n,e,o)}))),t=await w(h,n.path,e),f=new Set(t.broken.map(({mention:d})=>d));return{...t,tooOld:h.filter(d=>d.isCutOff&&
!f.has(d.mention)).map(({mention:d})=>d)}}}),32228:(function(W,U,i){i.d(U,{j:function(){return $}});var g=i(34428),y=i(74444),C=i(30181),j=i(13675),R=i(58039);const D=500,A=4,L=10;async function I(v,l,E,O){
const p=E.commit===null?await O.parent(E):E;if(!p?.commit)return null;if(p!==E&&await l(p))return{before:p,after:E};async function m(r){const s=r&&await O.parent(r);return s&&await l(s)&&!await l(r)?{
before:s,after:r}:null}const w=await m(await O.lastChange(v,p));if(w)return w;const _=[...await O.changes(v,p.commit)];for(let r=0,s=A;r<Math.min(_.length,D);s*=A){const a=_.slice(r,r+s),u=a.map(async e=>m(
await O.commit(e))),n=(await Promise.all(u)).find(Boolean);if(n)return n;r+=a.length,r===_.length&&_.push(...(await O.changes(v,_.at(-1))).slice(1))}return null}const P=(v,l,E)=>I(v,O=>O.kind(v)!=="mi\
ssing",l,E);async function K({mention:v,target:l,version:E},O,p,m,w){if(p)return P(E.path,m,w);const _=a=>(0,j.oU)(v,l,a),r=await I(l,_,m,w);if(r)return r;const s=await w.lastChange(O,m);return s&&I(l,
_,s,w)}async function T(v,l,{tree:E,history:O},p=L){if(!l||!O||p===0)return null;const m=(await O.renames(l.before,await(0,y.k)(l.after),[v])).moved.get(v)??null;return m===null||E.kind(m)!=="missing"?
m:T(m,await P(m,E,O),{tree:E,history:O},p-1)}async function $(v,l,E,O){const{mention:p,target:m,version:w}=v,{history:_}=E,r=await(0,y.k)(E.tree),s=(0,C.u)(p)&&r.kind(m)!=="missing",a=O??(_&&await K(v,
l,s,r,_)),u=d=>({...v,step:a,own:d,whole:d});if(s)return u({kind:"document",name:w.path,renamedTo:l});if(!(0,C.u)(p))return u({kind:p.kind,name:p.name,renamedTo:a&&await M(v,a,r)});const[n,e]=[a?.before??
w.tree,await(0,y.k)(a?.after??r)];let o=m;for(;[e,r].every(d=>d.kind((0,g.yS)(o))==="missing");)o=(0,g.yS)(o);const c=async d=>({kind:n.kind(d)==="directory"?"folder":"file",name:d,renamedTo:await T(d,
{before:n,after:e},{tree:r,history:_})}),[h,t]=await Promise.all([c(m),c(o)]),f=t.renamedTo?.concat(m.slice(o.length));return f&&r.kind(f)!=="missing"&&n.kind(f)==="missing"&&(h.renamedTo??=f),{...v,step:a,
own:h,whole:t}}async function M({mention:v,target:l},{before:E,after:O},p){if((0,C.u)(v))return null;const m=v.kind==="script"?(0,R.E)(v.name,await(0,R.Oq)(E)(l),await(0,R.Oq)(O)(l)):await(await Promise.
all([i.e(865),i.e(825),i.e(295),i.e(713),i.e(832),i.e(241)]).then(i.bind(i,9833))).renamedDefinition(v.name,l,E,O);return m!==null&&await(0,j.oU)({...v,name:m},l,p)?m:null}}),89412:(function(W,U,i){i.
d(U,{Y:function(){return E}});var g=i(83825),y=i(56916),C=i(81651),j=i(38242);const R=/^(---|\+\+\+)[ \t]*\r?\n(?=[\w#"'])[\s\S]*?\n\1[ \t]*(?=\r?\n|$)/,D=/<!--[\s\S]*?(?:-->|$)|(?<=\s(?:href|src)=["'])[^"'<>\n]+/g,
A=/(?<!\b(?:e\.g|i\.e|etc|vs))[.!?]["')*_]*\s+|[。！？]/g,L=/(?:> {0,4}){100,}/g,I=/^([ \t]*)<(?=\/?[A-Z][a-z])/gm,P=/^([ \t]*)<(?=\/?(?!pre\b|code\b|script\b|style\b|textarea\b|\w*example)[a-z][\w-]*>[ \t]*\r?$)/gim,
K=/(?<paragraph>\n[ \t]*(?:\r?(?=\n)|[-*+] |\d+\. ))|(?<row>\n\|)|[[\]].|<!/g,T={row:500,anywhere:2e3};function $(s){let a=0;return s.replace(K,(u,n,e)=>{const o=!n&&a>(e?T.row:T.anywhere);return a=n||
o?0:a+1,o?`

`:u})}const M=({position:s})=>({start:s?.start.offset??0,end:s?.end.offset??0});function*v(s){const a=[{node:s,parent:null}];for(let u=a.pop();u;u=a.pop()){yield u;const n=u.node;if("children"in n)for(const e of n.
children.toReversed())a.push({node:e,parent:n})}}function l(s){const a=new Map;function u({start:t,end:f}){a.set(this.stack.at(-1),{start:t.offset,end:f.offset}),this.buffer()}const n=s.replace(R,t=>t.
replace(/[^\r\n]/g," ")).replace(/^\ufeff/," "),e=n.replace(I,"$1 ").replace(L,t=>" ".repeat(t.length)),o={null:e===n?["attention"]:["attention","codeIndented"]},c={resourceDestinationString:u,definitionDestinationString:u},
h=$(e.replace(P,"$1."));return{root:(0,g.Y)(h,{extensions:[{disable:o}],mdastExtensions:[{enter:c}]}),destinations:a}}const E=(0,y.cv)(({text:s})=>{const{root:a,destinations:u}=l(s),n=[...v(a)],e=new Map;
for(const{node:t}of n.toReversed())t.type==="definition"&&e.set(t.identifier,t);const o=t=>t?.type==="linkReference"?e.get(t.identifier)?.url:t?.type==="link"?t.url:void 0,c=({start:t,end:f})=>({text:s.
slice(t,f),start:t}),h={pieces:[],links:[],comments:[]};for(const{node:t,parent:f}of n){const d=()=>c(M(t)),[B,x]=[u.get(t),o(t)];if(B&&"url"in t&&h.pieces.push({kind:"link",url:t.url,...c(B)}),x!==void 0&&
f&&h.links.push(m(x,t,f,s)),t.type==="text"&&!u.has(f)&&h.pieces.push({kind:"text",...d()}),t.type==="inlineCode"){const S=d().start+Math.max(d().text.indexOf(t.value),0);h.pieces.push({kind:"span",text:t.
value,start:S,labels:o(f)})}t.type==="code"&&h.pieces.push({kind:"block",language:t.lang??"",...O(d())}),(t.type==="html"||t.type==="text"&&!d().text.includes("<!--"))&&p(d(),h)}return h});function O({
text:s,start:a}){const u=/^\s*(?:```|~~~).*/.exec(s)?.[0].length??0;return{text:s.slice(u),start:a+u}}function p(s,{pieces:a,comments:u}){for(const{0:n,index:e}of s.text.matchAll(D)){const o=s.start+e;
n.startsWith("<!--")?u.push({text:n,start:o}):a.push({kind:"link",url:n,text:n,start:o})}}function m(s,a,u,n){const{start:e}=M(a),o=n.lastIndexOf(`
`,e)+1,c=/^[\s>]*\|/.test(n.slice(o,o+20)),t=c?{start:o,end:n.indexOf(`
`,e)+1||n.length}:M(u);return{url:s,start:e,paragraph:t,sentence:(0,y.Oo)(()=>r(a,u,c))}}function w(s){return s.type==="text"?s.value.replace(/\*{1,3}/g,""):s.type==="inlineCode"?s.value:"children"in s?
s.children.map(w).join(""):s.type==="break"?`
`:""}const _=(0,y.cv)(({children:s})=>{const a=new Map;let u="";for(const e of s){const o=u.length;u+=w(e),a.set(e,{start:o,end:u.length})}const n=e=>Array.from(u.matchAll(e),o=>o.index+o[0].length);return{
words:u,spans:a,sentenceEnds:n(A),lineEnds:n(/\n/g)}});function r(s,a,u){const{words:n,spans:e,sentenceEnds:o,lineEnds:c}=_(a),{start:h,end:t}=e.get(s),f=u?c:o,d=B=>(0,C.v)(f.length,x=>f[x]>=B);return(0,j.
E$)(n.slice(f[d(h+1)-1]??0,f[d(t)])).replace(/\s+/g," ").trim()}}),2445:(function(W,U,i){i.d(U,{$4:function(){return L},EG:function(){return T},NZ:function(){return $},PH:function(){return K},kD:function(){
return v},rV:function(){return M},tR:function(){return I}});var g=i(32682),y=i(62468),C=i(5554),j=i(30181),R=i(13050);const D=l=>(0,g.hD)(l,300);function A({kind:l,name:E,renamedTo:O},{target:p,step:m},w){
const _=l==="name"?"The definition":`The ${l}`,r=l==="script"||l==="name"?` in ${D(p)}`:"",s=O===null?"removed":`${r?"renamed":"moved"} to ${D(O)}`,a=m?.after.commit,u=!w||!m?"":a?` by commit ${a.slice(
0,7)}`:" by uncommitted changes";return`${_} ${D(E)}${r} was ${s}${u}.`}const L=(l,E)=>A(l.own,l,E);function I(l,{path:E,data:O},p){const{mention:m,own:w,whole:_,target:r}=l,s=w.kind==="document"?`Fro\
m there, ${D(m.text)} no longer leads to ${D(r)}.`:`This line still has ${D(m.text)}.`,a=(0,j.u)(m)&&w.renamedTo!==null?`Run \`evidence-check refresh ${(0,g.r7)(E)}\` to write the new path.`:"Correct \
or remove it.";return{rule:"mention/broken",message:`${L(l,p)} ${s} ${a}`,gone:A(_,l,p),pointer:"",position:O.positionAt(m.start),identity:m.kind==="entry"?r:m.text,fault:{item:r,part:m.text},inherited:!1}}
const P=l=>({pointer:"",reason:l}),K=P(`The file is over ${(0,g.zD)(C.X/1024)} KiB, so it was not read.`),T=P("Its mentions were not looked up, since this command reads no other file."),$=P("Outside a\
 git repository, no history shows what its mentions once meant."),M=l=>P(`An audit reads the history of at most ${y.S8} Markdown files. For this one, run \`evidence-check validate ${(0,g.r7)(l)}\`.`);
function v({notSearched:l,tooOld:E}){const O=w=>(0,g.KE)([...new Set(w.map(({text:_})=>(0,g.hD)(_)))],"and",3),{files:p,mebibytes:m}=R.z$;return[l.length>0&&`Whether the code still has ${O(l)} is not \
known: a source file cannot be read, or the search ended at ${(0,g.hS)(p,"file")} or ${m} MiB.`,E.length>0&&`There is too little history to tell whether ${O(E)} ever resolved. In a shallow clone, run \
\`git fetch --unshallow\`.`].flatMap(w=>w?P(w):[])}}),36653:(function(W,U,i){i.d(U,{F6:function(){return O},Gy:function(){return w},Jw:function(){return p},c4:function(){return _}});var g=i(64252),y=i(
80076),C=i(99486),j=i(62634),R=i(56916),D=i(5247),A=i(32682),L=i(91672),I=i(5554),P=i(33714),K=i(94571),T=i(89412);const $={changes:{affected:{rule:"citation/affected"},stale:{rule:"citation/stale"}},
minorEdits:["types","rename","logging","versions"]},M=12;function v(r,s){if(!(0,P.Ec)(r.text))return[];const{links:a,comments:u}=(0,T.Y)(r),n=(0,K.vV)(u,r),e=new Map(a.map(({paragraph:t})=>[t.start,t.
end])),o=(0,R.HK)(t=>(0,D.sc)(r.text.slice(t,e.get(t)).replace(/\s+(?:>\s)*/g," ").trim()).slice(-M)),c=new Map;for(const t of a){const f=(0,P.IT)(t.url,s);if(!f||n(t.start))continue;const d=`${t.url}\
 ${o(t.paragraph.start)}`,B={kind:"path",path:f.path};c.has(d)||c.set(d,{id:t.url,pointer:`/${t.start}`,target:B,written:d,symbol:f.symbol,link:t})}const h=[...(0,j.$z)([...c.values()],({id:t})=>t).values()].
filter(t=>t.length>1);for(const t of h.flat())t.id=t.written.replace(/ (?=\w+$)/,"@");return[...c.values()]}const l=(0,R.cv)(({path:r,data:s})=>({path:r,root:"",revision:null,rules:$,citations:v(s,r),
statementsOn:a=>[a.link.sentence()],citedIn:a=>({revision:null,rows:v(new I.o({bytes:a}),r)})})),E=[],O={documentOf:l,documentsOn:async()=>E},p=r=>l(r).citations;function m({path:r,data:s}){return{argument:a=>(0,A.
r7)(`${r}#${a}`),subjectOf({citation:a,before:u,isReaffirmed:n}){const{link:e,id:o,written:c}=a,[h,t]=[e.sentence(),u?.citation?.link.sentence()],f={kind:"sentence",text:h,...n&&t&&t!==h&&{before:t}},
d=s.positionAt(e.start);return{resting:{name:`The sentence ${(0,A.hD)(h,300)}`,count:1},about:{pointer:"",position:d,identity:o,fault:{item:c,part:"link"},statements:[f]}}},async explain({citation:a}){
const u=`The link ${(0,A.hD)(a.link.url)} led to no file when it was written, so its sentence is not watched.`;return{problems:[],unchecked:[{pointer:"",reason:u}]}}}}async function w(r,s){const a=await new y.
a8(await(0,g.X)(r,O,s),m(r),s).each();return(0,L.Od)(r.path,r.data.text,s.side)==="none"?a.map(()=>({problems:[],unchecked:[]})):a.map(u=>({...u,problems:u.problems.filter(({rule:n})=>n!=="citation/un\
readable")}))}async function _(r,s,a){const u=p(r);if(u.length===0)return{problems:[],unchecked:[]};const n=await(0,g.X)(r,O,s),[e,o]=await Promise.all([w(r,s),new y.a8(n,m(r),s).reaffirmed()]),c=e.filter(
(t,f)=>!a.has(u[f]?.target.path??"")),h=!s.change&&n.entries.some(t=>t.isCutOff);return{problems:[...c.flatMap(({problems:t})=>t),...o],unchecked:[...h?[C.Lr]:[],...c.flatMap(({unchecked:t})=>t)]}}}),
10644:(function(W,U,i){i.d(U,{b:function(){return R}});var g=i(89066),y=i(56916),C=i(5554);const j=(0,y.cv)(async({tree:D,path:A})=>new C.o(await D.read(A)));async function R(D,{path:A,data:L},{tree:I,
history:P},K=(T,$)=>$.hasLine(T)){const T=(0,g.x4)(P,I,A),$=L.lineAt(D.start);let M=await T(0);for(let l=1,E=await T(l);E;E=await T(++l)){if(!K($,await j(E),D))return{version:M,isCutOff:!1};M=E}const v=!P||
(0,g.aV)(P,M.tree)||await(0,g.aq)(P,M)!==null;return{version:M,isCutOff:v}}})};
